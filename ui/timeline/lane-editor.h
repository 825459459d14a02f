// The bubble in which a lane's settings are edited: a branch's target and conditions, an event's payload.
#pragma once

#include <gtk/gtk.h>

#include "core/edit/lanes.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_LANE_EDITOR (pn_lane_editor_get_type())
/// Emits `lane-gone (const PnLane *)` just before it renames or removes a lane.
G_DECLARE_FINAL_TYPE(PnLaneEditor, pn_lane_editor, PN, LANE_EDITOR, GtkPopover)

GtkWidget *pn_lane_editor_new(PnWorkspace *workspace);
/// They work on the lane that it is open for.
void pn_lane_editor_add_actions(PnLaneEditor *self, GActionMap *window);
/// Pops up for a lane of the selected action.
void pn_lane_editor_open(PnLaneEditor *self, PnLane lane);
