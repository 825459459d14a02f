// The timeline: the selected action's frames across, and its layers and lanes of behaviour down.
#pragma once

#include <adwaita.h>

#include "core/edit/lanes.h"
#include "core/workspace/workspace.h"
#include "ui/common/paint.h"

G_DECLARE_FINAL_TYPE(PnTimeline, pn_timeline, PN, TIMELINE, GtkWidget)

GtkWidget *pn_timeline_new(PnWorkspace *workspace);
/// Makes its buttons show the state of the window's `play` and `play-speed`.
void pn_timeline_follow_playing(PnTimeline *self, GActionMap *window);
/// Scrolls to a lane.
/// @param then_edit also opens its settings
void pn_timeline_reveal_lane(PnTimeline *self, PnLane lane, bool then_edit);

// The FRAME part of the inspector: duration and offset.
G_DECLARE_FINAL_TYPE(PnFramePanel, pn_frame_panel, PN, FRAME_PANEL, AdwBin)
GtkWidget *pn_frame_panel_new(PnWorkspace *workspace);
/// Stops playing, and puts the cursor in the duration.
void pn_frame_panel_focus_duration(PnFramePanel *self);

// The head of a layer's row: its name, and hide, lock and solo. Dragging the name reorders the layers.
G_DECLARE_FINAL_TYPE(PnLayerRow, pn_layer_row, PN, LAYER_ROW, GtkBox)
/// Emits `menu (double x, double y)` for a secondary click on the name, after selecting the layer.
/// @param track goes after the head
GtkWidget *pn_layer_row_new(PnWorkspace *workspace, PnId layer, GtkWidget *track);

// The bubble in which a lane's settings are edited: a branch's target and conditions, an event's payload.
/// Emits `lane-gone (const PnLane *)` just before it renames or removes a lane.
G_DECLARE_FINAL_TYPE(PnLaneEditor, pn_lane_editor, PN, LANE_EDITOR, GtkPopover)
GtkWidget *pn_lane_editor_new(PnWorkspace *workspace);
/// Closes, and gives up the lane that it was open for; false if it was not open.
bool pn_lane_editor_drop_lane(PnLaneEditor *self, PnLane *lane);
/// Asks for a sound, if it is open for an event's lane.
void pn_lane_editor_choose_sound(PnLaneEditor *self);
/// Pops up for a lane of the selected action.
void pn_lane_editor_open(PnLaneEditor *self, PnLane lane);

// What a lane is called, and its colour.
/// Short, for its row: "attack → kick".
char *pn_lane_title(PnLane lane);
/// In full, for screen readers and tooltips: "Branch to kick on attack".
char *pn_lane_label(PnLane lane);
PnInk pn_lane_ink(PnLane lane);
