// Reduces a picture to at most 255 colours and one clear entry.
#pragma once

#include "core/image/image.h"

typedef struct {
    guint8 colours[256][3]; ///< entry 0 stands for clear
    guint count;
    bool lost_colours; ///< the picture had more, and similar ones were merged
    bool lost_alpha;   ///< pixels that were partly clear became clear or solid
} PnColourMap;

/// Gives each pixel's palette entry, row by row. Where the colours fit, they are exact. NULL for want of memory.
guint8 *pn_palette_reduce(const PnImage *image, PnColourMap *palette);
