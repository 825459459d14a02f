#include "core/document/resolve.h"

#include "core/document/easing.h"
#include "core/document/matrix.h"

typedef struct {
    guint first_part;
    int partner;       ///< the layer that it swaps with, or -1
    GHashTable *parts; ///< name -> index in the layer + 1
} LayerInfo;

/// A part, by the names that a cel gives it.
typedef struct {
    const char *layer, *part;
    int index; ///< among all the layers' parts, or -1
} PartName;

struct PnResolver {
    const PnDocument *document;
    GHashTable *layer_names; ///< name -> index + 1
    LayerInfo layers[PN_MAX_LAYERS + 1];
    guint layer_count;
    PnJoints tree;

    const PnAction *action; ///< that `stand_ins` are for
    guint64 drawn, known;
    PnStandIn stand_ins[PN_MAX_FACINGS];
    PnEasing *easing;

    PartName *recent;              ///< by place in a pose's list of cels: most poses list theirs as the last one did
    const PnCel **borrowed, **own; ///< by part, for the pose in hand
    guint order[PN_MAX_LAYERS];
    PnResolvedCel *cels;
    PnResolvedAnchor anchors[PN_MAX_MARKS];
    PnResolvedBox boxes[PN_MAX_MARKS];
    PnResolvedPose pose;
    PnStandIn stand_in;
    guint frame;
    PnResolvedJoint *joints; ///< by layer, each worked out when first needed
    bool joint_known[PN_MAX_LAYERS];
};

static int look_up(GHashTable *names, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(names, name)) - 1;
}

PnResolver *pn_resolver_new(const PnDocument *document)
{
    PnResolver *self = g_new0(PnResolver, 1);
    self->document = document;
    self->layer_count = MIN(document->layers.count, PN_MAX_LAYERS);
    self->layer_names = pn_list_index(&(PnList){document->layers.any.at, self->layer_count});
    for (guint i = 0; i < self->layer_count; i++) {
        const PnList *parts = &document->layers.at[i]->parts.any;
        self->layers[i].partner = -1;
        self->layers[i].parts = pn_list_index(parts);
        self->layers[i + 1].first_part = self->layers[i].first_part + parts->count;
    }
    for (int i = 0; i < (int)self->layer_count; i++) {
        const PnLayer *layer = document->layers.at[i];
        int partner = layer->mirror == PN_MIRROR_SWAP ? look_up(self->layer_names, layer->partner) : -1;
        if (partner >= 0 && partner != i && self->layers[i].partner < 0 && self->layers[partner].partner < 0) {
            self->layers[i].partner = partner;
            self->layers[partner].partner = i;
        }
    }
    pn_joints_find(document, &self->tree);
    self->joints = g_new(PnResolvedJoint, self->layer_count + 1);
    guint part_count = self->layers[self->layer_count].first_part;
    self->recent = g_new0(PartName, part_count + 1);
    self->borrowed = g_new(const PnCel *, part_count + 1);
    self->own = g_new(const PnCel *, part_count + 1);
    self->cels = g_new(PnResolvedCel, part_count + 1);
    self->pose =
        (PnResolvedPose){.order = self->order, .cels = self->cels, .anchors = self->anchors, .boxes = self->boxes};
    return self;
}

void pn_resolver_free(PnResolver *self)
{
    for (guint i = 0; i < self->layer_count; i++)
        g_hash_table_unref(self->layers[i].parts);
    g_hash_table_unref(self->layer_names);
    pn_easing_free(self->easing);
    g_free(self->joints);
    g_free(self->recent);
    g_free(self->borrowed);
    g_free(self->own);
    g_free(self->cels);
    g_free(self);
}

guint pn_resolver_first_part(const PnResolver *self, guint layer)
{
    return self->layers[MIN(layer, self->layer_count)].first_part;
}

/// Puts the named layers, in that order, into the places that they hold now.
static void apply_order(PnResolver *self, const PnNames *names)
{
    bool named[PN_MAX_LAYERS] = {false};
    guint sequence[PN_MAX_LAYERS], count = 0;
    PN_EACH(PnName, name, *names) {
        int layer = look_up(self->layer_names, name->name);
        if (layer >= 0 && !named[layer]) {
            named[layer] = true;
            sequence[count++] = layer;
        }
    }
    for (guint place = 0, next = 0; next < count; place++)
        if (named[self->order[place]])
            self->order[place] = sequence[next++];
}

