// The canvas's tool that moves the whole figure against its origin.
#pragma once

#include "ui/canvas/canvas.h"

#define PN_TYPE_FIGURE_TOOL (pn_figure_tool_get_type())
G_DECLARE_FINAL_TYPE(PnFigureTool, pn_figure_tool, PN, FIGURE_TOOL, GObject)

/// Adds itself to the canvas, for as long as the caller keeps it.
PnFigureTool *pn_figure_tool_new(PnWorkspace *workspace, PnCanvas *canvas);
