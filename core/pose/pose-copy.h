// Copying how the layers stand in one pose to others: their offsets, turns, sizes and flips, but not their pictures.
#pragma once

#include "core/edit/scope.h"

/// The selected pose. It holds nothing of the document, so it may be pasted into another that has layers of the same
/// names. NULL if no pose is selected.
GBytes *pn_pose_copy(const PnDocument *document, const PnSelection *selection);

typedef enum {
    PN_PASTE_SAME,
    PN_PASTE_MIRRORED,   ///< for a figure seen from the front: twins trade places, and left becomes right
    PN_PASTE_OTHER_SIDE, ///< for one seen from the side: twins trade places, which gives a walk its second step
} PnPasteWay;

/// Which of the two mirrors suits the selected facing.
PnPasteWay pn_pose_mirror_way(const PnDocument *document, const PnSelection *selection);
/// Gives the poses in scope that pose, and its held feet.
void pn_pose_paste(PnDocument *draft, const PnSelection *selection, PnScope extent, GBytes *pose, PnPasteWay way);

/// The index of a layer's twin: its partner, or the layer whose name differs only in a word such as left and right, L
/// and R, near and far, or front and back. Without one, its own.
guint pn_layer_twin(const PnDocument *document, guint layer);
