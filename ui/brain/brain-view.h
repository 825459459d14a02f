// A character's brain as a graph, with its live state lit.
//
// Signals:
//   chosen ()  the artist has turned to the brain, so its panel should show
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_BRAIN_VIEW (pn_brain_view_get_type())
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
