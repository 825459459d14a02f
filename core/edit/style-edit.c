#include "core/edit/style-edit.h"

#include "core/document/matrix.h"

/// What a stored value is multiplied by to give the one that is seen, and the other way round.
static double sign_of(const PnResolvedCel *cel, PnStyle style)
{
    if (!cel->art.mirrored)
        return 1;
    bool turned_over = cel->layer->mirror != PN_MIRROR_STAY || cel->jointed;
    return style == PN_STYLE_OFFSET_X || (turned_over && (style == PN_STYLE_ROTATION || style == PN_STYLE_PIVOT_X)) ? -1
                                                                                                                    : 1;
}

static double at_rest(const PnResolvedCel *cel, PnStyle style)
{
    return cel->still && !isnan(cel->still->style[style]) ? cel->still->style[style] : cel->layer->style[style];
}

bool pn_layer_seen(const PnDocument *document, const PnEditScope *scope, PnSeenLayer *seen)
{
    *seen = (PnSeenLayer){0};
    const PnLayer *layer = pn_selection_layer(&scope->selection, document);
    if (!layer)
        return false;
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    const PnResolvedPose *pose = pn_resolver_selected(resolver, document, &scope->selection);
    int index = pn_edit_scope_cel_index(scope, document, resolver);
    if (pose && index >= 0) {
        seen->resolved = pose->cels[index];
    } else {
        seen->resolved.layer = layer;
        memcpy(seen->resolved.style, layer->style, sizeof layer->style);
    }
    if (!pose)
        pn_resolver_pose(resolver, &(PnAction){0}, 0, MAX(pn_facing_mirror_source(document, 0), 0));
    seen->joint = *pn_resolver_joint(resolver, pn_list_find_id(&document->layers.any, seen->resolved.layer->node.id));
    if (seen->joint.first.jointed && (!pose || index < 0))
        seen->resolved = seen->joint.first;
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++) {
        const PnResolvedCel *cel =
            seen->resolved.jointed && pn_style_is_movement(style) ? &seen->joint.first : &seen->resolved;
        seen->value[style] = sign_of(cel, style) * cel->style[style] + 0.0;
        seen->rest[style] = sign_of(cel, style) * at_rest(cel, style) + 0.0;
        seen->overridden[style] = cel->cel && !isnan(cel->cel->style[style]);
    }
    return true;
}

bool pn_style_is_mixed(const PnDocument *document, const PnEditScope *scope, PnStyle style)
{
    const PnAction *action = pn_selection_action(&scope->selection, document);
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    int index = pn_edit_scope_cel_index(scope, document, resolver);
    double first = NAN;
    for (guint frame = 0; action && index >= 0 && frame < action->frames.count; frame++) {
        if (!pn_scope_includes(&scope->selection, scope->scope, action, frame))
            continue;
        const PnResolvedCel *cel = &pn_resolver_pose(resolver, action, frame, scope->selection.facing)->cels[index];
        if (cel->jointed && pn_style_is_movement(style))
            cel = &pn_resolver_joint(resolver, pn_list_find_id(&document->layers.any, cel->layer->node.id))->first;
        double value = sign_of(cel, style) * cel->style[style];
        if (!isnan(first) && value != first)
            return true;
        first = value;
    }
    return false;
}

/// One change to stored values: each becomes `value`, or has it added.
typedef struct {
    const PnLayer *layer;
    const char *part;
    int index;
    PnStyle style;
    double value;
    bool relative;
    bool eases;     ///< the part does, somewhere
    bool keys_only; ///< in-betweens are left to follow their keys
    guint count;    ///< of the cels changed
} Edit;

static double edited(const Edit *edit, double old)
{
    double value = edit->relative ? old + edit->value : edit->value;
    return isnan(value) ? NAN : pn_field_clamp(pn_style_field(&pn_layer_schema, edit->style), value);
}

static int cel_kept(const PnResolvedPose *seen, void *data)
{
    const Edit *edit = data;
    const PnResolvedCel *cel = &seen->cels[edit->index];
    return cel->layer->name == edit->layer->name ? cel->art.facing : -1;
}

