// What the files of core/render share.
#pragma once

#include "core/render/render.h"

struct PnRenderer {
    PnPageFunc load;
    void *data;
    GHashTable *pages; ///< page number -> PnImage, or NULL for one that failed
    GError *error;
    GHashTable *poses; ///< GBytes of quads -> the cairo surface of them, flattened
    gsize pose_bytes;
};
