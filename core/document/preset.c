#include "core/document/preset.h"

static const PnField preset_fields[] = {
    {PN_FIELD(PnPreset, name, "name", TEXT), .required = true},
};
const PnSchema pn_preset_schema = {PN_SCHEMA(PnPreset, preset_fields), .one_line = true};
