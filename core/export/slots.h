// Uneven durations for an engine that has only a frame rate: each frame fills some number of equal slots.
#pragma once

#include "core/export/strips.h"

typedef struct {
    double per_second;
    bool exact;
} PnSlots;

/// Finds the fewest slots that start every frame on time or, where that would take too many, within half a
/// millisecond. The strip keeps its length, and every frame gets a slot.
/// @param starts gets each frame's first slot, then the number of slots
PnSlots pn_strip_slots(const PnStrip *strip, guint *starts);
