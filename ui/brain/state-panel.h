// The settings of one state of the open character's brain, and of its transitions.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_STATE_PANEL (pn_state_panel_get_type())
G_DECLARE_FINAL_TYPE(PnStatePanel, pn_state_panel, PN, STATE_PANEL, AdwBin)

GtkWidget *pn_state_panel_new(PnWorkspace *workspace);
/// Call it after every change to the document too.
/// @param state 0 for none
void pn_state_panel_show(PnStatePanel *self, PnId state);
