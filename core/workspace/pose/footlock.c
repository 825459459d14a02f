#include "core/workspace/pose/footlock.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/art-edit.h"

PnGait *pn_footlock_selected_gait(PnWorkspace *workspace)
{
    const PnCharacter *character = pn_workspace_character(workspace);
    int index = pn_list_find_id(&character->document->actions.any, pn_workspace_selection(workspace)->action);
    bool current = character->document == pn_workspace_document(workspace);
    if (index < 0 || !current)
        return NULL;
    return (pn_art_is_large(workspace, PN_SCOPE_ACTION) ? pn_gait_from_pins : pn_gait_measure)(character, index);
}

guint pn_footlock_pins(PnWorkspace *workspace, guint frame, double pins[PN_MOST_PINS][2])
{
    const PnAction *action = pn_workspace_action(workspace);
    if (!action || frame >= action->frames.count)
        return 0;
    PnFacingArt art =
        pn_facing_art(pn_workspace_document(workspace), action, pn_workspace_selection(workspace)->facing);
    const PnPose *pose = pn_frame_pose(action->frames.at[frame], art.facing);
    guint count = pose ? MIN(pose->feet.count, PN_MOST_PINS) : 0;
    g_autoptr(PnResolver) resolver = pn_resolver_new(pn_workspace_document(workspace));
    pn_resolver_pose(resolver, action, frame, pn_workspace_selection(workspace)->facing);
    for (guint i = 0; i < count; i++)
        pn_resolver_pin(resolver, pose->feet.at[i], pins[i]);
    return count;
}

guint pn_footlock_footprints(PnWorkspace *workspace, double footprints[PN_MOST_PINS][2])
{
    const PnCharacter *character = pn_workspace_character(workspace);
    const PnDocument *document = character->document;
    const PnSelection *selection = pn_workspace_selection(workspace);
    if (!pn_selection_frame(selection, document))
        return 0;
    g_autofree PnGait *gait = pn_gait_new(character, pn_list_find_id(&document->actions.any, selection->action));
    double angle = pn_facing_angle(document, selection->facing), ahead[2];
    pantin_project((PantinPerspective)document->perspective, (double[]){pantin_cos(angle), pantin_sin(angle), 0},
                   ahead);
    for (const PnGaitStep *step = gait->steps; step < gait->steps + gait->count; step++) {
        if (step->to != pn_workspace_shown_frame(workspace) || step->from == step->to)
            continue;
        guint count = pn_footlock_pins(workspace, step->from, footprints);
        for (guint i = 0; i < count; i++) {
            footprints[i][0] -= step->moved * ahead[0];
            footprints[i][1] -= step->moved * ahead[1];
        }
        return count;
    }
    return 0;
}

typedef struct {
    double (*at)[2];
    guint count;
    double old[PN_MOST_PINS][2]; ///< as seen
    guint old_count;
} Pins;

static int pins_kept(const PnResolvedPose *seen, G_GNUC_UNUSED void *data)
{
    return seen->art.facing;
}

static void replace_pins(const PnStoredPose *stored, void *data)
{
    const Pins *pins = data;
    PnPose *pose = pn_stored_pose_edit(stored);
    PnList old = pose->feet.any;
    pose->feet.any = (PnList){0};
    for (guint i = 0; i < pins->count; i++) {
        // A pin that has not moved goes on holding its foot.
        guint same = 0;
        while (same < pins->old_count && (pins->old[same][0] != pins->at[i][0] || pins->old[same][1] != pins->at[i][1]))
            same++;
        if (same < pins->old_count) {
            pn_list_append(&pose->feet.any, pn_node_ref(old.at[same]));
            continue;
        }
        PnFoot *foot = pn_list_add(&pose->feet.any, &pn_foot_schema);
        foot->at[0] = pn_coordinate_clamp(pins->at[i][0] * (stored->seen->art.mirrored ? -1 : 1));
        foot->at[1] = pn_coordinate_clamp(pins->at[i][1]);
    }
    pn_list_clear(&old);
}

static bool frame_has_pins(const PnFrame *frame)
{
    PN_EACH(PnPose, pose, frame->poses) {
        if (pose->feet.count > 0)
            return true;
    }
    return false;
}

bool pn_action_has_pins(const PnAction *action)
{
    PN_EACH(PnFrame, frame, action->frames) {
        if (frame_has_pins(frame))
            return true;
    }
    return false;
}

void pn_footlock_set_pins(PnWorkspace *workspace, double pins[][2], guint count)
{
    static const char gesture = 0;
    const char *label = count > 0 ? _("Pin Foot") : _("Unpin Foot");
    const PnSelection *selection = pn_workspace_selection(workspace);
    PnDocument *draft = pn_workspace_draft(workspace);
    Pins edit = {pins, count};
    edit.old_count = pn_footlock_pins(workspace, selection->frame, edit.old);
    pn_edit_scope_each(draft, &(PnEditScope){*selection, PN_SCOPE_POSE}, pins_kept, replace_pins, &edit);
    pn_workspace_commit(workspace, draft, label, &gesture, NULL);

    pn_footlock_follow_pins(workspace, label, &gesture);
}

void pn_footlock_follow_pins(PnWorkspace *workspace, const char *label, const void *gesture)
{
    const PnAction *selected = pn_workspace_action(workspace);
    g_autofree PnGait *gait = selected && pn_action_has_pins(selected) ? pn_footlock_selected_gait(workspace) : NULL;
    if (!gait)
        return;
    PnDocument *draft = pn_workspace_draft(workspace);
    PnAction *action = pn_selection_edit_action(pn_workspace_selection(workspace), draft);
    for (guint i = 0; i < gait->count; i++)
        if (frame_has_pins(action->frames.at[gait->steps[i].from]) &&
            frame_has_pins(action->frames.at[gait->steps[i].to]))
            pn_footlock_apply_step(action, gait, i);
    pn_workspace_commit(workspace, draft, label, gesture, NULL);
}

void pn_footlock_clear_pins(PnDocument *draft, const PnSelection *selection)
{
    pn_edit_scope_each(draft, &(PnEditScope){*selection, PN_SCOPE_FACINGS}, pins_kept, replace_pins, &(Pins){0});
}
