#include "core/edit/style-edit.h"

/// What a stored value is multiplied by to give the one that is seen, and the other way round.
static double sign_of(const PnResolvedCel *cel, PnStyle style)
{
    if (!cel->art.mirrored)
        return 1;
    bool turned_over = cel->layer->mirror != PN_MIRROR_STAY;
    return style == PN_STYLE_OFFSET_X || (turned_over && (style == PN_STYLE_ROTATION || style == PN_STYLE_PIVOT_X)) ? -1
                                                                                                                    : 1;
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
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++) {
        seen->value[style] = sign_of(&seen->resolved, style) * seen->resolved.style[style] + 0.0;
        seen->overridden[style] = seen->resolved.cel && !isnan(seen->resolved.cel->style[style]);
    }
    return true;
}

/// One change to stored values: each becomes `value`, or has it added.
typedef struct {
    const PnLayer *layer;
    const char *part;
    int index;
    PnStyle style;
    double value;
    bool relative;
    guint count; ///< of the cels changed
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

static void edit_stored_cel(const PnStoredPose *stored, void *data)
{
    Edit *edit = data;
    const PnResolvedCel *cel = &stored->seen->cels[edit->index];
    if (isnan(edit->value) && (!cel->cel || isnan(cel->cel->style[edit->style])))
        return;
    pn_pose_edit_cel(pn_stored_pose_edit(stored), edit->layer->name, edit->part)->style[edit->style] =
        edited(edit, cel->style[edit->style]);
    edit->count++;
}

static void edit_cels(PnDocument *draft, const PnEditScope *scope, Edit *edit)
{
    g_autoptr(PnResolver) resolver = pn_resolver_new(draft);
    edit->index = pn_edit_scope_cel_index(scope, draft, resolver);
    edit->part = scope->part;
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

static void shift(PnDocument *draft, const PnEditScope *scope, const PnSeenLayer *seen, PnStyle style, double amount)
{
    Edit edit = {seen->resolved.layer, .style = style, .value = sign_of(&seen->resolved, style) * amount,
                 .relative = true};
    if (amount == 0)
        return;
    if (scope->scope != PN_SCOPE_ALL) {
        edit_cels(draft, scope, &edit);
        return;
    }
    edit_layer(draft, &edit);
    for (guint action = 0; action < draft->actions.count; action++)
        for (guint frame = 0; frame < draft->actions.at[action]->frames.count; frame++)
            shift_frame_overrides(draft, action, frame, &edit);
}

// Each edit below looks at a copy of the draft, whose nodes stay put while the draft's are replaced.

void pn_style_move(PnDocument *draft, const PnEditScope *scope, double dx, double dy)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer seen;
    if (!pn_layer_seen(before, scope, &seen))
        return;
    shift(draft, scope, &seen, PN_STYLE_OFFSET_X, dx);
    shift(draft, scope, &seen, PN_STYLE_OFFSET_Y, dy);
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
    const double *m = cel->matrix;
    double u = point[0], v = point[1];
    point[0] = m[0] * u + m[2] * v + m[4];
    point[1] = m[1] * u + m[3] * v + m[5];
}

static double to_hundredths(double value)
{
    return round(value * 100) / 100;
}

void pn_style_place_pivot(PnDocument *draft, const PnEditScope *scope, double x, double y)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    PnSeenLayer old, moved;
    if (!pn_layer_seen(before, scope, &old) || !old.resolved.picture)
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
    pn_style_move(draft, scope, to_hundredths(m[4] - moved.resolved.matrix[4]),
                  to_hundredths(m[5] - moved.resolved.matrix[5]));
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
