// Text for the widgets that paint themselves with cairo.
#pragma once

#include "ui/common/paint.h"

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
