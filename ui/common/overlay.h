// The handles, tags and grounds that the canvas and its tools draw, in picture space. They keep their size on the
// screen at any zoom: `pixel` is the size of one pixel of the screen.
#pragma once

#include "core/document/model.h"
#include "ui/common/paint.h"

typedef enum { PN_SHAPE_SQUARE, PN_SHAPE_ROUND, PN_SHAPE_DIAMOND, PN_SHAPE_CROSS } PnHandleShape;

/// Strokes the path over a halo, so that it shows on any art.
void pn_overlay_stroke(cairo_t *cairo, PnInk ink, double alpha, double pixel);
/// A handle; `solid` for the one that is selected.
void pn_overlay_handle(cairo_t *cairo, double x, double y, PnHandleShape shape, PnInk ink, bool solid, double pixel);
/// A small label of plain text, whose bottom left corner is at the point.
void pn_overlay_tag(cairo_t *cairo, double x, double y, const char *text, PnInk ink, double pixel);

/// The colour of a kind of box, wherever one is drawn.
PnInk pn_box_ink(PnBoxKind kind);

/// These fill all that is visible.
void pn_overlay_backdrop(cairo_t *cairo, double pixel);
/// The lines between the art's pixels, once those are large enough.
void pn_overlay_grid(cairo_t *cairo, double pixel);
/// The ground line, shaded below if the ground is seen from the side.
void pn_overlay_ground(cairo_t *cairo, bool side_view, double pixel);
