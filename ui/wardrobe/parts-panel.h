// Every layer with its parts, to search and try on.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_PARTS_PANEL (pn_parts_panel_get_type())
G_DECLARE_FINAL_TYPE(PnPartsPanel, pn_parts_panel, PN, PARTS_PANEL, AdwBin)

GtkWidget *pn_parts_panel_new(PnWorkspace *workspace);
/// Asks for art files, and offers them for import as parts of a layer.
void pn_parts_panel_import(PnPartsPanel *self, const char *layer);
/// Clears the search and every filter.
void pn_parts_panel_show_all(PnPartsPanel *self);
