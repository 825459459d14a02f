// The boxes and anchors that a mirrored facing has of its own.
#include "core/edit/marker-edit.h"

static PnStandIn stand_in_of(const PnDocument *document, const PnSelection *selection)
{
    const PnAction *action = pn_selection_action(selection, document);
    return pn_facing_stand_in(document, pn_action_drawn_facings(action), selection->facing);
}

PnMarkersOrigin pn_markers_origin(const PnDocument *document, const PnSelection *selection, bool boxes)
{
    const PnFrame *frame = pn_selection_frame(selection, document);
    if (!frame || !stand_in_of(document, selection).art.mirrored)
        return PN_MARKERS_UNMIRRORED;
    const PnPose *own = pn_frame_pose(frame, stand_in_of(document, selection).shown);
    return own && (boxes ? own->boxes.count : own->anchors.count) ? PN_MARKERS_OWN : PN_MARKERS_MIRRORED;
}

static void copy_mirrored(PnPose *pose, const PnResolvedPose *seen, bool boxes)
{
    for (guint i = 0; boxes && seen->box_art.mirrored && i < seen->box_count; i++) {
        PnBox *box = pn_list_append(&pose->boxes.any, pn_node_duplicate(seen->boxes[i].box));
        box->at[0] = pn_coordinate_clamp(-box->at[0] - box->size[0]);
    }
    for (guint i = 0; !boxes && seen->anchor_art.mirrored && i < seen->anchor_count; i++) {
        PnAnchor *anchor = pn_list_append(&pose->anchors.any, pn_node_duplicate(seen->anchors[i].anchor));
        anchor->name = seen->anchors[i].name;
        anchor->at[0] = pn_coordinate_clamp(-anchor->at[0]);
        anchor->tracked[0] = anchor->tracked[1] = NAN;
        anchor->doubtful = false;
    }
}

void pn_markers_set_own(PnDocument *draft, const PnSelection *selection, bool boxes, bool own)
{
    if (pn_markers_origin(draft, selection, boxes) == PN_MARKERS_UNMIRRORED)
        return;
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    g_autoptr(PnResolver) resolver = pn_resolver_new(before);
    int facing = stand_in_of(before, selection).shown;
    PnAction *action = pn_selection_edit_action(selection, draft);
    for (guint i = 0; i < action->frames.count; i++) {
        PnFrame *frame = PN_EDIT(action->frames, i);
        PnPose *pose = pn_frame_edit_pose(frame, facing);
        if (own)
            copy_mirrored(pose, pn_resolver_pose(resolver, pn_selection_action(selection, before), i, facing), boxes);
        else
            pn_list_clear(boxes ? &pose->boxes.any : &pose->anchors.any);
        pn_frame_tidy(frame, facing);
    }
}
