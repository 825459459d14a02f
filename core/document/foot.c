#include "core/document/foot.h"

static const PnField foot_fields[] = {
    {PN_FIELD(PnFoot, at, "at", VECTOR), .length = 2, .required = true},
};
const PnSchema pn_foot_schema = {PN_SCHEMA(PnFoot, foot_fields), .one_line = true};
