// What a lane is called, and its colour.
#pragma once

#include "core/edit/lanes.h"
#include "ui/common/paint.h"

/// Short, for its row: "attack → kick".
char *pn_lane_title(PnLane lane);
/// In full, for screen readers and tooltips: "Branch to kick on attack".
char *pn_lane_label(PnLane lane);
PnInk pn_lane_ink(PnLane lane);
