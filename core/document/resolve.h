// What a pose shows, once inheritance, missing facings, mirroring and anchors are worked out.
// The compiler and the editor both ask here, so they cannot disagree.
//
// A facing in which an action has no art borrows the nearest that has. A mirrored facing shows its source facing
// with x negated, except where it has a picture, order, anchors or boxes of its own. There, a layer that
//   flips  is mirrored whole;
//   stays  moves to the mirrored place, but its picture is not turned over;
//   swaps  is mirrored, and trades with its partner their places in the order, the positions of the anchors that
//          they follow, and the pictures of parts that both have under one name (PN_DEFAULT_PART aside).
//
// A joint's movement is its first part's style, and then its parent's movement. It carries the layer's other parts,
// its children, and the anchors, boxes and pins that name the layer. In a mirrored facing it is the mirror image,
// whatever the layer's rule.
#pragma once

#include "core/document/facing-art.h"
#include "core/document/joints.h"

typedef struct {
    const PnPicture *picture; ///< NULL where the part shows nothing
    /// Takes a pixel corner (u, v) of the picture's rectangle to picture space:
    /// x = m[0] u + m[2] v + m[4], y = m[1] u + m[3] v + m[5].
    double matrix[6];
    double alpha;
    guint32 tint; ///< 0xRRGGBB

    // Where that came from, for editing. Set even where nothing shows.
    const PnLayer *layer; ///< the partner, if it has lent its picture
    const PnCel *cel;     ///< NULL if the pose has none
    const PnCel *still;   ///< NULL if none is shown
    PnFacingArt art;
    double style[PN_STYLE_COUNT];
    guint eased;  ///< the values that are in-betweens, as bits
    bool jointed; ///< its layer has a parent or a child
} PnResolvedCel;

/// Whether a value is the pose's, as an override or an in-between, and not the layer's or the still's.
static inline bool pn_resolved_cel_sets(const PnResolvedCel *cel, PnStyle style)
{
    return cel->eased >> style & 1 || (cel->cel && !isnan(cel->cel->style[style]));
}

typedef struct {
    const char *name;
    double x, y;
    const PnAnchor *anchor; ///< that gave the position; after a swap, the partner's
} PnResolvedAnchor;

typedef struct {
    const PnBox *box; ///< for its name, kind and damage
    double x, y, width, height;
} PnResolvedBox;

typedef struct {
    PnFacingArt art;
    const guint *order;        ///< every layer's index, back to front
    const PnResolvedCel *cels; ///< one for each part, layer by layer; those of hidden layers show nothing
    const PnResolvedAnchor *anchors;
    guint anchor_count;
    const PnResolvedBox *boxes;
    guint box_count;
    PnFacingArt anchor_art, box_art;
} PnResolvedPose;

/// How a layer moves in one pose, whether or not it has a parent or shows anything. All of it is as seen.
typedef struct {
    double matrix[6];    ///< takes a point of the layer at rest to picture space
    double carrier[6];   ///< its parent's `matrix`
    double pivot[2];     ///< in picture space
    PnResolvedCel first; ///< where the movement is read from; only what is there for editing is set
} PnResolvedJoint;

/// Resolves the poses of one document, which must outlive it. Fastest when asked action by action.
typedef struct PnResolver PnResolver;
PnResolver *pn_resolver_new(const PnDocument *document);
void pn_resolver_free(PnResolver *resolver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnResolver, pn_resolver_free)

/// The index in PnResolvedPose.cels of a layer's first part; for `layer` = the layer count, the number of cels.
guint pn_resolver_first_part(const PnResolver *resolver, guint layer);
/// Valid until the next call.
const PnResolvedPose *pn_resolver_pose(PnResolver *resolver, const PnAction *action, guint frame, int facing);
const PnJoints *pn_resolver_joints(const PnResolver *resolver);
/// A layer's movement in the pose last resolved.
const PnResolvedJoint *pn_resolver_joint(PnResolver *resolver, guint layer);
/// The map that takes what names a layer, or NULL, to picture space in that pose.
const double *pn_resolver_carrier(PnResolver *resolver, const char *layer);
/// Where a pin of that pose is seen.
void pn_resolver_pin(PnResolver *resolver, const PnFoot *pin, double at[2]);
