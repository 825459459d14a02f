// The head of a layer's row: its name, and hide, lock and solo. Dragging the name reorders the layers.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_LAYER_ROW (pn_layer_row_get_type())
G_DECLARE_FINAL_TYPE(PnLayerRow, pn_layer_row, PN, LAYER_ROW, GtkBox)

/// Emits `menu (double x, double y)` for a secondary click on the name, after selecting the layer.
/// @param track goes after the head
GtkWidget *pn_layer_row_new(PnWorkspace *workspace, PnId layer, GtkWidget *track);
