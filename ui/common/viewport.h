// Zoom and pan for a widget that draws a plane: the wheel or a pinch zooms about the pointer, and a drag with the
// middle button, or with Space held, pans. The plane's origin stays on a whole pixel, so art stays crisp.
//
// Signals:
//   changed ()  after the zoom or the pan changed; the widget has been asked to redraw
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_DECLARE_FINAL_TYPE(PnViewport, pn_viewport, PN, VIEWPORT, GObject)

/// Gives `widget` a viewport, which the widget owns. It starts at 1x with the origin in the middle.
/// Pans are claimed in the capture phase, so the widget's own gestures never see them.
PnViewport *pn_viewport_attach(GtkWidget *widget);

/// Makes `cairo`, which draws in the widget's space, draw in the plane's.
void pn_viewport_apply(PnViewport *self, cairo_t *cairo);
/// Turns a point of the widget into a point of the plane, in place.
void pn_viewport_to_plane(PnViewport *self, double *x, double *y);

double pn_viewport_zoom(PnViewport *self);
/// Zooms about the pointer if it is over the widget, else about the middle.
void pn_viewport_set_zoom(PnViewport *self, double zoom);
/// Zooms in by that many of the usual steps, or out if it is negative.
void pn_viewport_step_zoom(PnViewport *self, int steps);
/// Puts a point of the plane in the middle of the widget.
void pn_viewport_centre(PnViewport *self, double x, double y);
/// The widths at each side that other widgets float over. The two functions below keep to what lies between.
void pn_viewport_set_covered(PnViewport *self, double left, double right);
/// Centres a rectangle of the plane, at the largest step that shows all of it. The widget must have its size.
void pn_viewport_fit(PnViewport *self, double x, double y, double width, double height);
/// Whether all of such a rectangle is in view.
bool pn_viewport_shows(PnViewport *self, double x, double y, double width, double height);
