// The options of an import. Only those that bear on the files are shown, and they show the guess until they are set.
//
// Signals:
//   changed   the artist changed the form's choices, or where the art goes
//   pick-key  the artist wants to pick the clear colour from the picture
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/import/import-form.h"

#define PN_TYPE_IMPORT_PANEL (pn_import_panel_get_type())
G_DECLARE_FINAL_TYPE(PnImportPanel, pn_import_panel, PN, IMPORT_PANEL, GtkBox)

/// @param project the open one, that the art may be added to; or NULL
void pn_import_panel_start(PnImportPanel *self, PnImportForm *form, const PnDocument *project);
void pn_import_panel_show(PnImportPanel *self);
void pn_import_panel_choose_layer(PnImportPanel *self, const char *layer);
/// Whether the art is for the open project.
bool pn_import_panel_adds(PnImportPanel *self);
