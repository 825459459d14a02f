// Colours and grounds for cairo drawing that suit the dark and the light style. The window redraws when that changes.
#pragma once

#include <gtk/gtk.h>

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
/// Leaves the ink as the source.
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
