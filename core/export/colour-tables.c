#include "core/export/colour-tables.h"

#include <glib/gi18n.h>

#include "core/art/recolour.h"
#include "core/export/job.h"

/// A pixel as a page holds it, in an order that sorts as its bytes do.
static guint32 page_pixel(const PnImage *image, int x, int y, bool premultiplied)
{
    const guint8 *pixel = pn_rect_contains(image->area, x, y) ? pn_image_pixel(image, x, y) : NULL;
    guint32 value = 0;
    for (int i = 0; pixel && pixel[3] > 0 && i < 4; i++)
        value = value << 8 | (premultiplied && i < 3 ? (pixel[i] * pixel[3] + 127) / 255 : pixel[i]);
    return value;
}

/// @return whether each colour of the one picture is still always the same colour in the other
static bool pair_colours(GHashTable *pairs, const PnImage *first, const PnImage *other, PnRect area, bool premultiplied)
{
    area = pn_rect_union(pn_image_bounds(first, area), pn_image_bounds(other, area));
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            guint32 from = page_pixel(first, x, y, premultiplied), to = page_pixel(other, x, y, premultiplied);
            void *known = NULL;
            if (from != 0 && !g_hash_table_lookup_extended(pairs, GUINT_TO_POINTER(from), NULL, &known))
                g_hash_table_insert(pairs, GUINT_TO_POINTER(from), GUINT_TO_POINTER(to));
            else if (GPOINTER_TO_UINT(known) != to)
                return false;
        }
    }
    return true;
}

static int compare_swaps(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(PantinColourSwap));
}

static void fill_table(GArray *table, GHashTable *pairs)
{
    GHashTableIter each;
    g_hash_table_iter_init(&each, pairs);
    for (void *from, *to; g_hash_table_iter_next(&each, &from, &to);) {
        guint32 swap[2] = {GUINT32_TO_BE(GPOINTER_TO_UINT(from)), GUINT32_TO_BE(GPOINTER_TO_UINT(to))};
        if (from != to)
            g_array_append_vals(table, swap, 1);
    }
    g_array_sort(table, compare_swaps);
}

/// @param cutouts of the part's first variant
static bool find_table(const PnExportJob *job, const GPtrArray *cutouts, PnVariant *variant, GError **error)
{
    g_autoptr(GHashTable) pairs = g_hash_table_new(NULL, NULL);
    bool fits = true;
    for (guint i = 0; fits && i < cutouts->len; i++) {
        const PnCutout *cutout = cutouts->pdata[i];
        PnRect area = {cutout->x, cutout->y, cutout->width, cutout->height};
        g_autoptr(PnImage) first = pn_export_cutout_pixels(job, cutout, error);
        g_autoptr(PnImage) other = first
                                       ? pn_palette_pixels(job->request->art, job->character->document,
                                                           variant->palette, cutout->source, cutout->sheet, area, error)
                                       : NULL;
        PnRect read = other ? pn_rect_intersect(area, other->area) : area;
        if (!other || !pn_export_count(job, PN_COUNT_DRAWN, (gint64)read.width * read.height, error))
            return false;
        fits = pair_colours(pairs, first, other, area, pn_export_is_premultiplied(job));
    }
    if (fits)
        fill_table(variant->table, pairs);
    if (!fits || variant->table->len > PN_MAX_PALETTE_COLOURS)
        g_clear_pointer(&variant->table, g_array_unref);
    return true;
}

bool pn_export_find_tables(const PnExportJob *job, const GArray *cutouts, GError **error)
{
    guint count = job->contents->variants->len, baked = 0;
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        PnVariant *variant = pn_contents_variant(job->contents, i);
        if (variant->table) {
            if (!pn_export_step(job, 0.1 * i / count, error) || !find_table(job, own, variant, error))
                return false;
            baked += !variant->table;
            continue;
        }
        g_ptr_array_set_size(own, 0);
        for (guint k = 0; variant->palette && k < cutouts->len; k++)
            if (g_array_index(cutouts, PnCutout, k).variant == (int)i + 1)
                g_ptr_array_add(own, &g_array_index(cutouts, PnCutout, k));
    }
    if (baked > 0)
        pn_notes_add(job->output->notes,
                     ngettext("%u palette is more than a swap of colours, so it has pictures of its own.",
                              "%u palettes are more than a swap of colours, so they have pictures of their own.",
                              baked),
                     baked);
    return true;
}
