#include "core/edit/lanes.h"

#include "core/document/inputs.h"
#include "core/document/resolve.h"
#include "core/edit/moves.h"

bool pn_lane_equal(PnLane a, PnLane b)
{
    return a.kind == b.kind && a.name == b.name && a.input == b.input && a.property == b.property;
}

/// The list in which a frame keeps a kind of lane; hit boxes are in its poses.
static PnList *list_of(const PnFrame *frame, PnLaneKind kind)
{
    return (PnList *)(kind == PN_LANE_EVENT    ? &frame->events.any
                      : kind == PN_LANE_BRANCH ? &frame->branches.any
                      : kind == PN_LANE_TWEEN  ? &frame->tweens.any
                                               : &frame->ignores.any);
}

static PnLane lane_of(PnLaneKind kind, const PnNode *item)
{
    if (kind == PN_LANE_TWEEN)
        return (PnLane){kind, .property = ((const PnStep *)item)->tween};
    return (PnLane){kind, pn_node_name(item), kind == PN_LANE_BRANCH ? pn_branch_input((const PnBranch *)item) : NULL};
}

static int find(PnLane lane, const PnList *list)
{
    for (guint i = 0; i < list->count; i++)
        if (pn_lane_equal(lane, lane_of(lane.kind, list->at[i])))
            return (int)i;
    return -1;
}

static bool is_total_immunity(PnLane lane)
{
    return lane.kind == PN_LANE_IMMUNITY && g_str_equal(lane.name, "*");
}

const void *pn_lane_item(PnLane lane, const PnAction *action, guint frame_index)
{
    const PnFrame *frame = action->frames.at[frame_index];
    if (lane.kind == PN_LANE_HIT)
        return pn_frame_hit_box(frame);
    if (is_total_immunity(lane))
        return frame->ignores_all ? frame : NULL;
    int index = find(lane, list_of(frame, lane.kind));
    if (index >= 0)
        return lane.kind == PN_LANE_IMMUNITY ? frame : list_of(frame, lane.kind)->at[index];
    index = lane.kind == PN_LANE_BRANCH ? find(lane, &action->branches.any) : -1;
    return index < 0 ? NULL : action->branches.at[index];
}

void *pn_lane_edit_item(PnLane lane, PnAction *action, guint frame)
{
    int index = find(lane, list_of(action->frames.at[frame], lane.kind));
    if (index >= 0)
        return pn_node_edit(&list_of(PN_EDIT(action->frames, frame), lane.kind)->at[index]);
    index = lane.kind == PN_LANE_BRANCH ? find(lane, &action->branches.any) : -1;
    return index < 0 ? NULL : PN_EDIT(action->branches, index);
}

static bool has_lane(const GArray *lanes, PnLane lane)
{
    for (guint i = 0; i < lanes->len; i++)
        if (pn_lane_equal(g_array_index(lanes, PnLane, i), lane))
            return true;
    return false;
}

static void add_lane(GArray *lanes, PnLane lane)
{
    if (!has_lane(lanes, lane))
        g_array_append_val(lanes, lane);
}

static int compare_kinds(gconstpointer a, gconstpointer b)
{
    return (int)((const PnLane *)a)->kind - (int)((const PnLane *)b)->kind;
}

void pn_action_lanes(const PnAction *action, GArray *lanes)
{
    PN_EACH(PnFrame, frame, action->frames) {
        if (pn_frame_hit_box(frame))
            add_lane(lanes, (PnLane){PN_LANE_HIT});
        if (frame->ignores_all)
            add_lane(lanes, (PnLane){PN_LANE_IMMUNITY, pn_name("*")});
        for (PnLaneKind kind = PN_LANE_EVENT; kind <= PN_LANE_TWEEN; kind++)
            for (guint i = 0; i < list_of(frame, kind)->count; i++)
                add_lane(lanes, lane_of(kind, list_of(frame, kind)->at[i]));
    }
    PN_EACH(PnBranch, branch, action->branches)
        add_lane(lanes, lane_of(PN_LANE_BRANCH, &branch->node));
    g_array_sort(lanes, compare_kinds);
}

PnLane pn_lane_suggest(const PnDocument *document, const PnAction *action, PnLaneKind kind)
{
    g_autoptr(GArray) lanes = g_array_new(FALSE, FALSE, sizeof(PnLane));
    pn_action_lanes(action, lanes);
    g_autoptr(GPtrArray) names = kind == PN_LANE_IMMUNITY ? pn_document_collision_kinds(document) : g_ptr_array_new();
    if (kind == PN_LANE_BRANCH)
        pn_document_branch_targets(document, names);
    PnLane lane = {kind, kind == PN_LANE_BRANCH || kind == PN_LANE_IMMUNITY ? pn_name("*") : NULL};
    for (guint i = 0; i < names->len; i++)
        if (names->pdata[i] != action->name && !has_lane(lanes, (PnLane){kind, names->pdata[i]}))
            return (PnLane){kind, names->pdata[i]};
    while (kind == PN_LANE_TWEEN && lane.property < PN_TWEEN_Y && has_lane(lanes, lane))
        lane.property++;
    for (guint number = 1; kind == PN_LANE_EVENT && (!lane.name || has_lane(lanes, lane)); number++) {
        g_autofree char *name = number == 1 ? g_strdup("event") : g_strdup_printf("event-%u", number);
        lane.name = pn_name(name);
    }
    return lane;
}

/// The nearest frame that has something in the lane, or -1.
static int nearest_frame(PnLane lane, const PnAction *action, guint frame)
{
    for (guint distance = 1; distance < action->frames.count; distance++) {
        if (distance <= frame && pn_lane_item(lane, action, frame - distance))
            return (int)(frame - distance);
        if (frame + distance < action->frames.count && pn_lane_item(lane, action, frame + distance))
            return (int)(frame + distance);
    }
    return -1;
}

