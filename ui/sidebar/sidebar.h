// The window's left column: the actions, the activities, and what is wrong with them.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_SIDEBAR (pn_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PnSidebar, pn_sidebar, PN, SIDEBAR, AdwBin)

GtkWidget *pn_sidebar_new(PnWorkspace *workspace);
/// Adds `add-action` and `add-activity`, and the commands for whichever of the two is selected.
void pn_sidebar_add_actions(PnSidebar *self, GActionMap *window);
