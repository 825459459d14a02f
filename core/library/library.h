// Importing a library: a folder of many things to wear, of which a character wears a few.
//
// pn_library_scan makes a plan, which the caller may show and change, and pn_library_apply makes a project of it. Both
// take long, report to `options->progress`, and are safe on any thread. All text is interned.
#pragma once

#include "core/import/import.h"

typedef struct {
    const char *path;
    const char *name;   ///< its path within the library
    const char *motion; ///< the animation that its path names; NULL for a sheet of them all
    PnRect area;
    guint64 outline; ///< a hash of where its visible pixels are
    guint64 drawing; ///< and of which of them have one colour
    guint pixel_count, colour_count;
    const char *fault; ///< why it is left out, or NULL
} PnLibraryFile;

/// One colouring of a part.
typedef struct {
    const char *name; ///< NULL if it is the only one, and needs none
    GPtrArray *files; ///< of PnLibraryFile; in step with those of the part's other palettes
} PnLibraryPalette;

typedef struct {
    const char *name;
    bool is_worn; ///< by the first outfit
    double bare;  ///< the chance that a random NPC wears nothing there; NAN if it does not vary
} PnLibraryLayer;

typedef struct {
    PnLibraryLayer *layer; ///< one of the library's
    const char *name;
    const char *item, *shares; ///< as in PnPart
    const char *body;          ///< the body type that it is drawn for, or NULL
    GPtrArray *palettes;       ///< of PnLibraryPalette; never empty
    GPtrArray *hides;          ///< of PnLibraryLayer
    GPtrArray *tags, *needs;   ///< of text
    bool is_rare;              ///< no random NPC wears it
    bool is_known;             ///< the project has all its files already
    bool skip;                 ///< leave it out
} PnLibraryPart;

typedef enum { PN_LIBRARY_SHEETS, PN_LIBRARY_LPC, PN_LIBRARY_FLARE } PnLibraryKind;

/// The caller may change any field of a layer or a part, rename and reorder palettes, and reorder `layers`. A layer
/// that is left with no parts is not made.
typedef struct {
    const char *folder;
    PnLibraryKind kind;
    GPtrArray *files;  ///< of PnLibraryFile
    GPtrArray *layers; ///< of PnLibraryLayer, from the back
    GPtrArray *parts;  ///< of PnLibraryPart
    GPtrArray *notes;
} PnLibrary;

/// Whether a path is a folder that offers a choice of things to wear. It goes by names and sizes, and is quick.
bool pn_is_library(const char *path);

/// @param into the project that it is for, or NULL
PnLibrary *pn_library_scan(const PnDocument *into, const char *folder, const PnImportOptions *options,
                           GCancellable *cancellable, GError **error);
void pn_library_free(PnLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnLibrary, pn_library_free)
/// The layer that the others are worn on.
const PnLibraryLayer *pn_library_body_layer(const PnLibrary *library);
/// An empty list for PnLibraryPart.palettes.
GPtrArray *pn_library_palettes_new(void);
/// Adds a layer in front, for parts to be moved to.
PnLibraryLayer *pn_library_add_layer(PnLibrary *library, const char *name);

/// Makes a project, or a copy of `into` with the files that it lacks. What it has stays as the artist left it. The
/// options say how the body's sheets are cut, and all the others are cut alike.
PnImport *pn_library_apply(const PnLibrary *library, const PnDocument *into, const PnImportOptions *options,
                           PnArtStore *art, GCancellable *cancellable, GError **error);
