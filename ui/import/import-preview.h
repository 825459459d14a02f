// Plays one action of a character that is about to be imported, in every facing side by side.
//
// Signals:
//   origin-moved (int dx, int dy)  the artist clicked where the character should stand, this far from the origin
#pragma once

#include <gtk/gtk.h>

#include "core/character/character.h"

#define PN_TYPE_IMPORT_PREVIEW (pn_import_preview_get_type())
G_DECLARE_FINAL_TYPE(PnImportPreview, pn_import_preview, PN, IMPORT_PREVIEW, GtkDrawingArea)

/// @param before the project without the import, or NULL; parts that it lacks are the ones worn
/// @param action the first one plays if the character has none of that name
void pn_import_preview_play(PnImportPreview *self, const PnCharacter *character, const PnDocument *before,
                            const char *action);
