// Pins: where the artist says that a foot is on the ground in a pose.
#pragma once

#include "core/node/node.h"

/// Pins have no names. The same foot is known in the next frame by having moved back, and least.
typedef struct {
    PnNode node;
    double at[2];
} PnFoot;

extern const PnSchema pn_foot_schema;