static void apply_orders(PnResolver *self, int facing, const PnPose *pose)
{
    PN_EACH(PnOrder, order, self->document->orders)
        if (order->facing == facing)
            apply_order(self, &order->layers);
    if (pose && pose->order.count > 0)
        apply_order(self, &pose->order);
}

static void resolve_order(PnResolver *self, PnStandIn stand_in, const PnPose *borrowed, const PnPose *own)
{
    for (guint i = 0; i < self->layer_count; i++)
        self->order[i] = i;
    apply_orders(self, stand_in.art.facing, borrowed);
    if (!stand_in.art.mirrored)
        return;
    for (guint i = 0; i < self->layer_count; i++)
        if (self->layers[self->order[i]].partner >= 0)
            self->order[i] = self->layers[self->order[i]].partner;
    apply_orders(self, stand_in.shown, own);
}

static PnResolvedAnchor *find_anchor(PnResolver *self, const char *name)
{
    for (guint i = 0; name && i < self->pose.anchor_count; i++)
        if (self->anchors[i].name == name)
            return &self->anchors[i];
    return NULL;
}

static void resolve_anchors(PnResolver *self, const PnPose *pose, bool mirrored)
{
    self->pose.anchor_count = pose ? MIN(pose->anchors.count, PN_MAX_MARKS) : 0;
    for (guint i = 0; i < self->pose.anchor_count; i++) {
        const PnAnchor *anchor = pose->anchors.at[i];
        self->anchors[i] =
            (PnResolvedAnchor){anchor->name, mirrored ? 0 - anchor->at[0] : anchor->at[0], anchor->at[1], anchor};
    }
    if (!mirrored)
        return;
    bool traded[PN_MAX_MARKS] = {false};
    for (int i = 0; i < (int)self->layer_count; i++) {
        if (self->layers[i].partner < i)
            continue;
        PnResolvedAnchor *a = find_anchor(self, self->document->layers.at[i]->follows);
        PnResolvedAnchor *b = find_anchor(self, self->document->layers.at[self->layers[i].partner]->follows);
        if (a && b && !traded[a - self->anchors] && !traded[b - self->anchors]) {
            PnResolvedAnchor first = *a;
            *a = (PnResolvedAnchor){a->name, b->x, b->y, b->anchor};
            *b = (PnResolvedAnchor){b->name, first.x, first.y, first.anchor};
            traded[a - self->anchors] = traded[b - self->anchors] = true;
        }
    }
}

static void resolve_boxes(PnResolver *self, const PnPose *pose, bool mirrored)
{
    self->pose.box_count = pose ? MIN(pose->boxes.count, PN_MAX_MARKS) : 0;
    for (guint i = 0; i < self->pose.box_count; i++) {
        const PnBox *box = pose->boxes.at[i];
        double x = mirrored ? 0 - box->at[0] - box->size[0] : box->at[0];
        self->boxes[i] = (PnResolvedBox){box, x, box->at[1], box->size[0], box->size[1]};
    }
}

static int find_part(const PnResolver *self, const PnCel *cel)
{
    int layer = look_up(self->layer_names, cel->layer);
    int part = layer < 0 ? -1 : look_up(self->layers[layer].parts, cel->part);
    return part < 0 ? -1 : (int)self->layers[layer].first_part + part;
}

static void index_cels(PnResolver *self, const PnPose *pose, const PnCel **by_part)
{
    guint part_count = self->layers[self->layer_count].first_part;
    memset(by_part, 0, part_count * sizeof(PnCel *));
    for (guint i = 0; pose && i < pose->cels.count; i++) {
        const PnCel *cel = pose->cels.at[i];
        PartName *name = &self->recent[MIN(i, part_count)];
        if (!name->layer || name->layer != cel->layer || name->part != cel->part)
            *name = (PartName){cel->layer, cel->part, find_part(self, cel)};
        if (name->index >= 0)
            by_part[name->index] = cel;
    }
}

/// What is drawn for one part; `cel` and `still` may each be NULL.
typedef struct {
    const PnLayer *layer;
    const PnCel *cel, *still;
    PnFacingArt art;
    const PnPart *part;
} Drawing;

