// What the files of core/render share.
#pragma once

#include "core/render/render.h"

struct PnRenderer {
    PnPageFunc load;
    PnCutFunc cut; ///< in place of `load`
    void *data;
    GHashTable *pages; ///< a page and a rectangle of it -> PnImage, or NULL for one that failed
    gsize cut_bytes;
    GError *error;
    GHashTable *poses; ///< GBytes of quads -> the cairo surface of them, flattened
    gsize pose_bytes;
    PnSampling sampling;
    GHashTable *smooth; ///< GBytes of a page and a rectangle of it -> whether it is smooth art
};

/// Whether a quad is blended when it is turned or resized. `page` has its pixels, or is NULL.
bool pn_renderer_smooths(PnRenderer *renderer, const PantinQuad *quad, const PnImage *page);

typedef enum {
    PN_QUALITY_EXACT,   ///< as exported
    PN_QUALITY_REDUCED, ///< for quads that were made smaller for the screen: one blended sample to a pixel
    PN_QUALITY_ROUGH,   ///< one plain sample to a pixel
} PnQuality;
/// The rectangle that quads draw on, blank pixels and all.
PnRect pn_render_extent(PnRenderer *renderer, const PantinQuad *quads, guint count);
/// A rectangle of that, drawn by every processor.
PnImage *pn_render_for_screen(PnRenderer *renderer, const PantinQuad *quads, guint count, PnRect within,
                              PnQuality quality);