/// In a part that eases, gives the edited cel the curve that leads to it. If the value has no key yet, each eased cel
/// gets the one that it shows.
static void keep_eased(const PnStoredPose *stored, const Edit *edit, double shown)
{
    PnAction *action = PN_EDIT(stored->draft->actions, stored->action);
    PnCurve curve = PN_CURVE_NONE;
    bool has_key = false;
    PN_EACH(PnFrame, frame, action->frames) {
        const PnCel *cel = pn_pose_cel(pn_frame_pose(frame, stored->facing), edit->layer->name, edit->part);
        has_key |= cel && !isnan(cel->style[edit->style]);
        if (cel && cel->ease != PN_CURVE_NONE && (curve == PN_CURVE_NONE || frame_index <= stored->frame))
            curve = cel->ease;
    }
    for (guint frame = 0; curve != PN_CURVE_NONE && frame < action->frames.count; frame++) {
        const PnCel *old =
            pn_pose_cel(pn_frame_pose(action->frames.at[frame], stored->facing), edit->layer->name, edit->part);
        bool eases = old && old->ease != PN_CURVE_NONE, becomes_key = frame == stored->frame && !eases;
        if (becomes_key ? old && !isnan(old->style[edit->style]) : !eases || has_key)
            continue;
        PnCel *cel = pn_pose_edit_cel(pn_frame_edit_pose(PN_EDIT(action->frames, frame), stored->facing),
                                      edit->layer->name, edit->part);
        cel->style[edit->style] = shown;
        cel->ease = eases ? cel->ease : curve;
    }
}

static void edit_stored_cel(const PnStoredPose *stored, void *data)
{
    Edit *edit = data;
    const PnResolvedCel *cel = &stored->seen->cels[edit->index];
    if (isnan(edit->value) && (!cel->cel || isnan(cel->cel->style[edit->style])))
        return;
    bool between = cel->eased >> edit->style & 1;
    if (between && edit->keys_only)
        return;
    if (edit->eases && !isnan(edit->value))
        keep_eased(stored, edit, cel->style[edit->style]);
    pn_pose_edit_cel(pn_stored_pose_edit(stored), edit->layer->name, edit->part)->style[edit->style] =
        edited(edit, between ? pn_hundredths(cel->style[edit->style]) : cel->style[edit->style]);
    edit->count++;
}

static bool part_eases(const PnDocument *document, const PnEditScope *scope, const Edit *edit)
{
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames) {
            if (action->node.id != scope->selection.action)
                break;
            PN_EACH(PnPose, pose, frame->poses) {
                const PnCel *cel = pn_pose_cel(pose, edit->layer->name, edit->part);
                if (cel && cel->ease != PN_CURVE_NONE)
                    return true;
            }
        }
    return false;
}

static void edit_cels(PnDocument *draft, const PnEditScope *scope, Edit *edit)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(draft);
    PnEditScope kept = *scope;
    int layer = pn_list_find_id(&draft->layers.any, scope->selection.layer);
    if (pn_style_is_movement(edit->style) && scope->part && pn_joints_has(pn_resolver_joints(resolver), layer))
        kept.part = draft->layers.at[layer]->parts.at[0]->name;
    edit->index = pn_edit_scope_cel_index(&kept, draft, resolver);
    edit->part = kept.part;
    edit->eases = part_eases(draft, scope, edit);
    edit->keys_only = scope->scope >= PN_SCOPE_ACTION;
    if (edit->index >= 0)
        pn_edit_scope_each(draft, scope, cel_kept, edit_stored_cel, edit);
}

