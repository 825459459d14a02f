// The canvas tool that pins the planted foot.
#pragma once

#include "core/workspace/workspace.h"
#include "ui/canvas/canvas-tool.h"

#define PN_TYPE_PIN_TOOL (pn_pin_tool_get_type())
G_DECLARE_FINAL_TYPE(PnPinTool, pn_pin_tool, PN, PIN_TOOL, GObject)

/// Its object is a PnPinTool.
extern const PnCanvasTool pn_pin_tool;

PnPinTool *pn_pin_tool_new(PnWorkspace *workspace);
