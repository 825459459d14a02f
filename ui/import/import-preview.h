// Plays one action of a character that is about to be imported, in every facing side by side.
//
// Signals:
//   origin-moved (int dx, int dy)  the artist clicked where the character should stand, this far from the origin
//   colour-picked (guint colour)   0xRRGGBB, after pn_import_preview_pick_colour
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/import/import-form.h"

#define PN_TYPE_IMPORT_PREVIEW (pn_import_preview_get_type())
G_DECLARE_FINAL_TYPE(PnImportPreview, pn_import_preview, PN, IMPORT_PREVIEW, GtkDrawingArea)

/// @param before the project without the import, or NULL; parts that it lacks are the ones worn
/// @param plan the first action plays if this is NULL or left out
void pn_import_preview_play(PnImportPreview *self, const PnCharacter *character, const PnDocument *before,
                            const PnClipPlan *plan);
/// Plays some cells (int) of the form's sheet in place of that; NULL goes back.
void pn_import_preview_play_cells(PnImportPreview *self, const PnImportForm *form, const GArray *cells);
/// The next click picks a colour.
void pn_import_preview_pick_colour(PnImportPreview *self);
