#include "core/edit/frames.h"
#include "core/workspace/pose/pose-picture.h"

GArray *pn_motion_path(const PnCharacter *character, const PnSelection *selection)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(PnPathPoint));
    int action = pn_compiled_index(character->compiled, selection->action);
    if (action < 0)
        return points;
    PantinPerspective perspective = pantin_character_info(character->runtime)->perspective;
    PnPathPoint point = {0};
    for (guint frame = 0; frame < character->document->actions.at[action]->frames.count; frame++) {
        const PantinPoseInfo *pose = pantin_character_pose(character->runtime, action, frame, selection->facing);
        for (int axis = 0; pose && axis < 3; axis++)
            point.world[axis] += pose->offset[axis];
        pantin_project(perspective, point.world, point.screen);
        pantin_project(perspective, (double[3]){point.world[0], point.world[1], 0}, point.ground);
        g_array_append_val(points, point);
    }
    return points;
}

void pn_motion_path_axes(const PnDocument *document, bool through_air, double dx, double dy, double by[3])
{
    bool side_view = document->perspective == PN_SIDE_VIEW;
    if (through_air || side_view)
        memcpy(by, (double[3]){side_view ? dx : 0, 0, through_air ? -dy : 0}, 3 * sizeof *by);
    else
        pantin_unproject((PantinPerspective)document->perspective, (double[2]){dx, dy}, 0, by);
}

/// The offset that moves a facing, made editable. `by` is turned from world axes into that offset's.
static double *edit_offset(const PnDocument *document, PnFrame *frame, int facing, double by[3])
{
    int own = pn_frame_find_facing_offset(frame, facing);
    int source = pn_facing_mirror_source(document, facing);
    if (own < 0 && source >= 0) {
        by[0] = -by[0];
        facing = source;
        own = pn_frame_find_facing_offset(frame, facing);
    }
    if (own >= 0)
        return ((PnFacingOffset *)PN_EDIT(frame->facing_offsets, own))->offset;
    double angle = pn_facing_angle(document, facing), x = by[0], y = by[1];
    by[0] = x * pantin_cos(angle) + y * pantin_sin(angle);
    by[1] = y * pantin_cos(angle) - x * pantin_sin(angle);
    return frame->offset;
}

/// How much of the move each frame's point takes.
/// @param time, moved_time when that frame and the one that is moved end, as shares of the whole action
static double share_of(PnPathBend bend, guint frame, guint moved, double time, double moved_time)
{
    if (bend == PN_PATH_STRETCH)
        return MIN(time / moved_time, 1);
    if (bend == PN_PATH_ARC && moved_time < 1)
        return time * (1 - time) / (moved_time * (1 - moved_time));
    return frame == moved || (bend == PN_PATH_STEP && frame > moved);
}

void pn_motion_path_move(PnDocument *draft, const PnSelection *selection, guint frame, const double by[3],
                         PnPathBend bend)
{
    PnAction *action = pn_selection_edit_action(selection, draft);
    if (!action || frame >= action->frames.count)
        return;
    const PnField *field = pn_schema_field(&pn_frame_schema, "offset");
    double total = pn_action_duration(action), moved_time = 0, time = 0, share_before = 0;
    for (guint index = 0; index <= frame; index++)
        moved_time += action->frames.at[index]->duration;
    for (guint index = 0; index < action->frames.count; index++) {
        time += action->frames.at[index]->duration;
        double share = share_of(bend, index, frame, time / total, moved_time / total);
        if (share == share_before)
            continue;
        double move[3] = {by[0], by[1], by[2]};
        double *offset = edit_offset(draft, PN_EDIT(action->frames, index), selection->facing, move);
        // Rounding the points, not the steps, keeps the error from adding up: a jump still lands where it did.
        for (int axis = 0; axis < 3; axis++)
            offset[axis] =
                pn_field_clamp(field, offset[axis] + round(move[axis] * share) - round(move[axis] * share_before));
        share_before = share;
    }
}

void pn_own_offset_set(PnWorkspace *workspace, PnDocument *draft, PnScope scope, bool own)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PantinCharacter *runtime = pn_workspace_character(workspace)->runtime;
    for (guint i = 0; i < draft->actions.count; i++) {
        for (guint frame = 0; frame < draft->actions.at[i]->frames.count; frame++) {
            const PantinPoseInfo *pose = pantin_character_pose(runtime, (int32_t)i, (int32_t)frame, selection->facing);
            if (!pose || !pn_scope_includes(selection, scope, draft->actions.at[i], frame))
                continue;
            PnAction *action = PN_EDIT(draft->actions, i);
            pn_frame_set_facing_offset(PN_EDIT(action->frames, frame), selection->facing, own ? pose->offset : NULL);
        }
    }
}
