// What the steps of an import share. import.c runs them in the order in which they are declared.
#pragma once

#include "core/import/import.h"

typedef struct {
    PnSource *source; ///< editable until it is added to the project
    const PnImporter *importer;
    PnArtwork *artwork;
} PnImportFile;

typedef struct {
    const PnImportOptions *options;
    PnImport *result;
    PnDocument *draft;
    bool is_new; ///< the project has no art yet, so the import decides its facings
    PnImportFile *files;
    guint count;
} PnImporting;

/// Of PnImportFile, not yet read: the sources that some paths stand for.
/// @param notes takes a sentence for each folder that was searched only in part
GArray *pn_detect_files(const char *const *paths, const PnImportOptions *options, GPtrArray *notes,
                        GCancellable *cancellable, GError **error);
/// Gives each sheet's source its cut: what the options give, and a guess for the rest.
bool pn_plan_cuts(PnImporting *importing, PnArtStore *art, GCancellable *cancellable, GError **error);
/// Settles `join`, and notes in each source the action and the facing of each clip.
void pn_plan_clips(PnImporting *importing);
/// Gives a project with no art yet the perspective, facings and mirroring that its clips call for.
void pn_plan_facings(PnImporting *importing);
/// Decides where the character stands in the pictures.
/// @return the height of the standing figure
int pn_plan_origin(PnImporting *importing);
/// Sends an LPC file to the part that another file of the same thing has made, if there is one.
bool pn_plan_same_item(PnImporting *importing, PnImportFile *file);
/// The name of the thing that a file draws.
const char *pn_plan_part_name(const PnImportFile *file);
/// Makes the layers and parts of one file, and notes them in its source.
void pn_plan_layers(PnImporting *importing, PnImportFile *file);
/// Then gives a layer that is new to the project its place in the draw order, and leaves the outfits as they looked.
void pn_plan_wearing(PnImporting *importing, const PnImportFile *file);
/// Adds the draw order of each facing, where the files give one.
void pn_plan_orders(PnImporting *importing);
