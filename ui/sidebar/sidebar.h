// The window's left column: the actions, the activities, and what is wrong with them.
#pragma once

#include <adwaita.h>

#include "core/workspace/list-model.h"
#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnSidebar, pn_sidebar, PN, SIDEBAR, AdwBin)

GtkWidget *pn_sidebar_new(PnWorkspace *workspace);
/// Begins to rename the selected action or activity.
void pn_sidebar_rename(PnSidebar *self);

// The sidebar's list of actions, or of activities.
G_DECLARE_FINAL_TYPE(PnOutlineList, pn_outline_list, PN, OUTLINE_LIST, AdwBin)
/// @param kind PN_REFERS_ACTION or PN_REFERS_ACTIVITY
GtkWidget *pn_outline_list_new(PnWorkspace *workspace, PnRefers kind);
/// Lets the artist type a new name over the selected row.
void pn_outline_list_rename(PnOutlineList *self);

// One action or activity in the sidebar: renamed in place, and dragged to reorder.
G_DECLARE_FINAL_TYPE(PnOutlineRow, pn_outline_row, PN, OUTLINE_ROW, GtkBox)
/// @param menu for a right click
GtkWidget *pn_outline_row_new(PnWorkspace *workspace, PnRefers kind, GMenuModel *menu);
/// Makes it stand for that action or activity.
void pn_outline_row_show(PnOutlineRow *self, const PnItem *item);
void pn_outline_row_rename(PnOutlineRow *self);

// How many problems the project has, unfolding to the list that `pantin-cli check` gives. Each entry jumps to its
// thing.
G_DECLARE_FINAL_TYPE(PnProblemList, pn_problem_list, PN, PROBLEM_LIST, GtkBox)
GtkWidget *pn_problem_list_new(PnWorkspace *workspace);
/// Unfolds the list, or folds it.
void pn_problem_list_toggle(PnProblemList *self);
