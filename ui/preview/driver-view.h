// A picture of a PnDriver: the character over the ground, followed by the camera, with its events flashing.
// The wheel zooms.
//
// Signals:
//   tick (double seconds)   once a frame while it is mapped: advance the driver, and the picture follows
//   pointed (double angle)  a press or drag, as the angle to steer to
#pragma once

#include <gtk/gtk.h>

#include "core/simulate/route.h"
#include "core/workspace/play/driver.h"

#define PN_TYPE_DRIVER_VIEW (pn_driver_view_get_type())
G_DECLARE_FINAL_TYPE(PnDriverView, pn_driver_view, PN, DRIVER_VIEW, GtkWidget)

/// @param driver must last while the view is mapped
/// @param share how much of the height the character may fill
void pn_driver_view_set_driver(PnDriverView *self, PnDriver *driver, double share);
/// Draws a route, and keeps all of it in sight if it can. NULL for none.
void pn_driver_view_set_route(PnDriverView *self, const PnRoute *route);
void pn_driver_view_show_boxes(PnDriverView *self, bool shown);
