#include "ui/common/paint.h"
#include "ui/preview/driver-view.h"
#include "ui/scene/scene-canvas.h"

enum { GRID = 32, MAX_ROUTE_POINTS = 32, MAX_LABELS = 60 };

typedef struct {
    const PnSceneLook *look;
    cairo_t *cairo;
    PnSceneRun *run;
    const PnNode *selected;
    double depth, pixel;
    double left, top, right, bottom;
} Painter;

static void stroke(const Painter *painter, PnInk ink, double alpha, double width, bool dashed)
{
    pn_set_ink(painter->cairo, ink, alpha);
    cairo_set_line_width(painter->cairo, width * painter->pixel);
    cairo_set_dash(painter->cairo, (double[]){4 * painter->pixel}, dashed, 0);
    cairo_stroke(painter->cairo);
}

static void paint_ground(const Painter *painter)
{
    double spacing = GRID;
    while (spacing * painter->depth < 16 * painter->pixel)
        spacing *= 2;
    // Filled rectangles of whole pixels are far cheaper than strokes.
    double zoom = painter->look->zoom;
    pn_set_ink(painter->cairo, PN_INK_TEXT, 0.06);
    for (gint64 i = ceil(painter->left / spacing); i * spacing < painter->right; i++)
        cairo_rectangle(painter->cairo, round(i * spacing * zoom) / zoom, painter->top, painter->pixel,
                        painter->bottom - painter->top);
    spacing *= painter->depth;
    for (gint64 i = ceil(painter->top / spacing); i * spacing < painter->bottom; i++)
        cairo_rectangle(painter->cairo, painter->left, round(i * spacing * zoom) / zoom, painter->right - painter->left,
                        painter->pixel);
    cairo_fill(painter->cairo);
}

static void paint_box(const Painter *painter, const PnSceneBox *box, bool wall)
{
    if (box->region != pn_scene_editor_region(painter->look->editor))
        return;
    cairo_rectangle(painter->cairo, box->at[0], box->at[1] * painter->depth, box->size[0],
                    box->size[1] * painter->depth);
    PnInk ink = !wall ? PN_INK_SUCCESS : box->realm > 0 ? PN_INK_PURPLE : PN_INK_TEXT;
    pn_set_ink(painter->cairo, ink, wall ? 0.28 : 0.05);
    cairo_fill_preserve(painter->cairo);
    bool selected = painter->selected && painter->selected->id == box->node.id;
    stroke(painter, selected ? PN_INK_ACCENT : ink, selected ? 1 : 0.5, selected ? 2 : 1, !wall);
}

static bool is_selected(const Painter *painter, const PnFigure *figure)
{
    return painter->selected && painter->selected->id == figure->node->id;
}

static void paint_route(const Painter *painter, const PnFigure *figure)
{
    double points[2 * MAX_ROUTE_POINTS];
    size_t count = pantin_world_route(painter->run->world, figure->id, points, MAX_ROUTE_POINTS);
    count = MIN(count, MAX_ROUTE_POINTS);
    if (count == 0)
        return;
    bool selected = is_selected(painter, figure);
    cairo_move_to(painter->cairo, figure->x, figure->y);
    for (size_t i = 0; i < count; i++)
        cairo_line_to(painter->cairo, points[2 * i], points[2 * i + 1] * painter->depth);
    pn_ellipse(painter->cairo, points[2 * count - 2], points[2 * count - 1] * painter->depth, 3 * painter->pixel,
               painter->depth);
    stroke(painter, selected ? PN_INK_ACCENT : PN_INK_TEAL, selected ? 1 : 0.45, selected ? 2 : 1, false);
}