static void override_style(double *restrict style, const double *restrict own)
{
    for (int i = 0; i < PN_STYLE_COUNT; i++)
        style[i] = isnan(own[i]) ? style[i] : own[i];
}

static void inherit(const PnResolver *self, Drawing drawing, PnResolvedCel *result)
{
    result->layer = drawing.layer;
    result->cel = drawing.cel;
    result->still = drawing.still;
    result->art = drawing.art;
    memcpy(result->style, drawing.layer->style, sizeof result->style);
    if (drawing.still)
        override_style(result->style, drawing.still->style);
    if (drawing.cel)
        override_style(result->style, drawing.cel->style);
    PnTrackName track = {drawing.layer->name, drawing.part ? drawing.part->name : NULL, drawing.art.facing};
    result->eased = self->easing ? pn_easing_apply(self->easing, track, self->frame, result->style, NULL) : 0;
}

static void place(PnResolvedCel *result, const PnPicture *picture, const double *offset, const PnResolvedAnchor *anchor)
{
    const double *style = result->style;
    result->picture = picture;
    result->alpha = style[PN_STYLE_ALPHA];
    result->tint = (guint32)style[PN_STYLE_TINT];
    double *m = result->matrix, corner[2] = {-picture->origin[0], -picture->origin[1]};
    pn_style_matrix(style, false, m);
    pn_matrix_apply(m, corner);
    memcpy(m + 4, corner, sizeof corner);
    if (result->art.mirrored && result->layer->mirror == PN_MIRROR_STAY) {
        m[4] -= picture->size[0] - 2 * picture->origin[0] + 2 * style[PN_STYLE_OFFSET_X];
    } else if (result->art.mirrored) {
        m[0] = -m[0];
        m[2] = -m[2];
        m[4] = -m[4];
    }
    m[4] += (anchor ? anchor->x : 0) + (result->art.mirrored ? -offset[0] : offset[0]);
    m[5] += (anchor ? anchor->y : 0) + offset[1];
}

static bool has_picture(const PnCel *cel)
{
    return cel && cel->picture.source;
}

static Drawing find_drawing(const PnResolver *self, PnStandIn stand_in, guint layer_index, guint part_index, bool swaps)
{
    const PnLayer *layer = self->document->layers.at[layer_index];
    const PnPart *part = layer->parts.at[part_index];
    const LayerInfo *info = &self->layers[layer_index];
    if (stand_in.art.mirrored) {
        const PnCel *own = self->own[info->first_part + part_index];
        if (has_picture(own))
            return (Drawing){layer, own, NULL, {stand_in.shown}, part};
        const PnCel *still = pn_part_still(self->document, part, stand_in.shown);
        if (still && still->facing == stand_in.shown && !has_picture(self->borrowed[info->first_part + part_index]))
            return (Drawing){layer, own, still, {stand_in.shown}, part};
        int twin = info->partner < 0 || !swaps ? -1 : look_up(self->layers[info->partner].parts, part->name);
        if (twin >= 0 && g_strcmp0(part->name, PN_DEFAULT_PART) != 0) {
            layer = self->document->layers.at[info->partner];
            info = &self->layers[info->partner];
            part_index = twin;
        }
    }
    const PnCel *cel = self->borrowed[info->first_part + part_index];
    const PnCel *still =
        has_picture(cel) ? NULL : pn_part_still(self->document, layer->parts.at[part_index], stand_in.art.facing);
    return (Drawing){layer, cel, still, stand_in.art, layer->parts.at[part_index]};
}

/// A picture that a partner has lent is placed as the partner placed it, unless their anchors have traded places.
static const PnResolvedAnchor *anchor_for_lent(PnResolver *self, const PnLayer *lender, const PnResolvedAnchor *own)
{
    const PnResolvedAnchor *lenders = find_anchor(self, lender->follows);
    return own && lenders ? own : lenders;
}

// Joints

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

