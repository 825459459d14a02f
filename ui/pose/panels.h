// The Pose view and its parts.
#pragma once

#include <adwaita.h>

#include "core/edit/facings.h"
#include "ui/canvas/tools.h"
#include "ui/common/section.h"

// The Pose view: the canvas, the facing dial, the live preview, the timeline and the inspector.
G_DECLARE_FINAL_TYPE(PnPoseView, pn_pose_view, PN, POSE_VIEW, AdwBin)
GtkWidget *pn_pose_view_new(PnWorkspace *workspace);
/// Adds the actions that hold the state of the view and of everything in it.
void pn_pose_view_add_actions(PnPoseView *self, GActionMap *window);

// The inspector's settings for the whole character: its name, perspective, facings, and how it moves and turns.
/// Its facings button activates `win.facings`.
GtkWidget *pn_character_panel_new(PnWorkspace *workspace);
/// The one of them that is also on show beside a layer.
GtkWidget *pn_vary_speed_new(PnWorkspace *workspace);

// The inspector's sections for the selected layer, and the commands that add, rename, delete and reorder layers.
G_DECLARE_FINAL_TYPE(PnLayerPanel, pn_layer_panel, PN, LAYER_PANEL, GtkBox)
GtkWidget *pn_layer_panel_new(PnWorkspace *workspace);
/// Shows the field for the layer's name, and puts the cursor in it.
void pn_layer_panel_rename(PnLayerPanel *self);

// The rows of the layer panel, each bound to a value of the selected layer.
/// The scope and the offset.
void pn_layer_controls_add_placing(PnSection *section, PnWorkspace *workspace);
/// Alpha, size, rotation, pivot, flip and tint.
void pn_layer_controls_add_look(PnSection *section, PnWorkspace *workspace);
/// The draw orders, the anchor that is followed, and the mirror rule.
void pn_layer_controls_add_rules(PnSection *section, PnWorkspace *workspace);

// The inspector's section for anchors and boxes. It brings their tools to the canvas.
G_DECLARE_FINAL_TYPE(PnMarkerPanel, pn_marker_panel, PN, MARKER_PANEL, AdwBin)
GtkWidget *pn_marker_panel_new(PnWorkspace *workspace, PnCanvas *canvas);
PnMarkerTool *pn_marker_panel_tool(PnMarkerPanel *self);

// A dial with a dot for each facing. It holds no project: its owner says what to show and is told what is picked.
//
// Signals:
//   picked (int facing)  a dot was clicked, or dragged onto
#define PN_TYPE_DIAL (pn_dial_get_type())
G_DECLARE_FINAL_TYPE(PnDial, pn_dial, PN, DIAL, GtkDrawingArea)
/// Drawn facings have solid dots, mirrored ones rings, and those that borrow their art faint dots.
/// @param drawn as bits
/// @param current the facing that the needle points at, or -1 for no needle; without one, only clicks pick
void pn_dial_show(PnDial *self, PnFacings facings, guint64 drawn, int current);

// The selected layer as a joint: its parent, pivot and rotation, and whether it is held on the ground.
GtkWidget *pn_joint_panel_new(PnWorkspace *workspace);

// Key poses: the curve to the next one, adding the frames between, and copying a pose.
G_DECLARE_FINAL_TYPE(PnKeyPanel, pn_key_panel, PN, KEY_PANEL, AdwBin)
GtkWidget *pn_key_panel_new(PnWorkspace *workspace);
/// In frames a second.
double pn_key_panel_rate(PnKeyPanel *self);
/// For new keys: the selected frame's, or else a slide.
PnCurve pn_key_panel_curve(PnKeyPanel *self);

// What a layer's pixels can do for a marker: an anchor is tracked on them, and a box is fitted to them.
G_DECLARE_FINAL_TYPE(PnTrackingPanel, pn_tracking_panel, PN, TRACKING_PANEL, AdwBin)
GtkWidget *pn_tracking_panel_new(PnWorkspace *workspace, PnCanvas *canvas, PnMarkerTool *tool);
PnMarkerTool *pn_tracking_panel_tool(PnTrackingPanel *self);
/// The layer that it shows; NULL if the character has none.
const PnLayer *pn_tracking_panel_layer(PnTrackingPanel *self);
/// Tracks, and shows the progress. The panel is the owner, for pn_tracking_cancel.
void pn_tracking_panel_start(PnTrackingPanel *self, const char *anchor, PnId layer);
