// How layers move in the pose in hand, and what they carry.
#include "core/document/resolve/resolve-private.h"

const PnJoints *pn_resolver_joints(const PnResolver *self)
{
    return &self->tree;
}

const double *pn_resolver_carrier(PnResolver *self, const char *layer)
{
    static const double identity[6] = {1, 0, 0, 1, 0, 0};
    int index = layer ? look_up(self->layer_names, layer) : -1;
    return index < 0 ? identity : pn_resolver_joint(self, index)->matrix;
}

void pn_resolver_pin(PnResolver *self, const PnFoot *pin, double at[2])
{
    at[0] = self->pose.art.mirrored ? 0 - pin->at[0] : pin->at[0];
    at[1] = pin->at[1];
    pn_matrix_apply(pn_resolver_carrier(self, pin->layer), at);
}

/// Where an anchor is on its layer at rest, as seen.
static void anchor_at_rest(const PnResolver *self, const PnResolvedAnchor *anchor, double at[2])
{
    at[0] = self->pose.anchor_art.mirrored ? 0 - anchor->anchor->at[0] : anchor->anchor->at[0];
    at[1] = anchor->anchor->at[1];
}

/// What following an anchor adds to a layer. One with a parent is carried by that, and so not by the anchor's layer.
static void follow(PnResolver *self, guint layer, const PnResolvedAnchor *anchor, double by[2])
{
    by[0] = by[1] = 0;
    if (anchor)
        anchor_at_rest(self, anchor, by);
    if (anchor && self->tree.parent[layer] < 0)
        pn_matrix_apply(pn_resolver_carrier(self, anchor->anchor->layer), by);
}

const PnResolvedJoint *pn_resolver_joint(PnResolver *self, guint index)
{
    PnResolvedJoint *joint = &self->joints[index];
    if (self->joint_known[index])
        return joint;
    // A layer may follow an anchor that it carries itself, and then meets this identity.
    self->joint_known[index] = true;
    *joint = (PnResolvedJoint){.matrix = {1, 0, 0, 1}, .carrier = {1, 0, 0, 1}};
    const PnLayer *layer = self->document->layers.at[index];
    PnResolvedCel *first = &joint->first;
    pn_resolver_first_style(self, index, first);
    first->jointed = pn_joints_has(&self->tree, (int)index);
    double m[6], by[2];
    pn_style_matrix(first->style, first->art.mirrored, m);
    follow(self, index, find_anchor(self, layer->follows), by);
    m[4] += by[0];
    m[5] += by[1];
    if (self->tree.parent[index] >= 0)
        memcpy(joint->carrier, pn_resolver_joint(self, self->tree.parent[index])->matrix, sizeof m);
    pn_matrix_then(m, joint->carrier);
    memcpy(joint->matrix, m, sizeof m);
    joint->pivot[0] = first->style[PN_STYLE_PIVOT_X] * (first->art.mirrored ? -1 : 1);
    joint->pivot[1] = first->style[PN_STYLE_PIVOT_Y];
    pn_matrix_apply(m, joint->pivot);
    return joint;
}

/// Moves a part's picture by as much as its own style differs from that of the layer's first part at rest. A value
/// that the first part sets for the pose is the joint's, and is not applied twice.
static void fit_to_first_part(const PnResolver *self, guint layer, Drawing drawing, PnResolvedCel *cel)
{
    const PnResolvedCel *first = &self->joints[layer].first;
    double rest[PN_STYLE_COUNT], own[PN_STYLE_COUNT], m[6];
    memcpy(rest, drawing.layer->style, sizeof rest);
    if (first->still)
        override_style(rest, first->still->style);
    memcpy(own, rest, sizeof own);
    if (drawing.still)
        override_style(own, drawing.still->style);
    bool differs = cel->art.mirrored != first->art.mirrored;
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++) {
        if (pn_resolved_cel_sets(cel, style) && !pn_resolved_cel_sets(first, style))
            own[style] = cel->style[style];
        differs |= own[style] != rest[style];
    }
    if (!differs)
        return;
    pn_style_matrix(own, cel->art.mirrored, m);
    pn_matrix_then(cel->matrix, m);
    pn_style_matrix(rest, first->art.mirrored, m);
    pn_matrix_invert(m, m);
    pn_matrix_then(cel->matrix, m);
}

void pn_resolver_place_on_joint(PnResolver *self, Drawing drawing, const PnResolvedAnchor *anchor, PnResolvedCel *cel)
{
    guint layer = look_up(self->layer_names, drawing.layer->name);
    const PnResolvedJoint *joint = pn_resolver_joint(self, layer);
    const PnPicture *picture = cel->picture;
    bool flips = cel->art.mirrored && drawing.layer->mirror != PN_MIRROR_STAY;
    double left = !cel->art.mirrored ? -picture->origin[0] : picture->origin[0] - (flips ? 0 : picture->size[0]);
    memcpy(cel->matrix, (double[6]){flips ? -1 : 1, 0, 0, 1, left, -picture->origin[1]}, sizeof cel->matrix);
    cel->matrix[4] += cel->art.mirrored ? -drawing.part->offset[0] : drawing.part->offset[0];
    cel->matrix[5] += drawing.part->offset[1];
    fit_to_first_part(self, layer, drawing, cel);
    pn_matrix_then(cel->matrix, joint->matrix);
    double usual[2], by[2];
    follow(self, layer, find_anchor(self, drawing.layer->follows), usual);
    follow(self, layer, anchor, by);
    by[0] -= usual[0];
    by[1] -= usual[1];
    pn_matrix_apply_to_distance(joint->carrier, by);
    cel->matrix[4] += by[0];
    cel->matrix[5] += by[1];
}

/// A box stays upright, so one on a turned layer is the smallest that holds it.
static void carry_box(PnResolvedBox *box, const double m[6])
{
    double middle[2] = {box->x + box->width / 2, box->y + box->height / 2};
    pn_matrix_apply(m, middle);
    double width = fabs(m[0]) * box->width + fabs(m[2]) * box->height;
    double height = fabs(m[1]) * box->width + fabs(m[3]) * box->height;
    *box = (PnResolvedBox){box->box, middle[0] - width / 2, middle[1] - height / 2, width, height};
}

void pn_resolver_carry_marks(PnResolver *self)
{
    for (PnResolvedAnchor *anchor = self->anchors; anchor < self->anchors + self->pose.anchor_count; anchor++) {
        if (!anchor->anchor->layer)
            continue;
        double at[2] = {anchor->x, anchor->y};
        pn_matrix_apply(pn_resolver_carrier(self, anchor->anchor->layer), at);
        anchor->x = at[0];
        anchor->y = at[1];
    }
    for (PnResolvedBox *box = self->boxes; box < self->boxes + self->pose.box_count; box++) {
        const PnResolvedAnchor *anchor = find_anchor(self, box->box->follows);
        if (anchor) {
            box->x += anchor->x;
            box->y += anchor->y;
        } else if (box->box->layer && !box->box->follows) {
            carry_box(box, pn_resolver_carrier(self, box->box->layer));
        }
    }
}
