// What a sheet holds besides its figures: a flat backdrop, and lettering.
#pragma once

#include "core/document/cut.h"
#include "core/image/image.h"

/// Whether a picture has no clear pixel, and is large enough for that to be odd.
bool pn_image_is_opaque(const PnImage *image);
/// The flat colour behind the drawings of an opaque picture, or NAN.
PnColour pn_guess_key(const PnImage *image);
/// Moves the letters out of some pieces, and gives them. They are small pieces of one colour, side by side on a line.
/// @param pieces of PnIsland
GArray *pn_take_lettering(const PnImage *image, GArray *pieces);
