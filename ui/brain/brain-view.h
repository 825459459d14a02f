// A character's brain as a graph, with its live state lit.
//
// Signals:
//   chosen ()  the artist has turned to the brain, so its panel should show
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnBrainView, pn_brain_view, PN, BRAIN_VIEW, AdwBin)

GtkWidget *pn_brain_view_new(PnWorkspace *workspace);
/// Refuses while another character's brain is on show.
bool pn_brain_view_is_editable(PnBrainView *self, GError **error);
/// The selected state; 0 if there is none, or the brain is not editable.
PnId pn_brain_view_state(PnBrainView *self);
void pn_brain_view_choose(PnBrainView *self, PnId state);
/// The settings of the selected state, for the caller to place in an inspector.
GtkWidget *pn_brain_view_panel(PnBrainView *self);
/// @param other NULL for the workspace's character; another's brain can be watched, but not edited
/// @param live the index of the state to light, or -1
void pn_brain_view_show(PnBrainView *self, const PnDocument *other, int live);

// The settings of one state of the open character's brain, and of its transitions.
G_DECLARE_FINAL_TYPE(PnStatePanel, pn_state_panel, PN, STATE_PANEL, AdwBin)
GtkWidget *pn_state_panel_new(PnWorkspace *workspace);
/// Call it after every change to the document too.
/// @param state 0 for none
void pn_state_panel_show(PnStatePanel *self, PnId state);
