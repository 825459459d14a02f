#include "ui/common/paint.h"

#include <math.h>

PangoLayout *pn_text_new(GtkWidget *widget, const char *text, double scale, bool bold, int widest)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    pango_attr_list_insert(attributes, pango_attr_weight_new(bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, widest < 0 ? -1 : widest * PANGO_SCALE);
    return layout;
}

int pn_text_width(PangoLayout *text)
{
    int width;
    pango_layout_get_pixel_size(text, &width, NULL);
    return width;
}

void pn_text_paint(PangoLayout *text, cairo_t *cairo, double x, double y, double across, double down)
{
    // Text that runs from the right does not start at its layout's corner.
    PangoRectangle box;
    pango_layout_get_pixel_extents(text, NULL, &box);
    cairo_move_to(cairo, round(x - across * box.width) - box.x, round(y - down * box.height));
    pango_cairo_show_layout(cairo, text);
    cairo_new_path(cairo);
}

void pn_text_paint_tag(PangoLayout *text, cairo_t *cairo, double x, double y, double across, double down)
{
    enum { PADDING = 4 };
    int width, height;
    pango_layout_get_pixel_size(text, &width, &height);
    cairo_save(cairo);
    cairo_new_path(cairo);
    pn_rounded_rectangle(cairo, round(x - across * width) - PADDING, round(y - down * height), width + 2 * PADDING,
                         height, PADDING);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 0.85);
    cairo_fill(cairo);
    cairo_restore(cairo);
    pn_text_paint(text, cairo, x, y, across, down);
}
