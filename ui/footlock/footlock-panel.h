// The inspector's foot lock section: proposes frame offsets, pins feet and shows each step's slip.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"
#include "ui/canvas/canvas.h"

#define PN_TYPE_FOOTLOCK_PANEL (pn_footlock_panel_get_type())
G_DECLARE_FINAL_TYPE(PnFootlockPanel, pn_footlock_panel, PN, FOOTLOCK_PANEL, AdwBin)

GtkWidget *pn_footlock_panel_new(PnWorkspace *workspace, PnCanvas *canvas);
