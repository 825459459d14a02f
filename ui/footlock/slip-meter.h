// A bar for each step of a gait, as high as its foot slips. A click on one goes to its frame.
#pragma once

#include <gtk/gtk.h>

#include "core/footlock/gait.h"

#define PN_TYPE_SLIP_METER (pn_slip_meter_get_type())
G_DECLARE_FINAL_TYPE(PnSlipMeter, pn_slip_meter, PN, SLIP_METER, GtkWidget)

/// @param gait must last until the next call; NULL shows nothing
void pn_slip_meter_show(PnSlipMeter *self, const PnGait *gait, guint frame);
