#include "ui/common/paint.h"

#include <adwaita.h>

// libadwaita's palette, light then dark. GTK has no lasting way to look its named colours up.
static const guint32 inks[][2] = {
    [PN_INK_TEXT] = {0x2e2e32, 0xffffff},      [PN_INK_BACKGROUND] = {0xffffff, 0x1e1e1e},
    [PN_INK_RAISED] = {0xededed, 0x353535},    [PN_INK_ACCENT] = {0x1c71d8, 0x62a0ea},
    [PN_INK_ON_ACCENT] = {0xffffff, 0x101820}, [PN_INK_SUCCESS] = {0x26a269, 0x57e389},
    [PN_INK_WARNING] = {0xae7b03, 0xf8e45c},   [PN_INK_ERROR] = {0xc01c28, 0xff7b63},
    [PN_INK_PURPLE] = {0x9141ac, 0xdc8add},    [PN_INK_TEAL] = {0x0f8494, 0x5bc8d8},
    [PN_INK_ORANGE] = {0xe66100, 0xffa348},
};

static int style_index(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? 1 : 0;
}

GdkRGBA pn_ink(PnInk ink)
{
    guint32 colour = inks[ink][style_index()];
    return (GdkRGBA){(colour >> 16) / 255.0f, (colour >> 8 & 255) / 255.0f, (colour & 255) / 255.0f, 1};
}

void pn_set_ink(cairo_t *cairo, PnInk ink, double alpha)
{
    GdkRGBA colour = pn_ink(ink);
    cairo_set_source_rgba(cairo, colour.red, colour.green, colour.blue, alpha);
}

void pn_fill(cairo_t *cairo, PnInk ink, double alpha)
{
    pn_set_ink(cairo, ink, alpha);
    cairo_fill(cairo);
}

void pn_stroke(cairo_t *cairo, PnInk ink, double alpha, double width)
{
    pn_set_ink(cairo, ink, alpha);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

void pn_fill_rectangle(cairo_t *cairo, PnInk ink, double alpha, double x, double y, double width, double height)
{
    cairo_rectangle(cairo, x, y, width, height);
    pn_fill(cairo, ink, alpha);
}

// A tile at its real size is copied many times faster than a 2 × 2 one is scaled.
static cairo_surface_t *checker_tile(int square)
{
    static const double greys[2][2] = {{0.94, 0.88}, {0.24, 0.20}};
    const double *grey = greys[style_index()];
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2 * square, 2 * square);
    cairo_t *cairo = cairo_create(tile);
    cairo_set_source_rgb(cairo, grey[0], grey[0], grey[0]);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, grey[1], grey[1], grey[1]);
    cairo_rectangle(cairo, square, 0, square, square);
    cairo_rectangle(cairo, 0, square, square, square);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    return tile;
}

void pn_paint_checkerboard(cairo_t *cairo, double x, double y, double width, double height, double square)
{
    int side = (int)CLAMP(round(square), 1, 256);
    cairo_surface_t *tile = checker_tile(side);
    cairo_save(cairo);
    cairo_rectangle(cairo, x, y, width, height);
    cairo_scale(cairo, square / side, square / side);
    cairo_set_source_surface(cairo, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_fill(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(tile);
}

void pn_rounded_rectangle(cairo_t *cairo, double x, double y, double width, double height, double radius)
{
    radius = MAX(0, MIN(radius, MIN(width, height) / 2));
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cairo, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cairo, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cairo, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

void pn_ellipse(cairo_t *cairo, double x, double y, double radius, double squash)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, 1, squash);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, 0, 0, radius, 0, 2 * G_PI);
    cairo_restore(cairo);
}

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
    pn_fill(cairo, PN_INK_BACKGROUND, 0.85);
    cairo_restore(cairo);
    pn_text_paint(text, cairo, x, y, across, down);
}
