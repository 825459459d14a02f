// The inspector's sections for the selected layer, and the commands that add, rename, delete and reorder layers.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_LAYER_PANEL (pn_layer_panel_get_type())
G_DECLARE_FINAL_TYPE(PnLayerPanel, pn_layer_panel, PN, LAYER_PANEL, GtkBox)

GtkWidget *pn_layer_panel_new(PnWorkspace *workspace);
/// Shows the field for the layer's name, and puts the cursor in it.
void pn_layer_panel_rename(PnLayerPanel *self);
