// Which parts and palettes an export has pictures for.
#pragma once

#include "core/compile/compile.h"

/// @param outfits the parts of only the first so many outfits; 0 for every part
/// @param storage with tables, each palette but a part's first gets an empty one
PnContents *pn_contents_new(const PnDocument *document, guint outfits, PnPaletteStorage storage);
void pn_contents_free(PnContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnContents, pn_contents_free)

/// Refuses more palettes than can be baked.
bool pn_contents_fit(const PnContents *contents, const PnDocument *document, GError **error);

static inline PnVariant *pn_contents_variant(const PnContents *contents, guint index)
{
    return &g_array_index(contents->variants, PnVariant, index);
}

/// The set of the names of the sources whose pixels an export holds.
GHashTable *pn_contents_sources(const PnContents *contents, const GArray *cutouts);