static Drawing first_drawing(const PnResolver *self, guint layer)
{
    const PnLayer *node = self->document->layers.at[layer];
    return node->parts.count ? find_drawing(self, self->stand_in, layer, 0, false)
                             : (Drawing){node, .art = self->stand_in.art};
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
    inherit(self, first_drawing(self, index), first);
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

/// Places a picture anew, on the joint of the layer that drew it.
/// @param anchor the one that it goes by, which is not that layer's own if it was lent
static void place_on_joint(PnResolver *self, Drawing drawing, const PnResolvedAnchor *anchor, PnResolvedCel *cel)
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

static void carry_marks(PnResolver *self)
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

static PnStandIn stand_in_for(PnResolver *self, const PnAction *action, int facing)
{
    if (self->action != action) {
        self->action = action;
        self->drawn = pn_action_drawn_facings(action);
        self->known = 0;
        pn_easing_free(self->easing);
        self->easing = pn_easing_new(action);
    }
    if (!(self->known >> facing & 1))
        self->stand_ins[facing] = pn_facing_stand_in(self->document, self->drawn, facing);
    self->known |= (guint64)1 << facing;
    return self->stand_ins[facing];
}

/// Poses are mostly asked for in order, and a large document does not fit in the cache.
G_ALWAYS_INLINE static inline void prefetch_cels(const PnPose *pose)
{
    enum { CACHE_LINE = 64 };
    for (guint i = 0; pose && i < pose->cels.count; i++)
        for (gsize offset = 0; offset < sizeof(PnCel); offset += CACHE_LINE)
            __builtin_prefetch((const char *)pose->cels.at[i] + offset);
}

const PnResolvedPose *pn_resolver_pose(PnResolver *self, const PnAction *action, guint frame_index, int facing)
{
    PnStandIn stand_in = stand_in_for(self, action, facing);
    const PnFrame *frame = frame_index < action->frames.count ? action->frames.at[frame_index] : NULL;
    const PnPose *borrowed = frame ? pn_frame_pose(frame, stand_in.art.facing) : NULL;
    const PnPose *own = frame && stand_in.art.mirrored ? pn_frame_pose(frame, stand_in.shown) : NULL;
    self->pose.art = stand_in.art;
    self->stand_in = stand_in;
    self->frame = frame_index;
    memset(self->joint_known, 0, self->layer_count * sizeof(bool));

    resolve_order(self, stand_in, borrowed, own);
    bool own_anchors = own && own->anchors.count > 0, own_boxes = own && own->boxes.count > 0;
    self->pose.anchor_art = own_anchors ? (PnFacingArt){stand_in.shown} : stand_in.art;
    self->pose.box_art = own_boxes ? (PnFacingArt){stand_in.shown} : stand_in.art;
    resolve_anchors(self, own_anchors ? own : borrowed, self->pose.anchor_art.mirrored);
    resolve_boxes(self, own_boxes ? own : borrowed, self->pose.box_art.mirrored);
    index_cels(self, borrowed, self->borrowed);
    if (stand_in.art.mirrored)
        index_cels(self, own, self->own);
    carry_marks(self);
    bool is_last = facing + 1 == self->document->facing_count;
    if (frame_index + is_last < action->frames.count)
        prefetch_cels(pn_frame_pose(action->frames.at[frame_index + is_last], is_last ? 0 : facing + 1));

    for (guint i = 0; i < self->layer_count; i++) {
        const PnLayer *layer = self->document->layers.at[i];
        const PnResolvedAnchor *anchor = find_anchor(self, layer->follows);
        bool jointed = pn_joints_has(&self->tree, (int)i);
        for (guint part = 0; part < layer->parts.count; part++) {
            Drawing drawing = find_drawing(self, stand_in, i, part, true);
            PnResolvedCel *cel = &self->cels[self->layers[i].first_part + part];
            inherit(self, drawing, cel);
            bool lent = drawing.layer != layer;
            cel->jointed = lent ? pn_joints_has(&self->tree, self->layers[i].partner) : jointed;
            if (layer->hidden || !(drawing.still || has_picture(drawing.cel))) {
                memset(cel, 0, offsetof(PnResolvedCel, layer));
                continue;
            }
            const PnResolvedAnchor *followed = lent ? anchor_for_lent(self, drawing.layer, anchor) : anchor;
            place(cel, &(drawing.still ? drawing.still : drawing.cel)->picture, drawing.part->offset, followed);
            if (cel->jointed)
                place_on_joint(self, drawing, followed, cel);
        }
    }
    return &self->pose;
}
