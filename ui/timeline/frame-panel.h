// The FRAME part of the inspector: duration and offset.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_FRAME_PANEL (pn_frame_panel_get_type())
G_DECLARE_FINAL_TYPE(PnFramePanel, pn_frame_panel, PN, FRAME_PANEL, AdwBin)

GtkWidget *pn_frame_panel_new(PnWorkspace *workspace);
/// Stops playing, and puts the cursor in the duration.
void pn_frame_panel_focus_duration(PnFramePanel *self);