/// The distances at which the brain's present state gives way to another, and the round that it patrols.
static void paint_radii(const Painter *painter, const PnFigure *figure)
{
    const PnDocument *document = figure->character ? figure->character->document : NULL;
    if (!document || !(figure->info.flags & PANTIN_OBJECT_BRAIN) || figure->node->schema != &pn_scene_actor_schema)
        return;
    // An edit may have taken the brain away from an actor that is still running.
    guint index = MAX(figure->info.state, 0);
    if (!document->brain || index >= document->brain->states.count)
        return;
    const PnState *state = document->brain->states.at[index];
    PN_EACH(PnTransition, transition, state->transitions) {
        if (transition->when > PN_WHEN_FARTHER)
            continue;
        bool nearer = transition->when == PN_WHEN_NEARER;
        pn_ellipse(painter->cairo, figure->x, figure->y, transition->value, painter->depth);
        stroke(painter, nearer ? PN_INK_ORANGE : PN_INK_PURPLE, 0.8, 1.5, !nearer && transition->value < 2000);
    }
    if (state->does != PN_DOES_PATROL)
        return;
    const double *home = ((const PnSceneActor *)figure->node)->at;
    PN_EACH(PnWaypoint, waypoint, state->waypoints)
        cairo_line_to(painter->cairo, home[0] + waypoint->at[0], (home[1] + waypoint->at[1]) * painter->depth);
    if (!state->waypoints.count)
        cairo_rectangle(painter->cairo, home[0], home[1] * painter->depth, state->size[0],
                        state->size[1] * painter->depth);
    cairo_close_path(painter->cairo);
    stroke(painter, PN_INK_TEXT, 0.25, 1, false);
}

static void paint_footing(const Painter *painter, const PnFigure *figure)
{
    static const PnInk tier_inks[] = {PN_INK_TEXT, PN_INK_SUCCESS, PN_INK_WARNING, PN_INK_ERROR};
    PnSceneOverlays overlays = painter->look->overlays;
    if ((overlays & PN_SHOW_ROUTES) || is_selected(painter, figure))
        paint_route(painter, figure);
    if (overlays & PN_SHOW_RADII)
        paint_radii(painter, figure);
    if ((overlays & PN_SHOW_TIERS) && (figure->info.flags & PANTIN_OBJECT_SOLID)) {
        pn_ellipse(painter->cairo, figure->x, figure->y, figure->info.radius, painter->depth);
        pn_fill(painter->cairo, tier_inks[figure->info.tier], figure->info.tier ? 0.55 : 0.15);
    }
    if (is_selected(painter, figure)) {
        bool level = pn_scene_has_level(painter->look->editor);
        pn_ellipse(painter->cairo, figure->x, figure->y - (level ? figure->info.position[2] : 0),
                   figure->info.radius + painter->pixel, level ? 0.25 : painter->depth);
        stroke(painter, PN_INK_ACCENT, 1, 2, false);
    }
}

/// A prop, a projectile, or an actor that has no art yet.
static void paint_disc(const Painter *painter, const PnFigure *figure, double alpha)
{
    cairo_t *cairo = painter->cairo;
    double y = figure->y - figure->info.position[2], radius = figure->info.radius;
    guint32 colour = figure->info.colour;
    if (figure->info.position[2] > 0 && !figure->info.carrier) {
        pn_ellipse(painter->cairo, figure->x, figure->y, radius, painter->depth);
        pn_fill(cairo, PN_INK_TEXT, 0.15);
    }
    cairo_arc(cairo, figure->x, y, radius, 0, 2 * G_PI);
    cairo_set_source_rgba(cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, alpha);
    cairo_fill_preserve(cairo);
    if (figure->info.actor) {
        double direction = pantin_actor_direction(figure->info.actor, figure->info.character);
        cairo_move_to(cairo, figure->x, y);
        cairo_rel_line_to(cairo, radius * pantin_cos(direction), radius * pantin_sin(direction) * painter->depth);
    }
    cairo_set_source_rgba(cairo, 0.2, 0.2, 0.2, alpha);
    cairo_set_line_width(cairo, 1.5 * painter->pixel);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_stroke(cairo);
}

