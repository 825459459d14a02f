// Fits a hurt or hit box to a layer's pixels.
#pragma once

#include "core/art/art-store.h"
#include "core/edit/marker-edit.h"

/// In each pose in scope that shows the selected layer, makes a box the smallest that holds its pixels. Faint pixels,
/// such as a soft shadow's, count only if there are no others.
/// @param like gives the box's key, and the kind and damage for poses that lack it
/// @return false if art is missing, or the layer shows in none of the poses; the draft is then not to be kept
bool pn_box_fit(PnDocument *draft, PnArtStore *art, const PnEditScope *scope, const PnMarker *like, GError **error);
