// Follows the planted foot through the pictures of a figure that walks on the spot, seen from the side.
#pragma once

#include "core/image/image.h"

/// One change of picture. The caller sets `from` and `to`.
typedef struct {
    guint from, to;
    bool found;        ///< false in flight, at a sudden change of foot, or where no foot can be made out
    bool close_call;   ///< another reading of the pictures, with another travel, is nearly as good
    double travel;     ///< how far the figure must move to the right for that foot to stay put
    double foot[2][2]; ///< where the foot meets the ground in `from`, and in `to`
} PnTrackedStep;

/// Fills in the steps, which are in playing order. Those that are found all lead the same way, or nowhere.
/// @param height the whole figure's, even if the pictures show only its boots
/// @param forward 1 if the figure faces right and -1 if left, which is the way taken when the feet could go either
/// @return how far the foot changes its look in a usual step: 0 for not at all, and about 1 for beyond recognition
double pn_track_feet(const PnImage *const *pictures, guint picture_count, int height, int forward, PnTrackedStep *steps,
                     guint step_count);
