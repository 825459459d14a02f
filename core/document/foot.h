// Where a planted foot is in a pose.
#pragma once

#include "core/document/node.h"

typedef struct {
    PnNode node;
    const char *name;
    double at[2];
} PnFoot;

extern const PnSchema pn_foot_schema;
