// The inspector's foot lock section: proposes frame offsets, pins feet and shows each step's slip.
#pragma once

#include <adwaita.h>

#include "core/footlock/gait.h"
#include "ui/canvas/canvas.h"

GtkWidget *pn_footlock_panel_new(PnWorkspace *workspace, PnCanvas *canvas);

// The canvas tool that pins the planted foot.
#define PN_PIN_TOOL "foot"

void pn_add_pin_tool(PnCanvas *canvas, PnWorkspace *workspace);

// A bar for each step of a gait, as high as its foot slips. A click on one goes to its frame.
#define PN_TYPE_SLIP_METER (pn_slip_meter_get_type())
G_DECLARE_FINAL_TYPE(PnSlipMeter, pn_slip_meter, PN, SLIP_METER, GtkWidget)
/// @param gait must last until the next call; NULL shows nothing
void pn_slip_meter_show(PnSlipMeter *self, const PnGait *gait, guint frame);
