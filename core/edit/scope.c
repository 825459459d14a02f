#include "core/edit/scope.h"

#include "core/edit/facings.h"

int pn_reach_cel_index(const PnReach *reach, const PnDocument *document, const PnResolver *resolver)
{
    int layer = pn_list_find_id(&document->layers.any, reach->selection.layer);
    int part = layer >= 0 && reach->part ? pn_list_find(&document->layers.at[layer]->parts.any, reach->part) : -1;
    return part >= 0 ? (int)pn_resolver_first_part(resolver, layer) + part : -1;
}

const PnPose *pn_reached_pose(const PnReached *reached)
{
    return pn_frame_pose(reached->draft->actions.at[reached->action]->frames.at[reached->frame], reached->facing);
}

static PnFrame *edit_frame(const PnReached *reached)
{
    PnAction *action = PN_EDIT(reached->draft->actions, reached->action);
    return PN_EDIT(action->frames, reached->frame);
}

PnPose *pn_reached_edit(const PnReached *reached)
{
    return pn_frame_edit_pose(edit_frame(reached), reached->facing);
}

static bool cel_is_empty(const PnCel *cel)
{
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++)
        if (!isnan(cel->style[style]))
            return false;
    return !cel->picture.source && !cel->node.unknown;
}

void pn_frame_tidy(PnFrame *frame, int facing)
{
    PN_EACH(PnPose, kept, frame->poses) {
        if (kept->facing != facing)
            continue;
        PnPose *pose = PN_EDIT(frame->poses, kept_index);
        for (guint index = pose->cels.count; index-- > 0;)
            if (cel_is_empty(pose->cels.at[index]))
                pn_list_remove(&pose->cels.any, index);
        if (!pose->cels.count && !pose->order.count && !pose->anchors.count && !pose->boxes.count &&
            !pose->feet.count && !pose->node.unknown)
            pn_list_remove(&frame->poses.any, kept_index);
        return;
    }
}

typedef struct {
    const PnReach *reach;
    PnResolver *resolver;
    PnKeptFunc kept;
    PnReachedFunc visit;
    void *data;
} Walk;

static void visit_frame(const Walk *walk, const PnAction *before, PnReached reached)
{
    int count = reached.draft->facing_count;
    guint64 visited = 0;
    // The facing on view goes first, so that the pose behind it is edited as the artist sees it.
    for (int turn = 0; turn < (walk->reach->scope >= PN_SCOPE_FACINGS ? count : 1); turn++) {
        reached.seen =
            pn_resolver_pose(walk->resolver, before, reached.frame, (walk->reach->selection.facing + turn) % count);
        reached.facing = walk->kept(reached.seen, walk->data);
        if (reached.facing < 0 || visited & pn_facing_bit(reached.facing))
            continue;
        visited |= pn_facing_bit(reached.facing);
        walk->visit(&reached, walk->data);
        if (pn_reached_pose(&reached) != pn_frame_pose(before->frames.at[reached.frame], reached.facing))
            pn_frame_tidy(edit_frame(&reached), reached.facing);
    }
}

void pn_reach_each(PnDocument *draft, const PnReach *reach, PnKeptFunc kept, PnReachedFunc visit, void *data)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    Walk walk = {reach, resolver, kept, visit, data};
    PN_EACH(PnAction, action, before->actions) {
        for (guint frame = 0; frame < action->frames.count; frame++)
            if (pn_scope_reaches(&reach->selection, reach->scope, action, frame))
                visit_frame(&walk, action, (PnReached){.draft = draft, .action = action_index, .frame = frame});
    }
}

const PnResolvedPose *pn_resolver_selected(PnResolver *resolver, const PnDocument *document,
                                           const PnSelection *selection)
{
    if (!pn_selection_frame(selection, document))
        return NULL;
    return pn_resolver_pose(resolver, pn_selection_action(selection, document), selection->frame, selection->facing);
}

double pn_field_clamp(const PnField *field, double value)
{
    double minimum, maximum;
    pn_field_range(field, &minimum, &maximum);
    // Adding zero turns the -0 that mirroring makes into 0.
    return CLAMP(value, minimum, maximum) + 0.0;
}

double pn_coordinate_clamp(double value)
{
    // A number with no range of its own has the range of coordinates.
    return pn_field_clamp(&(const PnField){.kind = PN_FIELD_NUMBER}, value);
}
