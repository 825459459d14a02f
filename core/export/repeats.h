// Uneven durations for an engine that has only a frame rate: each frame is repeated to fill its time.
#pragma once

#include "core/export/strips.h"

typedef struct {
    double per_second;
    bool exact;
} PnFrameRate;

/// Finds the lowest rate that starts every frame on time or, where that would take too many repeats, within half a
/// millisecond. The strip keeps its length, and every frame is shown.
/// @param starts gets the index of each frame's first repeat, then the number of repeats
PnFrameRate pn_strip_repeats(const PnStrip *strip, guint *starts);