/// A first hit box stands at chest height, a little ahead, in each facing that has art of its own.
static void add_first_hit_boxes(const PnDocument *document, const PnAction *action, PnFrame *frame)
{
    for (int facing = 0; facing < document->facing_count; facing++) {
        if (pn_facing_art(document, action, facing).facing != facing)
            continue;
        double angle = pn_facing_angle(document, facing) * G_PI / 180;
        PnPose *pose = pn_frame_edit_pose(frame, facing);
        PnBox *box = pn_node_new(&pn_box_schema);
        *box = (PnBox){box->node,  pn_list_free_name(&pose->boxes.any, "hit"),
                       PN_BOX_HIT, {round(20 * cos(angle)) - 10, round(10 * sin(angle)) - 36},
                       {20, 20},   .damage = 10};
        pn_list_append(&pose->boxes.any, box);
    }
}

static void add_hit_boxes(const PnDocument *document, PnAction *action, guint frame_index, int model)
{
    PnFrame *frame = PN_EDIT(action->frames, frame_index);
    if (model < 0) {
        add_first_hit_boxes(document, action, frame);
        return;
    }
    PN_EACH(PnPose, pose, action->frames.at[model]->poses)
        PN_EACH(PnBox, box, pose->boxes)
            if (box->kind == PN_BOX_HIT)
                pn_list_append(&pn_frame_edit_pose(frame, pose->facing)->boxes.any, pn_node_duplicate(box));
}

static void remove_hit_boxes(PnFrame *frame)
{
    for (guint i = 0; i < frame->poses.count; i++)
        for (guint k = frame->poses.at[i]->boxes.count; k-- > 0;)
            if (frame->poses.at[i]->boxes.at[k]->kind == PN_BOX_HIT)
                pn_list_remove(&((PnPose *)PN_EDIT(frame->poses, i))->boxes.any, k);
}

static void set_lane(PnLane lane, PnNode *item)
{
    if (lane.kind == PN_LANE_TWEEN)
        ((PnStep *)item)->tween = lane.property;
    else
        pn_field_set_text(item->schema->fields, item, lane.name);
    if (lane.kind == PN_LANE_BRANCH) {
        PnBranch *branch = (PnBranch *)item;
        branch->lifted = branch->lifted ? lane.input : NULL;
        branch->on = branch->lifted ? NULL : lane.input;
        branch->held_for = branch->lifted ? branch->held_for : 0;
    }
}

static void *new_item(PnLane lane)
{
    void *item = pn_node_new(lane.kind == PN_LANE_EVENT    ? &pn_event_schema
                             : lane.kind == PN_LANE_BRANCH ? &pn_branch_schema
                             : lane.kind == PN_LANE_TWEEN  ? &pn_step_schema
                                                           : &pn_name_schema);
    set_lane(lane, item);
    if (lane.kind == PN_LANE_TWEEN) {
        ((PnStep *)item)->to = 0;
        ((PnStep *)item)->duration = 200;
    }
    return item;
}

/// Turns a branch of the whole action into one in each frame.
static void spread_branch(PnLane lane, PnAction *action)
{
    for (int index; (index = find(lane, &action->branches.any)) >= 0; pn_list_remove(&action->branches.any, index))
        for (guint i = 0; i < action->frames.count; i++)
            if (find(lane, &action->frames.at[i]->branches.any) < 0)
                pn_list_append(list_of(PN_EDIT(action->frames, i), lane.kind),
                               pn_node_duplicate(action->branches.at[index]));
}

static void erase(PnLane lane, PnAction *action, guint frame_index)
{
    if (lane.kind == PN_LANE_BRANCH)
        spread_branch(lane, action);
    PnFrame *frame = PN_EDIT(action->frames, frame_index);
    if (lane.kind == PN_LANE_HIT)
        remove_hit_boxes(frame);
    else
        for (int index; (index = find(lane, list_of(frame, lane.kind))) >= 0;)
            pn_list_remove(list_of(frame, lane.kind), index);
}

void pn_lane_paint(PnLane lane, const PnDocument *document, PnAction *action, guint frame, bool on)
{
    if ((pn_lane_item(lane, action, frame) != NULL) == on)
        return;
    int model = on && lane.kind != PN_LANE_IMMUNITY ? nearest_frame(lane, action, frame) : -1;
    if (is_total_immunity(lane)) {
        ((PnFrame *)PN_EDIT(action->frames, frame))->ignores_all = on;
    } else if (!on) {
        erase(lane, action, frame);
    } else if (lane.kind == PN_LANE_HIT) {
        add_hit_boxes(document, action, frame, model);
    } else {
        void *item = model < 0 ? new_item(lane) : pn_node_duplicate(pn_lane_item(lane, action, model));
        pn_list_append(list_of(PN_EDIT(action->frames, frame), lane.kind), item);
    }
}

void pn_lane_change(PnLane lane, PnLane to, const PnDocument *document, PnAction *action)
{
    if (pn_lane_equal(lane, to))
        return;
    for (guint frame = 0; frame < action->frames.count; frame++) {
        if (lane.kind == PN_LANE_IMMUNITY && pn_lane_item(lane, action, frame)) {
            pn_lane_paint(lane, document, action, frame, false);
            pn_lane_paint(to, document, action, frame, true);
        }
        for (PnNode *item; lane.kind != PN_LANE_IMMUNITY && (item = pn_lane_edit_item(lane, action, frame));) {
            if (lane.kind == PN_LANE_BRANCH)
                pn_branch_set_target((PnBranch *)item, document, to.name);
            set_lane(to, item);
        }
    }
}
