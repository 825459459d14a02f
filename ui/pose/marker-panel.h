// The inspector's section for anchors and boxes. It brings their tools to the canvas, and unfolds when one is taken up.
#pragma once

#include <adwaita.h>

#include "ui/canvas/canvas.h"

#define PN_TYPE_MARKER_PANEL (pn_marker_panel_get_type())
G_DECLARE_FINAL_TYPE(PnMarkerPanel, pn_marker_panel, PN, MARKER_PANEL, AdwBin)

GtkWidget *pn_marker_panel_new(PnWorkspace *workspace, PnCanvas *canvas);
void pn_marker_panel_add_actions(PnMarkerPanel *self, GActionMap *window);
/// Whether one of its tools is in use.
bool pn_marker_panel_is_in_use(PnMarkerPanel *self);