static void shift_frame_overrides(PnDocument *draft, guint action_index, guint frame_index, const Edit *edit)
{
    for (guint pose_index = 0; pose_index < draft->actions.at[action_index]->frames.at[frame_index]->poses.count;
         pose_index++) {
        const PnPose *pose = draft->actions.at[action_index]->frames.at[frame_index]->poses.at[pose_index];
        PN_EACH(PnCel, cel, pose->cels) {
            if (cel->layer != edit->layer->name || isnan(cel->style[edit->style]))
                continue;
            PnAction *action = PN_EDIT(draft->actions, action_index);
            PnFrame *frame = PN_EDIT(action->frames, frame_index);
            PnPose *editable = PN_EDIT(frame->poses, pose_index);
            PnCel *shifted = PN_EDIT(editable->cels, cel_index);
            shifted->style[edit->style] = edited(edit, shifted->style[edit->style]);
            pose = editable;
        }
    }
}

/// Changes the layer's own value, and its stills', which stand for every pose too.
static void edit_layer(PnDocument *draft, const Edit *edit)
{
    PnLayer *layer = PN_EDIT(draft->layers, pn_list_find(&draft->layers.any, edit->layer->name));
    layer->style[edit->style] = edited(edit, layer->style[edit->style]);
    for (guint part_index = 0; part_index < layer->parts.count; part_index++) {
        for (guint index = 0; index < layer->parts.at[part_index]->stills.count; index++) {
            if (isnan(layer->parts.at[part_index]->stills.at[index]->style[edit->style]))
                continue;
            PnPart *part = PN_EDIT(layer->parts, part_index);
            PnCel *still = PN_EDIT(part->stills, index);
            still->style[edit->style] = edit->relative ? edited(edit, still->style[edit->style]) : NAN;
        }
    }
}

static void shift_everywhere(PnDocument *draft, const Edit *edit)
{
    edit_layer(draft, edit);
    for (guint action = 0; action < draft->actions.count; action++)
        for (guint frame = 0; frame < draft->actions.at[action]->frames.count; frame++)
            shift_frame_overrides(draft, action, frame, edit);
}

static void shift(PnDocument *draft, const PnEditScope *scope, const PnSeenLayer *seen, PnStyle style, double amount)
{
    Edit edit = {seen->resolved.layer, .style = style, .value = sign_of(&seen->resolved, style) * amount,
                 .relative = true};
    if (amount == 0)
        return;
    if (scope->scope != PN_SCOPE_ALL)
        edit_cels(draft, scope, &edit);
    else
        shift_everywhere(draft, &edit);
}

// Each edit below looks at a copy of the draft, whose nodes stay put while the draft's are replaced.

void pn_layer_shift(PnDocument *draft, guint layer, const double by[2])
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    for (int axis = 0; axis < 2; axis++)
        if (pn_hundredths(by[axis]) != 0)
            shift_everywhere(draft, &(Edit){before->layers.at[layer], .style = PN_STYLE_OFFSET_X + axis,
                                            .value = pn_hundredths(by[axis]), .relative = true});
}

void pn_style_move(PnDocument *draft, const PnEditScope *scope, double dx, double dy)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!pn_layer_seen(before, scope, &seen))
        return;
    double inverse[6], by[2] = {dx, dy};
    pn_matrix_invert(seen.joint.carrier, inverse);
    pn_matrix_apply_to_distance(inverse, by);
    for (int axis = 0; axis < 2; axis++)
        shift(draft, scope, &seen, PN_STYLE_OFFSET_X + axis,
              seen.resolved.jointed ? pn_hundredths(by[axis]) : by[axis]);
}

void pn_style_set(PnDocument *draft, const PnEditScope *scope, PnStyle style, double value)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!pn_layer_seen(before, scope, &seen))
        return;
    Edit edit = {seen.resolved.layer, .style = style, .value = sign_of(&seen.resolved, style) * value};
    if (scope->scope != PN_SCOPE_ALL) {
        edit_cels(draft, scope, &edit);
    } else if (style == PN_STYLE_OFFSET_X || style == PN_STYLE_OFFSET_Y) {
        shift(draft, scope, &seen, style, value - seen.value[style]);
    } else {
        edit_layer(draft, &edit);
        // An override in the selected pose would hide the edit from the artist who is making it.
        edit.value = NAN;
        edit_cels(draft, &(PnEditScope){scope->selection, PN_SCOPE_POSE, scope->part}, &edit);
    }
}

