// Makes an action's offsets agree with its gait, and warns where they do not.
#pragma once

#include "core/footlock/gait.h"

/// Gives each frame whose step is known or guessed the offset that it wants. Sideways and upward motion are kept.
void pn_footlock_apply(PnAction *action, const PnGait *gait);
/// The same for one step.
void pn_footlock_apply_step(PnAction *action, const PnGait *gait, guint index);

/// Adds a warning for each looping action whose feet surely slide by more than a pixel or so.
/// @param character made from a document
void pn_footlock_check(const PnCharacter *character, GPtrArray *problems);
