// An art file that a project is linked to.
#pragma once

#include "core/document/node.h"

typedef struct {
    PnNode node;
    const char *name;
    const char *path;
    const char *kind; ///< the importer that reads it; NULL for a plain PNG
    const char *author, *licence, *url;
} PnSource;

extern const PnSchema pn_source_schema;
