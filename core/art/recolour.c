#include "core/art/recolour.h"

#include <glib/gi18n.h>

PnImage *pn_palette_recolour(const PnPalette *palette, const PnImage *image, PnRect area, GError **error)
{
    PnImage *copy = pn_image_crop(image, pn_image_bounds(image, area), error);
    if (!copy)
        return NULL;
    g_autoptr(GHashTable) swaps = g_hash_table_new(NULL, NULL);
    PN_EACH(PnColourSwap, swap, palette->colours)
        g_hash_table_insert(swaps, GUINT_TO_POINTER((guint)swap->from), (void *)swap);
    guint8 *end = copy->pixels + (gsize)4 * copy->area.width * copy->area.height;
    for (guint8 *pixel = copy->pixels; pixel < end; pixel += 4) {
        const PnColourSwap *swap =
            pixel[3] ? g_hash_table_lookup(swaps, GUINT_TO_POINTER(pn_pixel_colour(pixel))) : NULL;
        for (int i = 0; swap && i < 3; i++)
            pixel[i] = (guint)swap->to >> (16 - 8 * i) & 0xff;
    }
    return copy;
}

PnImage *pn_palette_pixels(PnArtStore *art, const PnDocument *document, const PnPalette *palette, const char *source,
                           const char *sheet, PnRect area, GError **error)
{
    const char *name = pn_palette_source(palette, source);
    const PnSource *found = NULL;
    for (guint i = 0; !found && i < document->sources.count; i++)
        found = document->sources.at[i]->name == name ? document->sources.at[i] : NULL;
    if (!found) {
        pn_fail(error, _("there is no source called “%s”"), name);
        return NULL;
    }
    g_autoptr(PnImage) image = pn_art_store_cut(art, found, sheet, area, error);
    return image && palette && palette->colours.count > 0 ? pn_palette_recolour(palette, image, area, error)
                                                          : g_steal_pointer(&image);
}
