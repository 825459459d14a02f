// Edits to how the selected layer is drawn.
//
// Values go in and come out as the artist sees them in the selected facing: where that is mirrored, a larger x is
// still further right and a larger rotation still clockwise.
//
// With PN_SCOPE_ALL an edit changes the layer's own value. Any narrower scope overrides it in cels.
//
// A joint moves as one, so its movement is kept in its first part, whichever is worn. A layer that eases stays eased:
// editing an in-between makes it a key, and the first edit of a value leaves the other keys as they were.
#pragma once

#include "core/edit/scope.h"

/// The selected layer in the selected pose.
typedef struct {
    double value[PN_STYLE_COUNT];
    double rest[PN_STYLE_COUNT];     ///< the layer's or its still's
    bool overridden[PN_STYLE_COUNT]; ///< by the pose's cel
    PnResolvedJoint joint;
    PnResolvedCel resolved; ///< its pointers last as long as the document
} PnSeenLayer;

/// With no pose or no part, gives the layer's own values.
/// @return false if no layer is selected
bool pn_layer_seen(const PnDocument *document, const PnEditScope *scope, PnSeenLayer *seen);

/// Whether a value differs between the frames of the selected action and facing that a scope holds.
bool pn_style_is_mixed(const PnDocument *document, const PnEditScope *scope, PnStyle style);

/// Gives everything in scope one value. With PN_SCOPE_ALL, other poses keep their overrides, and an offset moves
/// them all by the same amount.
void pn_style_set(PnDocument *draft, const PnEditScope *scope, PnStyle style, double value);
/// Moves everything in scope by the same amount, which keeps the differences between poses.
void pn_style_move(PnDocument *draft, const PnEditScope *scope, double dx, double dy);
/// Moves the pivot to a point of picture space, and the offset so that the selected pose stays where it is.
/// For a joint, this is pn_joint_set_pivot.
void pn_style_place_pivot(PnDocument *draft, const PnEditScope *scope, double x, double y);
/// Puts the layer's pivot, in every pose, on the spot of it that the selected pose shows at that point. The figure at
/// rest looks as it did. A part with a still for each facing has a pivot for each.
void pn_joint_set_pivot(PnDocument *draft, const PnEditScope *scope, double x, double y);
/// Adds to a layer's offset, and to every override of it.
void pn_layer_shift(PnDocument *draft, guint layer, const double by[2]);
/// Whether pn_style_reset would change the selected pose.
bool pn_style_can_reset(const PnDocument *document, const PnEditScope *scope, PnStyle style);
/// Drops the overrides in scope. With PN_SCOPE_ALL and none in the selected pose, it is the layer's own value that
/// goes back to its default.
/// @return how many overrides were dropped
guint pn_style_reset(PnDocument *draft, const PnEditScope *scope, PnStyle style);

/// Takes a point of the picture's rectangle to picture space, in place.
void pn_resolved_cel_apply(const PnResolvedCel *cel, double point[2]);
