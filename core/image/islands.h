// The separate drawings in a picture.
#pragma once

#include "core/image/image.h"

/// Some visible pixels, and the box around them.
typedef struct {
    PnRect area;
    gint64 pixels;
} PnIsland;

/// Each set of visible pixels that touch, corners included, as a PnIsland. NULL if there are too many to be art.
GArray *pn_image_pieces(const PnImage *image, PnRect within);
/// The drawings that some pieces make, as PnIsland: pieces whose boxes overlap are one, and a small piece, such as a
/// spark or a thrown knife, belongs to a large one nearby.
GArray *pn_pieces_join(const GArray *pieces);
/// The size of the island that the middle pixel lies in, with the islands in order of size.
PnIsland pn_islands_typical(const GArray *islands);
