#include "core/workspace/pose/pose-picture.h"

#include "core/edit/style-edit.h"
#include "core/workspace/pose/art-edit.h"

PnEditScope pn_workspace_edit_scope(PnWorkspace *workspace, PnScope scope)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PnLayer *layer = pn_selection_layer(selection, pn_workspace_document(workspace));
    const PnPart *part = layer ? pn_workspace_part(workspace, layer) : NULL;
    return (PnEditScope){*selection, scope, part ? part->name : NULL};
}

PnEditScope pn_workspace_layer_scope(PnWorkspace *workspace)
{
    return pn_workspace_edit_scope(workspace, pn_workspace_scope(workspace));
}

PnResolvedCel pn_workspace_selected_cel(PnWorkspace *workspace)
{
    PnEditScope scope = pn_workspace_edit_scope(workspace, PN_SCOPE_POSE);
    PnSeenLayer seen;
    pn_layer_seen(pn_workspace_document(workspace), &scope, &seen);
    return seen.resolved;
}

bool pn_shows_still(const PnResolvedCel *cel)
{
    return cel->picture && !(cel->cel && cel->cel->picture.source);
}

guint pn_pose_picture_quads(PnWorkspace *workspace, guint frame, int facing, PantinQuad quads[PN_MAX_LAYERS])
{
    const PnCharacter *character = pn_workspace_character(workspace);
    int action = pn_compiled_index(character->compiled, pn_workspace_selection(workspace)->action);
    return action < 0 ? 0 : pn_character_pose(character, action, frame, facing, pn_workspace_look(workspace), quads);
}

void pn_pose_picture_paint(PnWorkspace *workspace, cairo_t *cairo, int facing)
{
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_pose_picture_quads(workspace, pn_workspace_shown_frame(workspace), facing, quads);
    pn_render_paint_pose(pn_workspace_character(workspace)->renderer, cairo, quads, count, 1);
}

static void add_ghost(GArray *ghosts, const PnAction *action, const GArray *path, int current, int distance, bool wrap)
{
    int count = path->len, loop_from = MIN(action->loop_from, count - 1), frame = current + distance, cycles = 0;
    if (wrap && action->loop && (frame >= count || (frame < loop_from && current >= loop_from))) {
        cycles = (int)floor((double)(frame - loop_from) / (count - loop_from));
        frame -= cycles * (count - loop_from);
    }
    if (frame < 0 || frame >= count || frame == current)
        return;
    const PnPathPoint *points = &g_array_index(path, PnPathPoint, 0);
    double at[2];
    for (int axis = 0; axis < 2; axis++) {
        double cycle = points[count - 1].screen[axis] - (loop_from ? points[loop_from - 1].screen[axis] : 0);
        at[axis] = points[frame].screen[axis] + cycles * cycle - points[current].screen[axis];
    }
    PnGhost ghost = {frame, distance, at[0], at[1]};
    g_array_append_val(ghosts, ghost);
}

GArray *pn_pose_picture_ghosts(PnWorkspace *workspace, int range, bool along_path, bool wrap)
{
    GArray *ghosts = g_array_new(FALSE, FALSE, sizeof(PnGhost));
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PnAction *action = pn_workspace_action(workspace);
    g_autoptr(GArray) path = pn_motion_path(pn_workspace_character(workspace), selection);
    guint frame = pn_workspace_shown_frame(workspace);
    if (!action || frame >= path->len)
        return ghosts;
    if (!along_path)
        memset(path->data, 0, path->len * sizeof(PnPathPoint));
    for (int distance = MIN(range, (int)path->len - 1); distance > 0; distance--) {
        add_ghost(ghosts, action, path, frame, distance, wrap);
        add_ghost(ghosts, action, path, frame, -distance, wrap);
    }
    return ghosts;
}

void pn_pose_picture_paint_ghosts(PnWorkspace *workspace, cairo_t *cairo, const GArray *ghosts)
{
    for (guint index = 0; index < ghosts->len; index++) {
        const PnGhost *ghost = &g_array_index(ghosts, PnGhost, index);
        PantinQuad quads[PN_MAX_LAYERS];
        guint count = pn_pose_picture_quads(workspace, ghost->frame, pn_workspace_selection(workspace)->facing, quads);
        for (PantinQuad *quad = quads; quad < quads + count; quad++) {
            quad->green = quad->green * 0.65;
            if (ghost->distance < 0)
                quad->blue = quad->blue * 0.6;
            else
                quad->red = quad->red * 0.45;
        }
        cairo_save(cairo);
        cairo_translate(cairo, ghost->x, ghost->y);
        pn_render_paint_pose(pn_workspace_character(workspace)->renderer, cairo, quads, count,
                             0.06 + 0.34 / abs(ghost->distance));
        cairo_restore(cairo);
    }
}

PnRect pn_pose_picture_bounds(PnWorkspace *workspace, int facing)
{
    // A spread of frames is enough to frame a long action, and a thinner one must do for large art.
    guint samples = pn_art_is_large(workspace, PN_SCOPE_POSE) ? 4 : 12;
    const PnAction *action = pn_workspace_action(workspace);
    PnRect bounds = {0};
    for (guint frame = 0; action && frame < action->frames.count; frame += action->frames.count / samples + 1) {
        PantinQuad quads[PN_MAX_LAYERS];
        guint count = pn_pose_picture_quads(workspace, frame, facing, quads);
        bounds = pn_rect_union(bounds, pn_render_bounds(pn_workspace_character(workspace)->renderer, quads, count));
    }
    return bounds.width ? pn_rect_union(bounds, (PnRect){-1, -1, 2, 2}) : (PnRect){-32, -56, 64, 64};
}

PnRect pn_pose_picture_along_path(PnWorkspace *workspace, PnRect pose)
{
    g_autoptr(GArray) path = pn_motion_path(pn_workspace_character(workspace), pn_workspace_selection(workspace));
    PnRect all = pose;
    for (guint index = 0; index < path->len; index++) {
        const double *at = g_array_index(path, PnPathPoint, index).screen;
        double x = CLAMP(at[0], -PN_MAX_DISTANCE, PN_MAX_DISTANCE), y = CLAMP(at[1], -PN_MAX_DISTANCE, PN_MAX_DISTANCE);
        all = pn_rect_union(all, (PnRect){pose.x + x, pose.y + y, pose.width, pose.height});
    }
    return all;
}

PnId pn_pose_picture_pick_behind(PnWorkspace *workspace, PnId after, double x, double y)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PnCharacter *character = pn_workspace_character(workspace);
    PantinQuad quads[PN_MAX_LAYERS];
    int front = pn_pose_picture_quads(workspace, selection->frame, selection->facing, quads);
    PnId first = 0, last = 0;
    while ((front = pn_render_pick(character->renderer, quads, front, x, y)) >= 0) {
        PnId layer = character->document->layers.at[quads[front].layer]->node.id;
        if (pn_workspace_is_locked(workspace, layer))
            continue;
        if (last == after)
            return layer;
        first = first ? first : layer;
        last = layer;
    }
    return first;
}

PnId pn_pose_picture_pick(PnWorkspace *workspace, double x, double y)
{
    return pn_pose_picture_pick_behind(workspace, 0, x, y);
}
