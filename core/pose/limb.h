// Arms and legs of two joints: bending one to reach a point, and holding a foot where it is.
// Points are in picture space, as the artist sees the selected pose.
#pragma once

#include "core/edit/scope.h"

/// Indices of layers: upper arm, forearm and hand, say.
typedef struct {
    int upper, lower;
    int end; ///< -1 if the limb is taken hold of by its lower half
} PnLimb;

/// The limb that dragging a layer bends. A limb stops short of the trunk, where the figure branches.
bool pn_limb_find(const PnDocument *document, PnId layer, PnLimb *limb);
/// Bends the selected layer's limb so that the point `from` goes to `to`, or as near as it reaches. A hand or foot
/// keeps its angle. The limb bends as it does already; if it is straight, a knee goes forward and an elbow back.
/// @param other_way bends it the other way
/// @return false, changing nothing, if the layer is not of a limb
bool pn_limb_drag(PnDocument *draft, const PnEditScope *scope, const double from[2], const double to[2],
                  bool other_way);

/// Holds the selected layer, a foot, in the poses in scope. That is a pin which the layer carries, so foot lock goes
/// by it wherever two frames in a row hold the foot.
/// @param sole the point that is on the ground; NULL lets the foot go
void pn_foot_hold(PnDocument *draft, const PnEditScope *scope, const double sole[2]);
/// Whether the selected pose holds that layer.
bool pn_foot_is_held(const PnDocument *document, const PnSelection *selection, const char *layer);
/// After an edit of the selected layer, bends the legs of the selected pose to put its held feet back where they were.
/// @param travel how far the character is to have gone, on the screen: the feet are left that far behind. May be NULL
void pn_feet_put_back(PnDocument *draft, const PnDocument *before, const PnSelection *selection,
                      const double travel[2]);
