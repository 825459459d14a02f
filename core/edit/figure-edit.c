#include "core/edit/facings.h"
#include "core/edit/layer-edit.h"

typedef struct {
    const PnDocument *before;
    const bool *stays;
    double by[2];        ///< in a facing that is not mirrored
    PnResolver *old;     ///< of `before`
    PnResolver *carried; ///< of the document once its layers' own offsets have moved
    bool whole_action;
} Move;

static void move_point(double point[2], const double by[2])
{
    for (int axis = 0; axis < 2; axis++)
        if (!isnan(point[axis]))
            point[axis] = pn_coordinate_clamp(point[axis] + by[axis]);
}

static void move_layer(PnLayer *layer, const double by[2])
{
    move_point(&layer->style[PN_STYLE_OFFSET_X], by);
    for (guint part_index = 0; part_index < layer->parts.count; part_index++) {
        PnPart *part = PN_EDIT(layer->parts, part_index);
        for (guint index = 0; index < part->stills.count; index++)
            move_point(&((PnCel *)PN_EDIT(part->stills, index))->style[PN_STYLE_OFFSET_X], by);
    }
}

static void move_marks(const PnStoredPose *stored, const double by[2])
{
    const PnPose *kept = pn_stored_pose_get(stored);
    if (!kept || kept->anchors.count + kept->boxes.count + kept->feet.count == 0)
        return;
    PnPose *pose = pn_stored_pose_edit(stored);
    // What a layer or an anchor carries goes along with that.
    PN_EACH(PnAnchor, anchor, pose->anchors)
        if (!anchor->layer) {
            PnAnchor *moved = PN_EDIT(pose->anchors, anchor_index);
            move_point(moved->at, by);
            move_point(moved->tracked, by);
        }
    PN_EACH(PnBox, box, pose->boxes)
        if (!box->layer && !box->follows)
            move_point(((PnBox *)PN_EDIT(pose->boxes, box_index))->at, by);
    PN_EACH(PnFoot, foot, pose->feet)
        if (!foot->layer)
            move_point(((PnFoot *)PN_EDIT(pose->feet, foot_index))->at, by);
}

static bool rides_anchor(const PnLayer *layer, const PnResolvedPose *pose)
{
    for (guint index = 0; index < pose->anchor_count; index++)
        if (pose->anchors[index].name == layer->follows)
            return true;
    return false;
}

/// Overrides an offset only where its layer's has not carried it to the right place.
static void move_cels(const Move *move, const PnStoredPose *stored, const PnResolvedPose *carried, const double by[2])
{
    PN_EACH(PnLayer, layer, move->before->layers) {
        if (move->stays[layer_index] || layer->parent || rides_anchor(layer, stored->seen))
            continue;
        PN_EACH(PnPart, part, layer->parts) {
            guint index = pn_resolver_first_part(move->old, layer_index) + part_index;
            const PnResolvedCel *cel = &stored->seen->cels[index];
            if (cel->art.facing != stored->facing || (cel->jointed ? part_index > 0 : !cel->cel && !part->stills.count))
                continue;
            for (int axis = 0; axis < 2; axis++) {
                PnStyle style = PN_STYLE_OFFSET_X + axis;
                double wanted = pn_coordinate_clamp(cel->style[style] + by[axis]);
                bool follows_keys = move->whole_action && cel->eased >> style & 1;
                if (wanted != carried->cels[index].style[style] && !follows_keys)
                    pn_pose_edit_cel(pn_stored_pose_edit(stored), layer->name, part->name)->style[style] = wanted;
            }
        }
    }
}

/// The facings whose stored poses show with the selected one's art, or with any.
static guint64 facings_in_scope(const PnDocument *document, const PnAction *action, int selected, PnScope scope)
{
    guint64 drawn = pn_action_drawn_facings(action), facings = 0;
    int source = pn_facing_stand_in(document, drawn, selected).art.facing;
    for (int facing = 0; facing < document->facing_count; facing++) {
        PnStandIn stand_in = pn_facing_stand_in(document, drawn, facing);
        if (stand_in.shown == facing && (scope >= PN_SCOPE_FACINGS || stand_in.art.facing == source))
            facings |= pn_facing_bit(facing);
    }
    return facings;
}

static void move_frame(const Move *move, PnStoredPose stored, guint64 facings)
{
    const PnAction *action = move->before->actions.at[stored.action];
    for (stored.facing = 0; stored.facing < move->before->facing_count; stored.facing++) {
        if (!(facings & pn_facing_bit(stored.facing)))
            continue;
        stored.seen = pn_resolver_pose(move->old, action, stored.frame, stored.facing);
        double by[2] = {stored.seen->art.mirrored ? -move->by[0] : move->by[0], move->by[1]};
        move_cels(move, &stored, pn_resolver_pose(move->carried, action, stored.frame, stored.facing), by);
        move_marks(&stored, by);
    }
}

void pn_figure_move(PnDocument *draft, const PnSelection *selection, PnScope scope, const bool *stays,
                    const double by[2])
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    const PnAction *selected = pn_selection_action(selection, before);
    if (!selected)
        return;
    double stored[2] = {pn_facing_art(before, selected, selection->facing).mirrored ? -by[0] : by[0], by[1]};
    PN_EACH(PnLayer, layer, before->layers)
        if (scope == PN_SCOPE_ALL && !stays[layer_index] && !layer->follows && !layer->parent)
            move_layer(PN_EDIT(draft->layers, layer_index), stored);

    g_autoptr(PnDocument) between = pn_node_copy(draft);
    g_autoptr(PnResolver) old = pn_resolver_new(before);
    g_autoptr(PnResolver) carried = pn_resolver_new(between);
    Move move = {before, stays, {stored[0], stored[1]}, old, carried, scope >= PN_SCOPE_ACTION};
    PN_EACH(PnAction, action, before->actions) {
        guint64 facings = facings_in_scope(before, action, selection->facing, scope);
        for (guint frame = 0; frame < action->frames.count; frame++)
            if (pn_scope_includes(selection, scope, action, frame))
                move_frame(&move, (PnStoredPose){.draft = draft, .action = action_index, .frame = frame}, facings);
    }
}
