#include "core/document/source.h"

static const PnField source_fields[] = {
    {PN_FIELD(PnSource, name, "name", TEXT), .required = true},
    {PN_FIELD(PnSource, path, "path", PATH), .required = true},
    {PN_FIELD(PnSource, kind, "kind", TEXT)},
    {PN_FIELD(PnSource, author, "author", TEXT)},
    {PN_FIELD(PnSource, licence, "licence", TEXT)},
    {PN_FIELD(PnSource, url, "url", TEXT)},
};
const PnSchema pn_source_schema = {PN_SCHEMA(PnSource, source_fields), .one_line = true};
