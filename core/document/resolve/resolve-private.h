// What resolve.c and resolve-joints.c share.
#pragma once

#include "core/document/easing.h"
#include "core/document/matrix.h"
#include "core/document/resolve.h"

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

static inline int look_up(GHashTable *names, const char *name)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(names, name)) - 1;
}

static inline PnResolvedAnchor *find_anchor(PnResolver *self, const char *name)
{
    for (guint i = 0; name && i < self->pose.anchor_count; i++)
        if (self->anchors[i].name == name)
            return &self->anchors[i];
    return NULL;
}

/// What is drawn for one part; `cel` and `still` may each be NULL.
typedef struct {
    const PnLayer *layer;
    const PnCel *cel, *still;
    PnFacingArt art;
    const PnPart *part;
} Drawing;

static inline void override_style(double *restrict style, const double *restrict own)
{
    for (int i = 0; i < PN_STYLE_COUNT; i++)
        style[i] = isnan(own[i]) ? style[i] : own[i];
}

/// The style of a layer's first part in the pose in hand, which no partner stands in for.
void pn_resolver_first_style(const PnResolver *self, guint index, PnResolvedCel *first);
/// Places a picture anew, on the joint of the layer that drew it.
/// @param anchor the one that it goes by, which is not that layer's own if it was lent
void pn_resolver_place_on_joint(PnResolver *self, Drawing drawing, const PnResolvedAnchor *anchor, PnResolvedCel *cel);
/// Moves the pose's anchors and boxes with the layers and anchors that they go with.
void pn_resolver_carry_marks(PnResolver *self);
