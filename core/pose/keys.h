// Key poses and the frames between them. core/document/easing.h says what in-betweens are.
#pragma once

#include "core/edit/selection.h"

/// Makes the selected frames key poses in the selected facing, which go on to the next by a curve. Each gets every
/// value that the action changes, as it looks now. In a run of selected frames, those inside that have nothing of their
/// own become its in-betweens. PN_CURVE_NONE takes the ease away and keeps the values.
/// @param layer 0 for every joint, and every other layer that the action changes
void pn_keys_ease(PnDocument *draft, const PnSelection *selection, PnId layer, PnCurve curve);
/// Takes the selected frames' ease and values away, so that they follow the keys around them.
void pn_keys_remove(PnDocument *draft, const PnSelection *selection, PnId layer);

/// Divides the selected frames, or with only one selected the whole action, into frames of about that many a second,
/// in every facing. Frames that were not in-betweens become key poses, with this curve unless they have one. Events,
/// boxes, branch windows and the distance travelled stay at their times. Refuses if no frame is long enough.
bool pn_keys_add_frames(PnDocument *draft, PnSelection *selection, double rate, PnCurve curve, GError **error);

typedef enum {
    PN_KEY_NONE,
    PN_KEY_BETWEEN,  ///< follows the keys around it
    PN_KEY_OVERRIDE, ///< has values of its own, in a layer that does not ease
    PN_KEY_POSE,     ///< has an ease, or has values of its own in a layer that eases
} PnKeyKind;

typedef struct {
    PnKeyKind kind;
    PnCurve curve; ///< by which the layer goes on from this frame
} PnKeyCell;

/// For a timeline: the cell of a frame and layer is at `frame * (layers.count + 1) + layer`. The one past the last
/// layer sums up the frame. Free it with g_free.
PnKeyCell *pn_keys_find(const PnDocument *document, const PnAction *action, int facing);
