// The canvas's tools.
#pragma once

#include "core/edit/marker-edit.h"
#include "ui/canvas/canvas.h"

// The canvas's tools that have no panel of their own.
/// Picks a layer by its pixels, and moves, turns and resizes it.
void pn_add_layer_tool(PnCanvas *canvas, PnWorkspace *workspace);
/// Moves the whole figure against its origin.
void pn_add_figure_tool(PnCanvas *canvas, PnWorkspace *workspace);
/// The two tools for a jointed figure: posing it, and setting its parents and pivots.
void pn_add_joint_tools(PnCanvas *canvas, PnWorkspace *workspace);
/// The two tools for frame offsets: the path along the ground, and the arc through the air.
void pn_add_path_tools(PnCanvas *canvas, PnWorkspace *workspace);
/// For a tool's `draw`: says in the corner how much an edit will change.
void pn_paint_scope(cairo_t *cairo, PnWorkspace *workspace, PnScope scope, double pixel);

// The canvas's tools for anchors, hurt boxes and hit boxes, and which of those is selected.
//
// Signals:
//   changed ()  another marker was selected, or the scope changed
G_DECLARE_FINAL_TYPE(PnMarkerTool, pn_marker_tool, PN, MARKER_TOOL, GObject)
/// Adds itself to the canvas, which owns it.
PnMarkerTool *pn_marker_tool_new(PnWorkspace *workspace, PnCanvas *canvas);
/// Whether one of its tools is in use.
bool pn_marker_tool_is_in_use(PnMarkerTool *self);

/// Markers have a scope of their own, at first one pose: a hit box is seldom wanted in every action.
PnEditScope pn_marker_tool_edit_scope(PnMarkerTool *self);
void pn_marker_tool_set_scope(PnMarkerTool *self, PnScope scope);

/// The selection outlasts a change of pose, so that one anchor can be followed from frame to frame.
void pn_marker_tool_select(PnMarkerTool *self, PnMarkerKey key);
/// @return false if the selected pose does not have the selected marker
bool pn_marker_tool_selected(PnMarkerTool *self, PnMarker *marker);
/// The name of the selected anchor, even in a pose that lacks it; or NULL.
const char *pn_marker_tool_anchor(PnMarkerTool *self);
/// The selected box, or else one to add with the tool in use, which has no place yet.
PnMarker pn_marker_tool_box(PnMarkerTool *self);
/// Takes up the tool that handles such a marker.
void pn_marker_tool_take_up(PnMarkerTool *self, const PnMarker *marker);
/// Adds a marker in the middle of the figure, selects it and takes up its tool.
void pn_marker_tool_add(PnMarkerTool *self, bool is_box, PnBoxKind kind);
/// Deletes the selected marker wherever it is in reach.
void pn_marker_tool_delete(PnMarkerTool *self);
