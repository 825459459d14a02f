// A second opinion on a walk, which goes only by where the figure touches the ground and not by what its feet look
// like.
#pragma once

#include "core/footlock/track.h"

/// For each step, the least way that a place of contact moves against `way`, 1 or -1; NAN if none does.
void pn_follow_contacts(const PnImage *const *pictures, guint picture_count, int height, int way,
                        const PnTrackedStep *steps, guint step_count, double *travels);
