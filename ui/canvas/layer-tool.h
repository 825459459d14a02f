// The canvas's first tool: picks a layer by its pixels, and moves, turns and resizes it.
#pragma once

#include "ui/canvas/canvas.h"

#define PN_TYPE_LAYER_TOOL (pn_layer_tool_get_type())
G_DECLARE_FINAL_TYPE(PnLayerTool, pn_layer_tool, PN, LAYER_TOOL, GObject)

/// Adds itself to the canvas, for as long as the caller keeps it.
PnLayerTool *pn_layer_tool_new(PnWorkspace *workspace, PnCanvas *canvas);
