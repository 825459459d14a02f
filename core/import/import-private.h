// What the steps of an import share. import.c runs them in the order in which they are declared.
#pragma once

#include "core/art/guess/clips.h"
#include "core/import/import.h"

typedef struct {
    PnSource *source; ///< editable until it is added to the project
    const PnImporter *importer;
    PnArtwork *artwork;
    const char *label; ///< for clips that it does not name: its own name, and those of its folders
    const char *layer; ///< where the files are layers and actions at once; else NULL
    const char *thing; ///< where several files are the facings or the actions of one part, its name; else NULL
} PnImportFile;

typedef struct {
    const PnImportOptions *options;
    PnImport *result;
    PnDocument *draft;
    bool is_new; ///< the project has no art yet, so the import decides its facings
    PnImportFile *files;
    guint count;
    const PnDocument *into; ///< the project as it was; NULL for a new one
} PnImporting;

/// Of PnImportFile, not yet read: the sources that some paths stand for.
/// @param notes takes a sentence for each folder that was searched only in part
GArray *pn_detect_files(const char *const *paths, const PnImportOptions *options, GPtrArray *notes,
                        GCancellable *cancellable, GError **error);
/// Finds the pictures that are a still for one facing, or for each, and gives them their cuts.
void pn_plan_stills(PnImporting *importing);
/// Gives each sheet's source its cut: what the options give, and a guess for the rest.
bool pn_plan_cuts(PnImporting *importing, PnArtStore *art, GCancellable *cancellable, GError **error);
/// The colour that seems to mean clear in a picture of a source, or NAN. Notes or doubts it.
PnColour pn_plan_key(PnImporting *importing, const PnSource *source, const PnImage *image);
/// Settles `join`, and gives each file its label.
void pn_plan_join(PnImporting *importing);
/// Finds the strips that are the actions of one thing to wear.
void pn_plan_things(PnImporting *importing);
/// Notes in each source the action and the facing of each clip.
void pn_plan_clips(PnImporting *importing);
/// A step of that: turns the plans' titles into actions and facings.
/// @param settled the titles that are not to be searched for facings
void pn_plan_names(PnImporting *importing, GHashTable *settled);
/// Another: whether side-view art that names no facing looks left. Adds a doubt if it may.
bool pn_plan_faces_left(PnImporting *importing);
/// Gives a project with no art yet the perspective, facings and mirroring that its clips call for.
void pn_plan_facings(PnImporting *importing);
/// Adds the doubts that no one step has.
void pn_plan_doubts(PnImporting *importing);
/// Decides where the character stands in the pictures.
/// @return the height of the standing figure
int pn_plan_origin(PnImporting *importing);
/// Sends a file to the part that another file of the same thing has made, if there is one.
bool pn_plan_same_item(PnImporting *importing, PnImportFile *file);
/// The name of the thing that a file draws.
const char *pn_plan_part_name(const PnImportFile *file);
/// Makes the layers and parts of one file, and notes them in its source.
void pn_plan_layers(PnImporting *importing, PnImportFile *file);
/// Then gives a layer that is new to the project its place in the draw order, and leaves the outfits as they looked.
void pn_plan_wearing(PnImporting *importing, const PnImportFile *file);
/// Tells a still's part which facings its file is for.
void pn_plan_still_facings(PnImporting *importing, const PnImportFile *file);
/// Joints the figure, if it is one layered picture of a body's parts.
bool pn_plan_joints(PnImporting *importing, PnArtStore *art, GError **error);
/// Adds the draw order of each facing, where the files give one.
void pn_plan_orders(PnImporting *importing);

/// The deepest folder that holds all of some paths, of which there is at least one; empty if it is the root.
char *pn_shared_folder(const GPtrArray *paths);
/// The same for the files of an import.
char *pn_importing_folder(const PnImporting *importing);
/// Whether a file has one clip that it gives no name: a strip, or a sprite without tags.
bool pn_import_file_is_unnamed(const PnImportFile *file);
/// Whether a file's bottom layer is to be hidden, as it is opaque all over and others are drawn on it.
bool pn_import_file_has_backdrop(const PnImporting *importing, const PnImportFile *file);
PnArtClip pn_plan_first_clip(const PnImporting *importing, const PnClipPlan *plan);