/// Figures in any realm but the first are translucent.
static void paint_figure(const Painter *painter, const PnFigure *figure)
{
    double reach = PN_ART_REACH + figure->info.radius + figure->info.position[2];
    if (figure->x < painter->left - reach || figure->x > painter->right + reach || figure->y < painter->top - reach ||
        figure->y > painter->bottom + reach)
        return;
    PantinQuad quads[PN_MAX_LAYERS];
    double shift = 0, alpha = figure->info.realm > 0 ? 0.7 : 1;
    guint count = pn_figure_quads(figure, quads, &shift);
    if (count == 0) {
        paint_disc(painter, figure, figure->info.life == PANTIN_DEAD ? 0.25 : alpha);
        return;
    }
    for (guint i = 0; i < count; i++)
        quads[i].y += (float)shift;
    pn_paint_figure(painter->cairo, figure->character, quads, count,
                    pantin_actor_flash(figure->info.actor, figure->info.character), alpha);
}

/// Under its feet: its health, if it is hurt, and its brain's state.
static bool paint_label(const Painter *painter, const PnFigure *figure)
{
    const PantinObjectInfo *info = &figure->info;
    bool hurt = info->health < info->full_health && info->life == PANTIN_ALIVE;
    bool named = info->state_name && info->life == PANTIN_ALIVE;
    if (!hurt && !named)
        return false;
    cairo_t *cairo = painter->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, figure->x, figure->y + info->radius * painter->depth);
    cairo_scale(cairo, painter->pixel, painter->pixel);
    if (hurt) {
        pn_fill_rectangle(cairo, PN_INK_ERROR, 0.5, -16, 2, 32, 4);
        pn_fill_rectangle(cairo, PN_INK_SUCCESS, 1, -16, 2, 32 * info->health / info->full_health, 4);
    }
    if (named) {
        pango_layout_set_text(painter->look->layout, info->state_name, -1);
        pn_set_ink(cairo, PN_INK_TEXT, 1);
        pn_text_paint_tag(painter->look->layout, cairo, 0, 9, 0.5, 0);
    }
    cairo_restore(cairo);
    return true;
}

void pn_scene_paint(const PnSceneLook *look, cairo_t *cairo)
{
    Painter painter = {look, cairo, .selected = pn_scene_editor_selected(look->editor),
                       .depth = pn_scene_depth(look->editor), .pixel = 1 / look->zoom};
    cairo_clip_extents(cairo, &painter.left, &painter.top, &painter.right, &painter.bottom);
    paint_ground(&painter);
    painter.run = pn_scene_editor_run(look->editor);
    if (!painter.run)
        return;
    PN_EACH(PnSceneBox, area, painter.run->scene->areas)
        paint_box(&painter, area, false);
    PN_EACH(PnSceneBox, wall, painter.run->scene->walls)
        paint_box(&painter, wall, true);
    double floor = -painter.run->scene->floor;
    if (pn_scene_has_level(look->editor) && floor < painter.bottom) {
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.1, painter.left, floor, painter.right - painter.left,
                          painter.bottom - floor);
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.45, painter.left, floor, painter.right - painter.left,
                          2 * painter.pixel);
    }
    PN_EACH(PnSolid, solid, painter.run->scene->solids)
        pn_paint_solid(cairo, pn_solid_place(solid), painter.selected && painter.selected->id == solid->node.id,
                       painter.pixel);

    g_autoptr(GArray) figures = pn_scene_figures(look->editor, painter.run);
    for (guint i = 0; i < figures->len; i++)
        paint_footing(&painter, &g_array_index(figures, PnFigure, i));
    for (guint i = 0; i < figures->len; i++)
        paint_figure(&painter, &g_array_index(figures, PnFigure, i));
    for (guint i = 0, labels = 0; i < figures->len && (look->overlays & PN_SHOW_STATES); i++) {
        const PnFigure *figure = &g_array_index(figures, PnFigure, i);
        if ((labels < MAX_LABELS || is_selected(&painter, figure)) && cairo_in_clip(cairo, figure->x, figure->y))
            labels += paint_label(&painter, figure);
    }
}
