#include "core/tracking/drawn.h"

#include <glib/gi18n.h>

struct PnDrawnCache {
    const PnDocument *document;
    PnArtStore *art;
    GHashTable *sheets; ///< a set of references
};

PnDrawnCache *pn_drawn_cache_new(const PnDocument *document, PnArtStore *art)
{
    PnDrawnCache cache = {document, art, g_hash_table_new_full(NULL, NULL, (GDestroyNotify)pn_image_unref, NULL)};
    return g_memdup2(&cache, sizeof cache);
}

void pn_drawn_cache_free(PnDrawnCache *cache)
{
    g_hash_table_unref(cache->sheets);
    g_free(cache);
}

bool pn_drawn_find(PnDrawnCache *cache, const PnPicture *picture, PnDrawn *drawn, GError **error)
{
    *drawn = (PnDrawn){0};
    if (!picture)
        return true;
    const PnSource *source = pn_document_source(cache->document, picture->source);
    if (!source)
        return pn_fail(error, _("there is no source called “%s”"), picture->source);
    PnImage *sheet = pn_art_store_sheet(cache->art, source, picture->sheet, error);
    if (!sheet)
        return false;
    g_hash_table_add(cache->sheets, sheet);
    PnRect cell = {(int)picture->at[0], (int)picture->at[1], (int)picture->size[0], (int)picture->size[1]};
    PnRect visible = pn_image_bounds(sheet, cell);
    if (visible.width > 0)
        *drawn = (PnDrawn){sheet, cell, {visible.x - cell.x, visible.y - cell.y, visible.width, visible.height}};
    return true;
}
