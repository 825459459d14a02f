// The window's left column: the actions, the activities, and what is wrong with them.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_SIDEBAR (pn_sidebar_get_type())
G_DECLARE_FINAL_TYPE(PnSidebar, pn_sidebar, PN, SIDEBAR, AdwBin)

GtkWidget *pn_sidebar_new(PnWorkspace *workspace);
/// Begins to rename the selected action or activity.
void pn_sidebar_rename(PnSidebar *self);
