// The pixels of a document's pictures.
#pragma once

#include "core/art/art-store.h"
#include "core/tracking/patch.h"

/// Holds the sheets that it has given out. The document and the store must outlive it.
typedef struct PnDrawnCache PnDrawnCache;
PnDrawnCache *pn_drawn_cache_new(const PnDocument *document, PnArtStore *art);
void pn_drawn_cache_free(PnDrawnCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnDrawnCache, pn_drawn_cache_free)

/// For a picture that is NULL or blank, `drawn` has no sheet.
/// @return false if its file cannot be read
bool pn_drawn_find(PnDrawnCache *cache, const PnPicture *picture, PnDrawn *drawn, GError **error);
