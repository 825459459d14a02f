// The timeline: the selected action's frames across, and its layers and lanes of behaviour down.
#pragma once

#include <gtk/gtk.h>

#include "core/edit/lanes.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_TIMELINE (pn_timeline_get_type())
G_DECLARE_FINAL_TYPE(PnTimeline, pn_timeline, PN, TIMELINE, GtkWidget)

GtkWidget *pn_timeline_new(PnWorkspace *workspace);
/// Makes its buttons show the state of the window's `play` and `play-speed`.
void pn_timeline_follow_playing(PnTimeline *self, GActionMap *window);
/// Scrolls to a lane.
/// @param then_edit also opens its settings
void pn_timeline_reveal_lane(PnTimeline *self, PnLane lane, bool then_edit);
