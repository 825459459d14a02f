// Colours and grounds for cairo drawing that suit the dark and the light style. The window redraws when that changes.
#pragma once

#include <gtk/gtk.h>

#include "core/document/model.h"

typedef enum {
    PN_INK_TEXT,       ///< with a low alpha, also for grids and rules
    PN_INK_BACKGROUND, ///< of a view
    PN_INK_RAISED,     ///< a card or cell on that background
    PN_INK_ACCENT,     ///< what is selected
    PN_INK_ON_ACCENT,  ///< text on that
    PN_INK_SUCCESS,
    PN_INK_WARNING,
    PN_INK_ERROR,
    PN_INK_PURPLE,
    PN_INK_TEAL,
    PN_INK_ORANGE,
} PnInk;

GdkRGBA pn_ink(PnInk ink);
/// Makes an ink cairo's source.
void pn_set_ink(cairo_t *cairo, PnInk ink, double alpha);
/// These use the path up, and leave the ink as the source.
void pn_fill(cairo_t *cairo, PnInk ink, double alpha);
void pn_stroke(cairo_t *cairo, PnInk ink, double alpha, double width);
void pn_fill_rectangle(cairo_t *cairo, PnInk ink, double alpha, double x, double y, double width, double height);
/// Fills a rectangle with the squares that stand for transparency; they are anchored at the present origin.
void pn_paint_checkerboard(cairo_t *cairo, double x, double y, double width, double height, double square);
/// Adds an ellipse to the path: a circle whose height is multiplied by `squash`.
void pn_ellipse(cairo_t *cairo, double x, double y, double radius, double squash);
/// Adds a rounded rectangle to the path.
void pn_rounded_rectangle(cairo_t *cairo, double x, double y, double width, double height, double radius);

// Text for the widgets that paint themselves with cairo.
/// One line of plain text in the widget's font.
/// @param scale of the font's size
/// @param widest in pixels, beyond which it ends in an ellipsis; -1 for no limit
PangoLayout *pn_text_new(GtkWidget *widget, const char *text, double scale, bool bold, int widest);
int pn_text_width(PangoLayout *text);

/// Paints it on whole pixels, in cairo's source.
/// @param across,down which point of the text is at (x, y): 0 for its left or top, 1 for its right or bottom
void pn_text_paint(PangoLayout *text, cairo_t *cairo, double x, double y, double across, double down);
/// The same on a plate, so that it can be read over art and lines.
void pn_text_paint_tag(PangoLayout *text, cairo_t *cairo, double x, double y, double across, double down);

// The handles, tags and grounds that the canvas and its tools draw, in picture space. They keep their size on the
// screen at any zoom: `pixel` is the size of one pixel of the screen.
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
