// Which pictures are smooth art, whose turned pixels are blended; the others are pixel art, and stay crisp.
#include <string.h>

#include "core/render/renderer.h"

/// Pixel art keeps within a palette, and has few degrees of see-through: a shadow, say, and a glow.
enum { MOST_COLOURS = 256, MOST_ALPHAS = 12 };

static bool looks_smooth(const PnImage *page, PnRect area)
{
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    bool seen[256] = {false};
    guint alphas = 0, last = 0;
    area = pn_rect_intersect(area, page->area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            const guint8 *pixel = pn_image_pixel(page, x, y);
            guint32 colour;
            memcpy(&colour, pixel, sizeof colour);
            if (!pixel[3] || colour == last)
                continue;
            last = colour;
            alphas += !seen[pixel[3]];
            seen[pixel[3]] = true;
            g_hash_table_add(colours, GUINT_TO_POINTER(colour));
            if (alphas > MOST_ALPHAS || g_hash_table_size(colours) > MOST_COLOURS)
                return true;
        }
    return false;
}

bool pn_renderer_smooths(PnRenderer *renderer, const PantinQuad *quad, const PnImage *page)
{
    if (!page || renderer->sampling != PN_SAMPLING_AUTO)
        return page && renderer->sampling == PN_SAMPLING_SMOOTH;
    int place[] = {quad->page, quad->source_x, quad->source_y, quad->source_width, quad->source_height};
    g_autoptr(GBytes) key = g_bytes_new(place, sizeof place);
    void *smooth;
    if (!g_hash_table_lookup_extended(renderer->smooth, key, NULL, &smooth)) {
        smooth = GINT_TO_POINTER(looks_smooth(page, (PnRect){place[1], place[2], place[3], place[4]}));
        g_hash_table_insert(renderer->smooth, g_steal_pointer(&key), smooth);
    }
    return smooth;
}

void pn_renderer_set_sampling(PnRenderer *renderer, PnSampling sampling)
{
    renderer->sampling = sampling;
}
