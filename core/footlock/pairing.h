// Every way in which a sole of one picture could be the same planted foot as a sole of the next.
#pragma once

#include "core/footlock/track.h"

typedef struct {
    double travel;
    double cost;         ///< 0 for one whole foot, unchanged and on the ground; less if another foot agrees
    double lift;         ///< how far the sole changed height, as a share of what a sole may curve through
    double other_travel; ///< where a foot has landed or left, what its other edge or the other foot would give; or NAN
    double length;       ///< of the stretch of sole that both pictures show
    double foot[2][2];   ///< the middle of that stretch, on the ground, in either picture
    bool whole;          ///< the sole kept its length
    bool grounded;       ///< it lies on the lowest row that feet stand on, in both pictures
    bool standing;       ///< the sole never moves, and is too wide to be a staff
} PnPairing;

/// For each step, a GArray of PnPairing.
/// @param height the whole figure's
GPtrArray *pn_pair_soles(const PnImage *const *pictures, guint picture_count, int height, const PnTrackedStep *steps,
                         guint step_count);
