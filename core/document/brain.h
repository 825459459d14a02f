// The state machine that drives a character in a world.
#pragma once

#include "core/document/node.h"

typedef struct {
    PnNode node;
    double health;
} PnBrain;

extern const PnSchema pn_brain_schema;
