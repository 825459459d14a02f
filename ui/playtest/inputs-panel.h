// The play-test's buttons: each input with its key, the collisions to inject and the activities to start.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_INPUTS_PANEL (pn_inputs_panel_get_type())
G_DECLARE_FINAL_TYPE(PnInputsPanel, pn_inputs_panel, PN, INPUTS_PANEL, GtkBox)

GtkWidget *pn_inputs_panel_new(PnWorkspace *workspace);
/// If the artist is choosing a key for an input, takes this one and gives true.
bool pn_inputs_panel_take_key(PnInputsPanel *self, guint key);
