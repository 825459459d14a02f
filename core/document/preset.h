// Export settings that a project remembers.
#pragma once

#include "core/document/node.h"

typedef struct {
    PnNode node;
    const char *name;
} PnPreset;

extern const PnSchema pn_preset_schema;
