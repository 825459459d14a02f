#include "core/document/foot.h"

static const PnField foot_fields[] = {
    {PN_FIELD(PnFoot, at, "at", VECTOR), .length = 2, .required = true},
    {PN_FIELD(PnFoot, layer, "layer", TEXT), .refers = PN_REFERS_LAYER, .since = 2},
};
const PnSchema pn_foot_schema = {PN_SCHEMA(PnFoot, foot_fields), .one_line = true};
