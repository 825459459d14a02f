// The sidebar's list of actions, or of activities.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_OUTLINE_LIST (pn_outline_list_get_type())
G_DECLARE_FINAL_TYPE(PnOutlineList, pn_outline_list, PN, OUTLINE_LIST, AdwBin)

/// @param kind PN_REFERS_ACTION or PN_REFERS_ACTIVITY
GtkWidget *pn_outline_list_new(PnWorkspace *workspace, PnRefers kind);
/// Lets the artist type a new name over the selected row.
void pn_outline_list_rename(PnOutlineList *self);
