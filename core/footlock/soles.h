// The flat stretches of a figure's underside that lie near the ground: the places where it might be standing.
#pragma once

#include "core/image/image.h"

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
