#include "core/workspace/scene/scene-editor.h"

double pn_scene_depth(PnSceneEditor *editor)
{
    double screen[2];
    pantin_project(pn_scene_editor_perspective(editor), (double[]){0, 1, 0}, screen);
    return screen[1];
}

bool pn_scene_has_level(PnSceneEditor *editor)
{
    const PnScene *scene = pn_scene_editor_scene(editor);
    const PnCharacter *first = scene->actors.count ? pn_scene_editor_character(editor, scene->actors.at[0]->character)
                                                   : pn_workspace_character(pn_scene_editor_workspace(editor));
    return pn_scene_editor_perspective(editor) == PANTIN_SIDE_VIEW &&
           (scene->solids.count > 0 || (first && pantin_character_body(first->runtime)));
}

static int back_to_front(const void *a, const void *b)
{
    const PnFigure *first = a, *second = b;
    return (first->y > second->y) - (first->y < second->y);
}

GArray *pn_scene_figures(PnSceneEditor *editor, const PnSceneRun *run)
{
    double depth = pn_scene_depth(editor);
    GArray *figures = g_array_sized_new(false, false, sizeof(PnFigure), run->scene->actors.count);
    for (PnFigure figure = {0}; (figure.id = pantin_world_next(run->world, figure.id));) {
        pantin_world_object(run->world, figure.id, &figure.info, sizeof figure.info);
        figure.node = pn_scene_run_node(&figure.info);
        if (figure.info.region != pn_scene_editor_region(editor) || figure.info.life == PANTIN_AWAY ||
            figure.node->schema == &pn_scene_wall_schema)
            continue;
        figure.character = g_hash_table_lookup(run->characters, figure.info.character);
        figure.x = figure.info.position[0];
        figure.y = figure.info.position[1] * depth + (figure.info.carrier ? 1e-3 : 0);
        g_array_append_val(figures, figure);
    }
    g_array_sort(figures, back_to_front);
    return figures;
}

guint pn_figure_quads(const PnFigure *figure, PantinQuad quads[PN_MAX_LAYERS], double *shift)
{
    if (!figure->character)
        return 0;
    const PantinCharacter *character = figure->info.character;
    double own[2];
    pantin_project(pantin_character_info(character)->perspective, (double[]){0, figure->info.position[1], 0}, own);
    *shift = round(figure->y - own[1]);
    return pantin_actor_draw(figure->info.actor, character, quads, PN_MAX_LAYERS);
}

static bool figure_is_at(const PnFigure *figure, double x, double y, double slack)
{
    PantinQuad quads[PN_MAX_LAYERS];
    double shift = 0;
    if (hypot(x - figure->x, y - figure->y + figure->info.position[2]) <= MAX(figure->info.radius, slack))
        return true;
    guint count = fabs(x - figure->x) < PN_ART_REACH ? pn_figure_quads(figure, quads, &shift) : 0;
    return count > 0 && pn_render_pick(figure->character->renderer, quads, count, x, y - shift) >= 0;
}

/// How far inside a box a point of the ground is; below 0 outside.
static double depth_in(const PnSceneBox *box, double x, double y)
{
    return MIN(MIN(x - box->at[0], box->at[0] + box->size[0] - x), MIN(y - box->at[1], box->at[1] + box->size[1] - y));
}

const PnNode *pn_scene_pick(PnSceneEditor *editor, double x, double y, double slack, double at[2])
{
    double depth = pn_scene_depth(editor);
    const PnSceneRun *run = pn_scene_editor_run(editor);
    if (!run)
        return NULL;
    g_autoptr(GArray) figures = pn_scene_figures(editor, run);
    for (guint i = figures->len; i > 0; i--) {
        const PnFigure *figure = &g_array_index(figures, PnFigure, i - 1);
        if (figure->node->schema == &pn_scene_actor_schema && figure_is_at(figure, x, y, slack)) {
            at[0] = figure->info.position[0];
            at[1] = pn_scene_has_level(editor) ? -figure->info.position[2] : figure->info.position[1];
            return figure->node;
        }
    }
    const PnScene *scene = run->scene;
    for (guint i = 0; i < scene->walls.count + scene->areas.count; i++) {
        bool wall = i < scene->walls.count;
        const PnSceneBox *box = wall ? scene->walls.at[i] : scene->areas.at[i - scene->walls.count];
        double inside = depth_in(box, x, y / depth);
        if (box->region == pn_scene_editor_region(editor) && inside >= -slack && (wall || inside <= slack)) {
            memcpy(at, box->at, sizeof box->at);
            return &box->node;
        }
    }
    return NULL;
}

static PnRect include(PnRect bounds, const double at[2], const double size[2], double depth)
{
    return pn_rect_union(
        bounds, (PnRect){at[0], at[1] * depth, size ? MAX(size[0], 1) : 1, size ? MAX(size[1] * depth, 1) : 1});
}

PnRect pn_scene_bounds(PnSceneEditor *editor)
{
    enum { MARGIN = 16, HEADROOM = 72, LEAST_WIDTH = 360, LEAST_HEIGHT = 120 };
    const PnScene *scene = pn_scene_editor_scene(editor);
    int region = pn_scene_editor_region(editor);
    double depth = pn_scene_depth(editor);
    PnRect all = {0};
    PN_EACH(PnSceneActor, actor, scene->actors) {
        if (actor->region == region)
            all = include(all, actor->at, NULL, depth);
        if (actor->region == region && !isnan(actor->goal[0]))
            all = include(all, actor->goal, NULL, depth);
    }
    PN_EACH(PnSceneBox, wall, scene->walls) {
        if (wall->region == region)
            all = include(all, wall->at, wall->size, depth);
    }
    PN_EACH(PnSolid, solid, scene->solids)
        all = include(all, (double[]){solid->at[0], -solid->at[1]}, solid->size, 1);
    int width = MAX(all.width + 2 * MARGIN, LEAST_WIDTH), height = MAX(all.height + HEADROOM, LEAST_HEIGHT);
    return (PnRect){all.x + (all.width - width) / 2, all.y + (all.height - height) / 2 - HEADROOM / 4, width, height};
}

const PnCharacter *pn_scene_watched_brain(PnSceneEditor *editor, int *state)
{
    const PnCharacter *open = pn_workspace_character(pn_scene_editor_workspace(editor)), *watched = NULL;
    const PnSceneActor *selected = pn_scene_editor_selected_actor(editor);
    const PnSceneRun *run = pn_scene_editor_run(editor);
    *state = -1;
    for (guint i = 0; run && i < run->scene->actors.count; i++) {
        PantinObjectInfo actor;
        if (!pantin_world_object(run->world, run->actors[i], &actor, sizeof actor) ||
            !(actor.flags & PANTIN_OBJECT_BRAIN))
            continue;
        const PnCharacter *character = g_hash_table_lookup(run->characters, actor.character);
        bool is_selected = selected && run->scene->actors.at[i]->node.id == selected->node.id;
        if (character->document && (is_selected || (!watched && character == open))) {
            watched = character;
            *state = actor.state;
        }
    }
    return watched;
}
