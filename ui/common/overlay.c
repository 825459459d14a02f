#include "ui/common/paint.h"

void pn_overlay_stroke(cairo_t *cairo, PnInk ink, double alpha, double pixel)
{
    cairo_set_line_width(cairo, 3.5 * pixel);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 0.55 * alpha);
    cairo_stroke_preserve(cairo);
    pn_stroke(cairo, ink, alpha, 1.5 * pixel);
}

void pn_overlay_handle(cairo_t *cairo, double x, double y, PnHandleShape shape, PnInk ink, bool solid, double pixel)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, pixel, pixel);
    cairo_new_path(cairo);
    if (shape == PN_SHAPE_DIAMOND)
        cairo_rotate(cairo, G_PI / 4);
    if (shape == PN_SHAPE_SQUARE || shape == PN_SHAPE_DIAMOND)
        cairo_rectangle(cairo, -3.5, -3.5, 7, 7);
    else
        cairo_arc(cairo, 0, 0, shape == PN_SHAPE_CROSS ? 3.5 : 4.5, 0, 2 * G_PI);
    pn_set_ink(cairo, solid ? ink : PN_INK_BACKGROUND, solid || shape != PN_SHAPE_CROSS);
    cairo_fill_preserve(cairo);
    for (int arm = 0; arm < 4 && shape == PN_SHAPE_CROSS; arm++) {
        cairo_move_to(cairo, 3.5, 0);
        cairo_line_to(cairo, 8, 0);
        cairo_rotate(cairo, G_PI / 2);
    }
    pn_overlay_stroke(cairo, ink, 1, 1);
    cairo_restore(cairo);
}

void pn_overlay_tag(cairo_t *cairo, double x, double y, const char *text, PnInk ink, double pixel)
{
    enum { WIDEST = 220 };
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, pixel, pixel);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, WIDEST * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    pn_set_ink(cairo, ink, 1);
    pn_text_paint_tag(layout, cairo, 4, -3, 0, 1);
    cairo_restore(cairo);
}

PnInk pn_box_ink(PnBoxKind kind)
{
    return (PnInk[]){PN_INK_SUCCESS, PN_INK_ERROR, PN_INK_PURPLE, PN_INK_ACCENT}[kind];
}

void pn_overlay_backdrop(cairo_t *cairo, double pixel)
{
    // A square is a whole number of the art's pixels, and from 12 to 24 of the screen's.
    double square = exp2(ceil(log2(12 * pixel)));
    double left, top, right, bottom;
    cairo_save(cairo);
    cairo_scale(cairo, pixel, pixel);
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    pn_paint_checkerboard(cairo, left, top, right - left, bottom - top, round(MAX(square, 1) / pixel));
    cairo_restore(cairo);
}

void pn_overlay_grid(cairo_t *cairo, double pixel)
{
    if (pixel > 1. / 4)
        return;
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    pn_set_ink(cairo, PN_INK_TEXT, 0.1);
    // Filled apart, because cairo is slow at rectangles that cross.
    for (int x = (int)floor(left); x < right; x++)
        cairo_rectangle(cairo, x, top, pixel, bottom - top);
    cairo_fill(cairo);
    for (int y = (int)floor(top); y < bottom; y++)
        cairo_rectangle(cairo, left, y, right - left, pixel);
    cairo_fill(cairo);
}

void pn_overlay_ground(cairo_t *cairo, bool side_view, double pixel)
{
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    if (side_view && bottom > 0) {
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.06, left, 0, right - left, bottom);
    }
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.45, left, 0, right - left, pixel);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.18, 0, top, pixel, bottom - top);
}
