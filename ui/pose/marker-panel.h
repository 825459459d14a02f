// The inspector's section for anchors and boxes. It brings their tools to the canvas, and unfolds when one is taken up.
#pragma once

#include <adwaita.h>

#include "ui/canvas/marker-tool.h"

#define PN_TYPE_MARKER_PANEL (pn_marker_panel_get_type())
G_DECLARE_FINAL_TYPE(PnMarkerPanel, pn_marker_panel, PN, MARKER_PANEL, AdwBin)

GtkWidget *pn_marker_panel_new(PnWorkspace *workspace, PnCanvas *canvas);
PnMarkerTool *pn_marker_panel_tool(PnMarkerPanel *self);
