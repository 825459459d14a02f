#include "core/document/brain.h"

static const PnField brain_fields[] = {
    {PN_FIELD(PnBrain, health, "health", NUMBER), .fallback = 100},
};
const PnSchema pn_brain_schema = {PN_SCHEMA(PnBrain, brain_fields), .one_line = true};
