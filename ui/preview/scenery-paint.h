// Draws what lies around a playing character. `cairo` is in the space of the runtime's draw list, and `pixel` is the
// size there of one pixel of the screen.
#pragma once

#include <gtk/gtk.h>

#include "core/simulate/route.h"

void pn_paint_ground(cairo_t *cairo, PantinPerspective perspective, double pixel);
/// @param clearance how far behind its line to draw it, since only the middle of a character is stopped
void pn_paint_wall(cairo_t *cairo, PantinPerspective perspective, const PnScenery *scenery, double clearance,
                   double pixel);
/// @param points of PnRoutePoint
void pn_paint_route(cairo_t *cairo, const GArray *points, double pixel);
