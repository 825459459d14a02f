// The lists of actions and activities. An edit that takes the workspace makes one undo step.
//
// `kind` is PN_REFERS_ACTION or PN_REFERS_ACTIVITY. An id that the document does not have changes nothing.
#pragma once

#include "core/workspace/workspace.h"

/// A character with one looping action and no art, to start from.
PnDocument *pn_outline_new_character(void);

/// 0 when the selection is of the other kind.
PnId pn_outline_selected(PnWorkspace *workspace, PnRefers kind);
void pn_outline_choose(PnSelection *selection, PnRefers kind, PnId id);
void pn_outline_select(PnWorkspace *workspace, PnRefers kind, PnId id);
/// Selects the one `by` places further down, counting the activities after the actions.
void pn_outline_step(const PnDocument *document, PnSelection *selection, int by);

/// Adds an action of one blank frame, or an activity that plays the selected action, and selects it.
bool pn_outline_add(PnDocument *draft, PnSelection *selection, PnRefers kind, GError **error);
/// Puts a copy after the selected one, and selects that. An action's copy shows the same pictures, and follows their
/// files in the same way.
bool pn_outline_duplicate(PnDocument *draft, PnSelection *selection, GError **error);
/// Every reference follows.
bool pn_outline_rename(PnWorkspace *workspace, PnRefers kind, PnId id, const char *name, GError **error);
/// Moves it so that it ends at that index, or as near as the list allows.
void pn_outline_move(PnWorkspace *workspace, PnRefers kind, PnId id, int to);