void pn_resolved_cel_apply(const PnResolvedCel *cel, double point[2])
{
    pn_matrix_apply(cel->matrix, point);
}

void pn_joint_set_pivot(PnDocument *draft, const PnEditScope *scope, double x, double y)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!pn_layer_seen(before, scope, &seen))
        return;
    const PnResolvedCel *first = &seen.joint.first;
    double inverse[6], pivot[2] = {x, y}, rest[PN_STYLE_COUNT], was[6], is[6];
    pn_matrix_invert(seen.joint.matrix, inverse);
    pn_matrix_apply(inverse, pivot);
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++)
        rest[style] = at_rest(first, style);
    pn_style_matrix(rest, false, was);
    guint index = pn_list_find_id(&draft->layers.any, first->layer->node.id);
    for (int axis = 0; axis < 2; axis++) {
        PnStyle style = PN_STYLE_PIVOT_X + axis;
        rest[style] = pn_coordinate_clamp(round(2 * pivot[axis]) / (axis == 0 && first->art.mirrored ? -2 : 2));
        if (first->still && first->layer->parts.at[0]->stills.count > 1) {
            PnPart *part = PN_EDIT(((PnLayer *)PN_EDIT(draft->layers, index))->parts, 0);
            ((PnCel *)PN_EDIT(part->stills, pn_list_find_id(&part->stills.any, first->still->node.id)))->style[style] =
                rest[style];
        } else {
            edit_layer(draft, &(Edit){first->layer, .style = style, .value = rest[style]});
        }
        edit_cels(draft, &(PnEditScope){scope->selection, PN_SCOPE_POSE, scope->part},
                  &(Edit){first->layer, .style = style, .value = NAN});
    }
    pn_style_matrix(rest, false, is);
    pn_layer_shift(draft, index, (double[2]){was[4] - is[4], was[5] - is[5]});
}

void pn_style_place_pivot(PnDocument *draft, const PnEditScope *scope, double x, double y)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer old, moved;
    if (pn_layer_seen(before, scope, &old) && old.resolved.jointed)
        pn_joint_set_pivot(draft, scope, x, y);
    if (old.resolved.jointed || !old.resolved.picture)
        return;
    const double *m = old.resolved.matrix, *origin = old.resolved.picture->origin;
    double determinant = m[0] * m[3] - m[1] * m[2];
    if (determinant == 0)
        return;
    double u = (m[3] * (x - m[4]) - m[2] * (y - m[5])) / determinant;
    double v = (m[0] * (y - m[5]) - m[1] * (x - m[4])) / determinant;
    pn_style_set(draft, scope, PN_STYLE_PIVOT_X, sign_of(&old.resolved, PN_STYLE_PIVOT_X) * round(u - origin[0]));
    pn_style_set(draft, scope, PN_STYLE_PIVOT_Y, round(v - origin[1]));
    pn_layer_seen(draft, scope, &moved);
    pn_style_move(draft, scope, pn_hundredths(m[4] - moved.resolved.matrix[4]),
                  pn_hundredths(m[5] - moved.resolved.matrix[5]));
}

static double default_of(PnStyle style)
{
    return pn_style_field(&pn_layer_schema, style)->fallback;
}

bool pn_style_can_reset(const PnDocument *document, const PnEditScope *scope, PnStyle style)
{
    PnSeenLayer seen;
    return pn_layer_seen(document, scope, &seen) &&
           (seen.overridden[style] || (scope->scope == PN_SCOPE_ALL && seen.value[style] != default_of(style)));
}

guint pn_style_reset(PnDocument *draft, const PnEditScope *scope, PnStyle style)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!pn_layer_seen(before, scope, &seen))
        return 0;
    if (scope->scope == PN_SCOPE_ALL && !seen.overridden[style]) {
        pn_style_set(draft, scope, style, default_of(style));
        return 0;
    }
    Edit edit = {seen.resolved.layer, .style = style, .value = NAN};
    edit_cels(draft, scope, &edit);
    return edit.count;
}
