// Follows the planted foot through the pictures of a figure that walks on the spot, seen from the side.
#pragma once

#include "core/image/image.h"

// The flat stretches of a figure's underside that lie near the ground: the places where it might be standing.
typedef struct {
    int left, right; ///< its first and last column
    int y;           ///< its row
    /// Whether that end is the foot's own, and not just where something lower hides it.
    bool left_shows, right_shows;
    bool curved; ///< it takes in the rows just above, which may be a round sole or another foot
    bool fixed;  ///< the same in every picture
    int shared;  ///< the columns, at the end that does not show, in which another foot may be in front
    bool behind; ///< and it is seen to be
    int raised;  ///< of a foot on its heel or toe, the columns that slope up on the right (above 0) or the left
} PnSole;

static inline int pn_sole_length(const PnSole *sole)
{
    return sole->right - sole->left + 1;
}

static inline bool pn_sole_is_whole(const PnSole *sole)
{
    return sole->left_shows && sole->right_shows;
}

/// Whether the pixel is part of the figure: soft shadows and the fringe of a smooth edge are not.
bool pn_image_is_solid(const PnImage *image, int x, int y);
/// The smallest rectangle that holds every solid pixel.
PnRect pn_image_solid_bounds(const PnImage *image);

typedef struct {
    int y;           ///< the lowest row that feet stand on
    int sole_length; ///< the usual length of the flat of a sole there; at least 1
} PnGround;

/// For each picture, a GArray of a few dozen PnSole at most.
/// @param band how many rows above the figure's lowest to look at
/// @param roughness how many rows a sole may curve through; exactly flat stretches are always listed too
GPtrArray *pn_find_soles(const PnImage *const *pictures, guint count, int band, int roughness, PnGround *ground);

/// Clears, in every picture, the colours of a painted shadow, floor or background: those found in the lowest row at
/// places where it never changes. They must stretch wider than the feet of a figure that stands.
/// @return whether there were any
bool pn_clear_backdrop(PnImage *const *pictures, guint count);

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

// Every way in which a sole of one picture could be the same planted foot as a sole of the next.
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
