// The canvas's two tools for frame offsets: the path along the ground, and the arc through the air.
#pragma once

#include "ui/canvas/canvas.h"

#define PN_TYPE_PATH_TOOL (pn_path_tool_get_type())
G_DECLARE_FINAL_TYPE(PnPathTool, pn_path_tool, PN, PATH_TOOL, GObject)

/// Adds itself to the canvas, for as long as the caller keeps it.
PnPathTool *pn_path_tool_new(PnWorkspace *workspace, PnCanvas *canvas);
