// A JSON Schema for a file format, made from the same field tables that read it.
#pragma once

#include "core/node/node.h"

char *pn_json_schema(const PnSchema *schema, const char *format);
