// The Moves view: the graph of actions, with the rules of the selected action or the steps of the selected activity.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnMovesView, pn_moves_view, PN, MOVES_VIEW, AdwBin)

GtkWidget *pn_moves_view_new(PnWorkspace *workspace);
/// Brings the whole graph into view.
void pn_moves_view_fit(PnMovesView *self);
