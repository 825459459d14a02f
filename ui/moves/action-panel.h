// The rules of the selected action: what follows it, its branches and its collision reactions.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_ACTION_PANEL (pn_action_panel_get_type())
G_DECLARE_FINAL_TYPE(PnActionPanel, pn_action_panel, PN, ACTION_PANEL, GtkBox)

GtkWidget *pn_action_panel_new(PnWorkspace *workspace);
