// The bubble in which a lane's settings are edited: a branch's target and conditions, an event's payload.
#pragma once

#include <gtk/gtk.h>

#include "core/edit/lanes.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_LANE_EDITOR (pn_lane_editor_get_type())
/// Emits `lane-gone (const PnLane *)` just before it renames or removes a lane.
G_DECLARE_FINAL_TYPE(PnLaneEditor, pn_lane_editor, PN, LANE_EDITOR, GtkPopover)

GtkWidget *pn_lane_editor_new(PnWorkspace *workspace);
/// Closes, and gives up the lane that it was open for; false if it was not open.
bool pn_lane_editor_drop_lane(PnLaneEditor *self, PnLane *lane);
/// Asks for a sound, if it is open for an event's lane.
void pn_lane_editor_choose_sound(PnLaneEditor *self);
/// Pops up for a lane of the selected action.
void pn_lane_editor_open(PnLaneEditor *self, PnLane lane);
