// Takes a painted shadow, floor or background away from the frames of a figure, so that its feet show.
#pragma once

#include "core/image/image.h"

/// Clears, in every picture, the colours of a painted shadow, floor or background: those found in the lowest row at
/// places where it never changes. They must stretch wider than the feet of a figure that stands.
/// @return whether there were any
bool pn_clear_backdrop(PnImage *const *pictures, guint count);
