// Telling from the pixels which way some runs of frames look.
#pragma once

#include "core/art/guess/thumbnail.h"

enum { PN_SAMPLED_FRAMES = 3, PN_MOST_VIEWS = 16 };

/// A few frames of a run that may show the character from one side.
typedef struct {
    const PnThumbnail *frames[PN_SAMPLED_FRAMES];
    int count;
} PnView;

typedef struct {
    int count; ///< 0 if the views are not facings
    double angles[PN_MOST_VIEWS];
    double strength; ///< of the evidence that they are facings, up to 1
    bool unsure;     ///< of that, or of which is which
} PnViewAngles;

/// How far the frames of one view are from the nearest of another's, as pn_thumbnail_distance.
double pn_view_distance(const PnView *a, const PnView *b, bool flipped);
/// Whether one view is much more like the other's mirror image than like the other.
bool pn_views_mirror(const PnView *a, const PnView *b);
/// The angles, if these views are the facings of one action.
PnViewAngles pn_guess_facings(const PnView *views, int count);
