// How many problems the project has, unfolding to the list that `pantin-cli check` gives. Each entry jumps to its
// thing.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_PROBLEM_LIST (pn_problem_list_get_type())
G_DECLARE_FINAL_TYPE(PnProblemList, pn_problem_list, PN, PROBLEM_LIST, GtkBox)

GtkWidget *pn_problem_list_new(PnWorkspace *workspace);
/// Unfolds the list, or folds it.
void pn_problem_list_toggle(PnProblemList *self);
