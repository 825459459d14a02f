// Finding a patch of one drawing in another.
#pragma once

#include "core/image/image.h"

/// A rectangle of a sheet. Points on it are measured from its corner.
typedef struct {
    const PnImage *sheet;
    PnRect cell;
    PnRect visible; ///< from the cell's corner
} PnDrawn;

/// The pixels around a point.
typedef struct PnPatch PnPatch;
/// NULL if nothing shows.
PnPatch *pn_patch_new(const PnDrawn *drawn, const double point[2]);
void pn_patch_free(PnPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnPatch, pn_patch_free)

typedef struct {
    double point[2];
    double cost;   ///< 0 for the same pixels, 1 for nothing alike
    bool rivalled; ///< another place, well apart, is about as good
} PnMatch;

/// Looks for the patch, turned if need be, all over a drawing. Of places that look alike, the nearest to `expected`
/// wins.
/// @return false if none costs less than `most`
bool pn_patch_find(const PnPatch *patch, const PnDrawn *drawn, const double expected[2], double most, PnMatch *match);
