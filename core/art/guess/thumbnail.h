// Small copies of the figures in a sheet's cells, for telling how alike they are and where their faces lie.
#pragma once

#include "core/art/guess/leaning.h"

enum { PN_THUMBNAIL_SIDE = 28 };

/// Premultiplied RGBA, with the figure's centre of mass in the middle.
typedef struct {
    guint8 pixels[PN_THUMBNAIL_SIDE][PN_THUMBNAIL_SIDE][4];
    PnFigure from;
} PnThumbnail;

/// @param scale how many pixels of the sheet go to the side of one; the same for figures that are to be compared
void pn_thumbnail_draw(PnThumbnail *thumbnail, PnFigure from, int scale);
/// 0 for equals, and about 1 for figures with nothing in common.
/// @param flipped compares with the mirror image of `b`
double pn_thumbnail_distance(const PnThumbnail *a, const PnThumbnail *b, bool flipped);
/// Of a front and a back view, which has the face: from -1, `b`, to 1, `a`. A face has contrast from side to side,
/// colours that the back lacks, and perhaps skin.
double pn_thumbnail_frontness(const PnThumbnail *a, const PnThumbnail *b);
/// Where a side view has the colours that the front has more of than the back: from -1, the left, to 1, the right.
double pn_thumbnail_heading(const PnThumbnail *side, const PnThumbnail *front, const PnThumbnail *back);
