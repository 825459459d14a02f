#include "core/document/resolve/resolve-private.h"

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

void pn_resolver_first_style(const PnResolver *self, guint index, PnResolvedCel *first)
{
    const PnLayer *layer = self->document->layers.at[index];
    inherit(self,
            layer->parts.count ? find_drawing(self, self->stand_in, index, 0, false)
                               : (Drawing){layer, .art = self->stand_in.art},
            first);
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
    pn_resolver_carry_marks(self);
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
                pn_resolver_place_on_joint(self, drawing, followed, cel);
        }
    }
    return &self->pose;
}
