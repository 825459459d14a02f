#include "core/edit/scope.h"

#include "core/edit/facings.h"

int pn_edit_scope_cel_index(const PnEditScope *scope, const PnDocument *document, const PnResolver *resolver)
{
    int layer = pn_list_find_id(&document->layers.any, scope->selection.layer);
    int part = layer >= 0 && scope->part ? pn_list_find(&document->layers.at[layer]->parts.any, scope->part) : -1;
    return part >= 0 ? (int)pn_resolver_first_part(resolver, layer) + part : -1;
}

const PnPose *pn_stored_pose_get(const PnStoredPose *stored)
{
    return pn_frame_pose(stored->draft->actions.at[stored->action]->frames.at[stored->frame], stored->facing);
}

static PnFrame *edit_frame(const PnStoredPose *stored)
{
    PnAction *action = PN_EDIT(stored->draft->actions, stored->action);
    return PN_EDIT(action->frames, stored->frame);
}

PnPose *pn_stored_pose_edit(const PnStoredPose *stored)
{
    return pn_frame_edit_pose(edit_frame(stored), stored->facing);
}

static bool cel_is_empty(const PnCel *cel)
{
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++)
        if (!isnan(cel->style[style]))
            return false;
    return !cel->picture.source && cel->ease == PN_CURVE_NONE && !cel->node.unknown;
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
    const PnEditScope *scope;
    PnResolver *resolver;
    PnKeptFunc kept;
    PnStoredPoseFunc visit;
    void *data;
} Walk;

static void visit_frame(const Walk *walk, const PnAction *before, PnStoredPose stored)
{
    int count = stored.draft->facing_count;
    guint64 visited = 0;
    // The facing on view goes first, so that the pose behind it is edited as the artist sees it.
    for (int turn = 0; turn < (walk->scope->scope >= PN_SCOPE_FACINGS ? count : 1); turn++) {
        stored.seen =
            pn_resolver_pose(walk->resolver, before, stored.frame, (walk->scope->selection.facing + turn) % count);
        stored.facing = walk->kept(stored.seen, walk->data);
        if (stored.facing < 0 || visited & pn_facing_bit(stored.facing))
            continue;
        visited |= pn_facing_bit(stored.facing);
        walk->visit(&stored, walk->data);
        if (pn_stored_pose_get(&stored) != pn_frame_pose(before->frames.at[stored.frame], stored.facing))
            pn_frame_tidy(edit_frame(&stored), stored.facing);
    }
}

void pn_edit_scope_each(PnDocument *draft, const PnEditScope *scope, PnKeptFunc kept, PnStoredPoseFunc visit,
                        void *data)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    Walk walk = {scope, resolver, kept, visit, data};
    PN_EACH(PnAction, action, before->actions) {
        for (guint frame = 0; frame < action->frames.count; frame++)
            if (pn_scope_includes(&scope->selection, scope->scope, action, frame))
                visit_frame(&walk, action, (PnStoredPose){.draft = draft, .action = action_index, .frame = frame});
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

double pn_hundredths(double value)
{
    return round(value * 100) / 100 + 0.0;
}
