#include "core/document/wearing.h"

const PnPart *pn_document_part(const PnDocument *document, const char *layer, const char *part)
{
    const PnLayer *home = pn_document_layer(document, layer);
    int index = home ? pn_list_find(&home->parts.any, part) : -1;
    return index < 0 ? NULL : home->parts.at[index];
}

GPtrArray *pn_part_palettes(const PnDocument *document, const PnPart *part)
{
    GPtrArray *all = g_ptr_array_new();
    PN_EACH(PnPalette, palette, part->palettes)
        g_ptr_array_add(all, (void *)palette);
    int shared = pn_list_find(&document->shared_palettes.any, part->shares);
    if (shared >= 0)
        PN_EACH(PnPalette, palette, document->shared_palettes.at[shared]->palettes)
            if (pn_list_find(&part->palettes.any, palette->name) < 0)
                g_ptr_array_add(all, (void *)palette);
    return all;
}

int pn_palettes_find(const GPtrArray *palettes, const char *name)
{
    for (guint i = 0; name && i < palettes->len; i++)
        if (g_str_equal(((const PnPalette *)palettes->pdata[i])->name, name))
            return (int)i;
    return -1;
}

bool pn_parts_match(const PnPart *a, const PnPart *b)
{
    return (a->shares && a->shares == b->shares) || (a->item && a->item == b->item);
}

typedef struct {
    const PnPart *part;
    GPtrArray *palettes;
} Dressed;

/// Hands a layer's palette on to the parts that match it and have none yet.
static void hand_on(const Dressed *dressed, PnWorn *worn, guint count, guint from)
{
    const PnPalette *palette = dressed[from].palettes->pdata[worn[from].palette];
    for (guint i = 0; i < count; i++) {
        if (!dressed[i].part || worn[i].palette >= 0 || !pn_parts_match(dressed[from].part, dressed[i].part))
            continue;
        worn[i].palette = pn_palettes_find(dressed[i].palettes, palette->name);
        if (worn[i].palette >= 0)
            hand_on(dressed, worn, count, i);
    }
}

void pn_outfit_worn(const PnDocument *document, const PnOutfit *outfit, PnWorn worn[PN_MAX_LAYERS])
{
    Dressed dressed[PN_MAX_LAYERS];
    guint count = MIN(document->layers.count, PN_MAX_LAYERS);
    for (guint i = 0; i < count; i++) {
        const PnLayer *layer = document->layers.at[i];
        int index = outfit ? pn_list_find(&outfit->choices.any, layer->name) : -1;
        const PnChoice *choice = index < 0 ? NULL : outfit->choices.at[index];
        int part = choice ? pn_list_find(&layer->parts.any, choice->part) : layer->parts.count > 0 ? 0 : -1;
        dressed[i].part = part < 0 ? NULL : layer->parts.at[part];
        dressed[i].palettes = part < 0 ? g_ptr_array_new() : pn_part_palettes(document, dressed[i].part);
        worn[i] = (PnWorn){part, pn_palettes_find(dressed[i].palettes, choice ? choice->palette : NULL),
                           choice ? choice->tint : PN_WHITE};
    }
    for (guint i = 0; i < count; i++)
        if (worn[i].palette >= 0)
            hand_on(dressed, worn, count, i);
    for (guint i = 0; i < count; i++) {
        if (worn[i].palette < 0 && dressed[i].palettes->len > 0) {
            worn[i].palette = 0;
            hand_on(dressed, worn, count, i);
        }
    }
    for (guint i = 0; i < count; i++)
        g_ptr_array_unref(dressed[i].palettes);
}

static const PnLayerRange fixed = {.tint_from = PN_WHITE, .tint_to = PN_WHITE};

static const PnLayerRange *implied_range(const PnDocument *document, const PnLayer *layer)
{
    static const PnLayerRange any_part = {.any_part = true, .tint_from = PN_WHITE, .tint_to = PN_WHITE},
                              any_palette = {.any_palette = true, .tint_from = PN_WHITE, .tint_to = PN_WHITE};
    if (!layer || layer->parts.count == 0 || document->outfits.count > 1)
        return &fixed;
    g_autoptr(GPtrArray) palettes = pn_part_palettes(document, layer->parts.at[0]);
    return layer->parts.count > 1 ? &any_part : palettes->len > 1 ? &any_palette : &fixed;
}

const PnLayerRange *pn_document_range(const PnDocument *document, const char *layer)
{
    if (!document->random)
        return implied_range(document, pn_document_layer(document, layer));
    int index = pn_list_find(&document->random->layers.any, layer);
    return index < 0 ? &fixed : document->random->layers.at[index];
}

PnRandom *pn_document_crowd(const PnDocument *document)
{
    if (document->random)
        return pn_node_ref(document->random);
    PnRandom *random = pn_node_new(&pn_random_schema);
    PN_EACH(PnLayer, layer, document->layers) {
        const PnLayerRange *implied = implied_range(document, layer);
        if (implied != &fixed) {
            PnLayerRange *range = pn_list_add(&random->layers.any, &pn_layer_range_schema);
            range->layer = layer->name;
            range->any_part = implied->any_part;
            range->any_palette = implied->any_palette;
        }
    }
    return random;
}

bool pn_range_picks_palette(const PnLayerRange *range, const char *palette)
{
    return (range->any_part || range->any_palette) &&
           (range->palettes.count == 0 || pn_list_find(&range->palettes.any, palette) >= 0);
}
