// What outfits and random NPCs wear, once defaults and shared palettes are worked out.
#pragma once

#include "core/document/model.h"

/// NULL if there is no such layer or part.
const PnPart *pn_document_part(const PnDocument *document, const char *layer, const char *part);

/// A part's palettes, as PnPalette pointers in the runtime's order: its own, then the shared ones of other names.
GPtrArray *pn_part_palettes(const PnDocument *document, const PnPart *part);
/// The index of a name among those, or -1.
int pn_palettes_find(const GPtrArray *palettes, const char *name);
/// Whether two parts wear palettes of one name together: they share palettes, or are of one item.
bool pn_parts_match(const PnPart *a, const PnPart *b);

typedef struct {
    int part;    ///< -1 for none
    int palette; ///< among pn_part_palettes; -1 if it has none
    PnColour tint;
} PnWorn;

/// What an outfit puts on each layer. A part whose palette is not named follows one that it matches, or has its first.
/// @param outfit NULL for one that names no layer
void pn_outfit_worn(const PnDocument *document, const PnOutfit *outfit, PnWorn worn[PN_MAX_LAYERS]);

/// A new reference to the ranges of random NPCs. A project that sets none, and has no choice of outfits, varies every
/// layer that has a choice of parts or palettes.
PnRandom *pn_document_crowd(const PnDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnRandom, pn_node_unref)
/// How one layer varies among them; never NULL.
const PnLayerRange *pn_document_range(const PnDocument *document, const char *layer);
/// Whether random NPCs may pick that palette on a layer of that range.
bool pn_range_picks_palette(const PnLayerRange *range, const char *palette);
