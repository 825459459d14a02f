#include <adwaita.h>

#include "ui/common/paint.h"
#include "ui/preview/driver-view.h"

enum { CELL = 32, NARROWEST_CELL = 12, WALL_THICKNESS = 20, WALL_HEIGHT = 44 };

typedef struct {
    double left, top, right, bottom;
} Extent;

static Extent visible(cairo_t *cairo)
{
    Extent seen;
    cairo_clip_extents(cairo, &seen.left, &seen.top, &seen.right, &seen.bottom);
    return seen;
}

/// Rectangles a whole pixel wide are much quicker to paint than strokes.
static void paint_squares(cairo_t *cairo, Extent area, double cell, double pixel)
{
    for (int i = 0; i <= (int)((area.right - area.left) / cell); i++)
        cairo_rectangle(cairo, (ceil(area.left / cell) + i) * cell, area.top, pixel, area.bottom - area.top);
    for (int i = 0; i <= (int)((area.bottom - area.top) / cell); i++)
        cairo_rectangle(cairo, area.left, (ceil(area.top / cell) + i) * cell, area.right - area.left, pixel);
    cairo_fill(cairo);
}

static void paint_diamonds(cairo_t *cairo, Extent area, double cell, double pixel)
{
    double width = area.right - area.left;
    for (int slope = -1; slope <= 1; slope += 2) {
        double shift = slope * area.left / 2, first = floor((area.top - width / 2 - shift) / cell) * cell + shift;
        for (int i = 0; i <= (int)((area.bottom + width / 2 - first) / cell); i++) {
            cairo_move_to(cairo, area.left, first + i * cell);
            cairo_rel_line_to(cairo, width, slope * width / 2);
        }
    }
    cairo_save(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_set_line_width(cairo, pixel);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void pn_paint_ground(cairo_t *cairo, PantinPerspective perspective, double pixel)
{
    Extent area = visible(cairo);
    double cell = CELL;
    while (cell < NARROWEST_CELL * pixel)
        cell *= 2;
    pn_set_ink(cairo, PN_INK_TEXT, perspective == PANTIN_SIDE_VIEW ? 0.06 : 0.12);
    (perspective == PANTIN_ISOMETRIC ? paint_diamonds : paint_squares)(cairo, area, cell, pixel);
    if (perspective != PANTIN_SIDE_VIEW || area.bottom <= 0)
        return;
    area.top = MAX(area.top, 0);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.1, area.left, area.top, area.right - area.left, area.bottom - area.top);
    paint_squares(cairo, area, cell, pixel);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.45, area.left, 0, area.right - area.left, 2 * pixel);
}

static void fill_masonry(cairo_t *cairo, double shade, double pixel)
{
    cairo_close_path(cairo);
    GdkRGBA stage = pn_stage_colour();
    gdk_cairo_set_source_rgba(cairo, &stage);
    cairo_fill_preserve(cairo);
    pn_set_ink(cairo, PN_INK_TEXT, shade);
    cairo_fill_preserve(cairo);
    pn_stroke(cairo, PN_INK_TEXT, 0.4, pixel);
}

void pn_paint_wall(cairo_t *cairo, PantinPerspective perspective, const PnScenery *scenery, double clearance,
                   double pixel)
{
    if (isnan(scenery->wall))
        return;
    Extent area = visible(cairo);
    double x = pantin_cos(scenery->wall_angle), y = pantin_sin(scenery->wall_angle), near = scenery->wall + clearance;
    if (perspective == PANTIN_SIDE_VIEW) {
        cairo_rectangle(cairo, near * x, area.top - 1, copysign(WALL_THICKNESS, x), MAX(0, 1 - area.top));
        fill_masonry(cairo, 0.2, pixel);
        return;
    }
    // The wall is endless, so only the stretch about the middle of the picture is drawn.
    double middle[3], reach = area.right - area.left + 2 * (area.bottom - area.top);
    pantin_unproject(perspective, (double[]){(area.left + area.right) / 2, (area.top + area.bottom) / 2}, 0, middle);
    double along = middle[1] * x - middle[0] * y, height = perspective == PANTIN_ISOMETRIC ? WALL_HEIGHT : 0;
    const double edges[3][2] = {{near, 0}, {near, height}, {near + WALL_THICKNESS, height}};
    for (int face = 0; face < 2; face++) {
        for (int corner = 0; corner < 4; corner++) {
            const double *edge = edges[face + corner / 2];
            double side = along + (corner == 0 || corner == 3 ? -reach : reach), at[2];
            pantin_project(perspective, (double[]){edge[0] * x - side * y, edge[0] * y + side * x, edge[1]}, at);
            cairo_line_to(cairo, at[0], at[1]);
        }
        fill_masonry(cairo, face ? 0.24 : 0.14, pixel);
    }
}

void pn_paint_route(cairo_t *cairo, const GArray *points, double pixel)
{
    const PnRoutePoint *point = (const PnRoutePoint *)points->data;
    for (guint i = 0; i < points->len; i++)
        cairo_line_to(cairo, point[i].x, point[i].y);
    pn_set_ink(cairo, PN_INK_ACCENT, 0.8);
    cairo_set_line_width(cairo, 2 * pixel);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
    for (guint i = points->len; i-- > 0;) {
        if (!point[i].stop)
            continue;
        cairo_arc(cairo, point[i].x, point[i].y, (i ? 3 : 4.5) * pixel, 0, 2 * G_PI);
        pn_fill(cairo, i ? PN_INK_ACCENT : PN_INK_SUCCESS, 1);
    }
}

GdkRGBA pn_stage_colour(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? (GdkRGBA){0.22F, 0.24F, 0.27F, 1}
                                                                       : (GdkRGBA){0.69F, 0.73F, 0.78F, 1};
}

void pn_paint_solid(cairo_t *cairo, PantinSolid solid, bool selected, double pixel)
{
    double width = solid.right - solid.left, depth = solid.one_way ? 6 * pixel : solid.top - solid.bottom;
    pn_fill_rectangle(cairo, PN_INK_TEXT, solid.one_way ? 0.15 : 0.25, solid.left, -solid.top, width, depth);
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.6, solid.left, -solid.top, width, 2 * pixel);
    cairo_save(cairo);
    cairo_set_dash(cairo, (double[]){4 * pixel}, solid.one_way, 0);
    cairo_rectangle(cairo, solid.left, -solid.top, width, depth);
    pn_stroke(cairo, selected ? PN_INK_ACCENT : PN_INK_TEXT, selected ? 1 : 0.4, (selected ? 2 : 1) * pixel);
    cairo_restore(cairo);
}

void pn_paint_figure(cairo_t *cairo, const PnCharacter *character, const PantinQuad *quads, guint count, guint32 flash,
                     double alpha)
{
    pn_render_paint(character->renderer, cairo, quads, count, alpha);
    if (!flash)
        return;
    cairo_save(cairo);
    cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA);
    pn_render_paint(character->renderer, cairo, quads, count, alpha);
    cairo_pattern_t *shape = cairo_pop_group(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ADD);
    cairo_set_source_rgb(cairo, (flash >> 16) / 255.0, (flash >> 8 & 0xff) / 255.0, (flash & 0xff) / 255.0);
    cairo_mask(cairo, shape);
    cairo_pattern_destroy(shape);
    cairo_restore(cairo);
}
