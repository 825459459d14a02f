// The flat stretches of a figure's underside that lie near the ground: the places where it might be standing.
#pragma once

#include "core/image/image.h"

typedef struct {
    int left, right; ///< its first and last column
    int y;           ///< its row
    /// Whether that end is the foot's own, and not just where something lower hides it.
    bool left_shows, right_shows;
    bool fixed; ///< for the caller: the same in every picture
} PnSole;

/// Whether the pixel is part of the figure: soft shadows and the fringe of a smooth edge are not.
bool pn_image_is_solid(const PnImage *image, int x, int y);
/// The smallest rectangle that holds every solid pixel.
PnRect pn_image_solid_bounds(const PnImage *image);

/// Of PnSole, lowest first, and at most a few dozen.
/// @param top the highest row to look at
/// @param roughness how many rows a sole may curve through; exactly flat stretches are always listed too
GArray *pn_image_soles(const PnImage *image, int top, int roughness);
