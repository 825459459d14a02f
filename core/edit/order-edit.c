#include "core/edit/layer-edit.h"

/// A mirrored facing keeps orders of its own; any other shares those of the facing whose art it shows.
static int keeping_facing(const PnDocument *document, PnFacingArt art)
{
    return art.mirrored ? pn_facing_opposite(document, art.facing) : art.facing;
}

static int selected_facing(const PnDocument *document, const PnSelection *selection)
{
    const PnAction *action = pn_selection_action(selection, document);
    return action ? keeping_facing(document, pn_facing_art(document, action, selection->facing)) : selection->facing;
}

static int find_facing_order(const PnDocument *document, int facing)
{
    PN_EACH(PnOrder, order, document->orders)
        if (order->facing == facing)
            return order_index;
    return -1;
}

/// The layers' indices from back to front, leaving out the levels that override this one.
static void find_order(const PnDocument *document, const PnSelection *selection, PnOrderLevel level, guint *order)
{
    for (guint index = 0; index < document->layers.count; index++)
        order[index] = index;
    if (level == PN_ORDER_DEFAULT || !pn_selection_frame(selection, document))
        return;
    g_autoptr(PnDocument) trial = pn_node_copy(document);
    if (level == PN_ORDER_FACING) {
        PnFrame *frame = pn_selection_edit_frame(selection, trial);
        for (guint index = 0; index < frame->poses.count; index++)
            if (frame->poses.at[index]->order.count)
                pn_list_clear(&((PnPose *)PN_EDIT(frame->poses, index))->order.any);
    }
    g_autoptr(PnResolver) resolver = pn_resolver_new(trial);
    memcpy(order, pn_resolver_selected(resolver, trial, selection)->order, document->layers.count * sizeof *order);
}

int pn_order_place(const PnDocument *document, const PnSelection *selection, PnOrderLevel level)
{
    guint order[PN_MAX_LAYERS];
    find_order(document, selection, level, order);
    for (guint place = 0; place < document->layers.count; place++)
        if (document->layers.at[order[place]]->node.id == selection->layer)
            return place;
    return -1;
}

bool pn_order_is_overridden(const PnDocument *document, const PnSelection *selection, PnOrderLevel level)
{
    int facing = selected_facing(document, selection);
    if (level == PN_ORDER_FACING)
        return find_facing_order(document, facing) >= 0;
    const PnFrame *frame = pn_selection_frame(selection, document);
    const PnPose *pose = frame ? pn_frame_pose(frame, facing) : NULL;
    return level == PN_ORDER_POSE && pose && pose->order.count > 0;
}

PnOrderLevel pn_order_level_in_force(const PnDocument *document, const PnSelection *selection)
{
    PnOrderLevel level = PN_ORDER_POSE;
    while (level > PN_ORDER_DEFAULT && !pn_order_is_overridden(document, selection, level))
        level--;
    return level;
}

typedef struct {
    const PnDocument *before;
    PnResolver *resolver; ///< of `before`
    guint layer, place;
} Move;

/// Names the layers that the move leaves out of their inherited places, which is all that an override needs.
static void name_moved(const Move *move, const guint *inherited, const guint *old, PnNames *names)
{
    for (guint place = 0, next = 0; place < move->before->layers.count; place++) {
        if (place != move->place && old[next] == move->layer)
            next++;
        guint layer = place == move->place ? move->layer : old[next++];
        if (layer != inherited[place])
            pn_names_add(names, &pn_layer_name_schema, move->before->layers.at[layer]->name);
    }
}

static int order_kept(const PnResolvedPose *seen, void *data)
{
    const Move *move = data;
    return keeping_facing(move->before, seen->art);
}

static PnEditScope poses_of(const PnEditScope *scope)
{
    return (PnEditScope){scope->selection, scope->scope == PN_SCOPE_ALL ? PN_SCOPE_SELECTION : scope->scope};
}

static void clear_pose_order(const PnStoredPose *stored, void *data G_GNUC_UNUSED)
{
    const PnPose *pose = pn_stored_pose_get(stored);
    if (pose && pose->order.count)
        pn_list_clear(&pn_stored_pose_edit(stored)->order.any);
}

void pn_order_reset(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level)
{
    int index = find_facing_order(draft, selected_facing(draft, &scope->selection));
    PnEditScope poses = poses_of(scope);
    if (level == PN_ORDER_FACING && index >= 0)
        pn_list_remove(&draft->orders.any, index);
    else if (level == PN_ORDER_POSE)
        pn_edit_scope_each(draft, &poses, order_kept, clear_pose_order, &(Move){draft});
}

static void move_in_pose(const PnStoredPose *stored, void *data)
{
    const Move *move = data;
    const PnResolvedPose *old =
        pn_resolver_pose(move->resolver, move->before->actions.at[stored->action], stored->frame, stored->facing);
    name_moved(move, stored->seen->order, old->order, &pn_stored_pose_edit(stored)->order);
}

static void move_in_facing(PnDocument *draft, const PnSelection *selection, const Move *move)
{
    guint old[PN_MAX_LAYERS] = {0}, inherited[PN_MAX_LAYERS] = {0}, index = 0;
    find_order(move->before, selection, PN_ORDER_FACING, old);
    find_order(draft, selection, PN_ORDER_FACING, inherited);
    PnOrder *order = pn_node_new(&pn_order_schema);
    order->facing = selected_facing(draft, selection);
    name_moved(move, inherited, old, &order->layers);
    while (index < draft->orders.count && draft->orders.at[index]->facing < order->facing)
        index++;
    if (order->layers.count)
        pn_list_insert(&draft->orders.any, index, order);
    else
        pn_node_unref(order);
}

void pn_order_move(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level, int place)
{
    int layer = pn_list_find_id(&draft->layers.any, scope->selection.layer);
    if (layer < 0)
        return;
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    Move move = {before, resolver, layer, CLAMP(place, 0, (int)draft->layers.count - 1)};
    PnEditScope poses = poses_of(scope);
    pn_order_reset(draft, scope, level);
    if (level == PN_ORDER_DEFAULT) {
        pn_list_move(&draft->layers.any, layer, move.place);
    } else if (level == PN_ORDER_FACING) {
        move_in_facing(draft, &scope->selection, &move);
    } else {
        pn_edit_scope_each(draft, &poses, order_kept, move_in_pose, &move);
    }
}
