// Pins: where the artist says that a foot is on the ground in a pose.
#pragma once

#include "core/node/node.h"

/// Without a layer, the same foot is known in the next frame by having moved back, and least.
typedef struct {
    PnNode node;
    double at[2];
    const char *layer; ///< the foot of a jointed figure that carries the pin, and that the pin holds in place
} PnFoot;

extern const PnSchema pn_foot_schema;
