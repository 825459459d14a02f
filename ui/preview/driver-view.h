// A picture of a PnDriver: the character over the ground, followed by the camera, with its events flashing.
// The wheel zooms.
//
// Signals:
//   tick (double seconds)   once a frame while it is mapped: advance the driver, and the picture follows
//   pointed (double angle)  a press or drag, as the angle to steer to
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/play/driver.h"

#define PN_TYPE_DRIVER_VIEW (pn_driver_view_get_type())
G_DECLARE_FINAL_TYPE(PnDriverView, pn_driver_view, PN, DRIVER_VIEW, GtkWidget)

/// @param driver must last while the view is mapped
/// @param share how much of the height the character may fill
void pn_driver_view_set_driver(PnDriverView *self, PnDriver *driver, double share);
/// Draws a route, and keeps all of it in sight if it can. NULL for none.
void pn_driver_view_set_route(PnDriverView *self, const PnRoute *route);
void pn_driver_view_show_boxes(PnDriverView *self, bool shown);
/// A second driver, of the same workspace, to draw as well; NULL for none.
void pn_driver_view_set_opponent(PnDriverView *self, const PnDriver *opponent);
/// Outlines one of the run's solids, or with -1 none.
/// @param is_dragged the camera stands still meanwhile
void pn_driver_view_select_solid(PnDriverView *self, int index, bool is_dragged);
/// The x and z at a point of a side view.
/// @return the size there of one pixel of the screen
double pn_driver_view_locate(PnDriverView *self, double x, double y, double at[2]);
/// How tall the character stands.
double pn_driver_view_figure_height(PnDriverView *self);

// Draws what lies around a playing character. `cairo` is in the space of the runtime's draw list, and `pixel` is the
// size there of one pixel of the screen.
void pn_paint_ground(cairo_t *cairo, PantinPerspective perspective, double pixel);
/// @param clearance how far behind its line to draw it, since only the middle of a character is stopped
void pn_paint_wall(cairo_t *cairo, PantinPerspective perspective, const PnScenery *scenery, double clearance,
                   double pixel);
/// @param points of PnRoutePoint
void pn_paint_route(cairo_t *cairo, const GArray *points, double pixel);
void pn_paint_solid(cairo_t *cairo, PantinSolid solid, bool selected, double pixel);
/// @param flash as pantin_actor_flash gives it
void pn_paint_figure(cairo_t *cairo, const PnCharacter *character, const PantinQuad *quads, guint count, guint32 flash,
                     double alpha);
/// What lies behind it all: a middle tone, on which a white slash and a black outline both show.
GdkRGBA pn_stage_colour(void);
