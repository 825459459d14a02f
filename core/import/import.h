// Importing: from some files, and what the artist has said about them, to a project.
#pragma once

#include "core/art/art-store.h"
#include "core/art/importer.h"

/// What several files are to each other, or to the project that they are added to.
typedef enum { PN_JOIN_GUESS, PN_JOIN_LAYERS, PN_JOIN_PARTS, PN_JOIN_ACTIONS } PnJoin;

/// What becomes of the clips that have one title: a tag, a row, a strip. Texts are interned.
typedef struct {
    const char *title;
    const char *action; ///< NULL leaves them out
    double angle;       ///< NAN where the files give each facing themselves
    bool loop;
    guint frames;
    const char *path, *key; ///< the file of the first such clip, and its PnClip.key there
} PnClipPlan;

/// Start from pn_import_defaults. Texts are borrowed.
typedef struct {
    const char *name;           ///< of a new project; NULL names it after the first file
    const PnImporter *importer; ///< NULL guesses for each file
    const PnCut *cut;           ///< for every sheet, or NULL. Only what `given` names is taken; the rest is guessed
    guint given; ///< the settings that the artist has given, as PN_SETTING_BIT; none of them is guessed or doubted
    GHashTable *own_cuts; ///< NULL, or by interned path the whole PnCut of each sheet that is not cut like the rest
    bool all_frames;
    bool by_names; ///< an atlas's loose frames make actions by their names, even if those tell of no motion
    enum { PN_FACINGS_NONE, PN_FACINGS_FROM_NAMES, PN_FACINGS_IF_MOST } facings;
    bool faces_left;    ///< side-view art looks to the left. If false, that is guessed unless `given` has it
    bool full_names;    ///< keep the sizes in the names of files, and the words that they all share
    bool no_joints;     ///< layers that are named as a body's parts stay plain layers
    bool keep_backdrop; ///< an opaque bottom layer stays visible
    bool stride;        ///< give walks and runs a first stride
    bool has_origin;
    int origin[2];   ///< where the character stands in its first picture
    int perspective; ///< a PnPerspective, or -1 to guess
    PnJoin join;
    const char *layer;         ///< of the open project, that parts or actions are for; NULL guesses
    const GArray *corrections; ///< of PnClipPlan, or NULL; each replaces the guess for its title
    void (*progress)(guint done, guint total, const char *path, void *data); ///< called on the importing thread
    void *data;
} PnImportOptions;
extern const PnImportOptions pn_import_defaults;

/// The project, and the guesses that went into it.
typedef struct {
    PnDocument *document;
    GPtrArray *notes;           ///< sentences about what was baked, guessed or left out
    GArray *doubts;             ///< of PnDoubt
    const PnSource *source;     ///< of the first file, in `document`; it holds the cut that was used
    GArray *plans;              ///< of PnClipPlan
    const PnImporter *importer; ///< of the first file
    guint file_count;
    int cell[2];   ///< the size of the first picture
    bool has_rows; ///< a grid with more than one row of cells
    int origin[2];
    bool origin_is_fixed; ///< the files give it
    bool faces_left;      ///< as given, or as guessed
    bool found_facings;   ///< in names
    PnJoin join;
} PnImport;

/// Reads the files into the store, and makes a project of them. Safe on any thread.
/// @param into the project to add to, which is left as it is; NULL makes a new one
/// @param paths files and folders, ending in NULL
PnImport *pn_import(const PnDocument *into, const char *const *paths, const PnImportOptions *options, PnArtStore *art,
                    GCancellable *cancellable, GError **error);
/// One with no project yet.
PnImport *pn_import_new(void);
void pn_import_free(PnImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnImport, pn_import_free)

/// Puts files in the order in which they would be drawn as layers, as far as their paths tell it.
void pn_import_sort(GPtrArray *paths);
