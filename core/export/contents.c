#include "core/export/contents.h"

#include <glib/gi18n.h>

#include "core/document/wearing.h"
#include "core/export/job.h"

typedef struct {
    const PnDocument *document;
    GHashTable *worn; ///< the parts that an outfit wears
    GHashTable *used; ///< of keys for a palette's name with a part, an item or what is shared
} Use;

static char *use_key(char kind, const void *owner, const PnPalette *palette)
{
    return g_strdup_printf("%c%p %p", kind, owner, (const void *)palette->name);
}

/// @param spreads to the parts that match this one
static void add_use(const Use *use, const PnPart *part, const PnPalette *palette, bool spreads)
{
    g_hash_table_add(use->used, use_key('p', part, palette));
    if (spreads && part->shares)
        g_hash_table_add(use->used, use_key('s', part->shares, palette));
    if (spreads && part->item)
        g_hash_table_add(use->used, use_key('i', part->item, palette));
}

static bool is_used(const Use *use, const PnPart *part, const PnPalette *palette)
{
    g_autofree char *own = use_key('p', part, palette), *shared = use_key('s', part->shares, palette),
                    *item = use_key('i', part->item, palette);
    return g_hash_table_contains(use->used, own) || g_hash_table_contains(use->used, shared) ||
           g_hash_table_contains(use->used, item);
}

static void use_outfit(const Use *use, const PnOutfit *outfit, bool spreads)
{
    PnWorn worn[PN_MAX_LAYERS];
    pn_outfit_worn(use->document, outfit, worn);
    PN_EACH(PnLayer, layer, use->document->layers) {
        if (worn[layer_index].part < 0)
            continue;
        const PnPart *part = layer->parts.at[worn[layer_index].part];
        g_hash_table_add(use->worn, (void *)part);
        g_autoptr(GPtrArray) palettes = pn_part_palettes(use->document, part);
        if (palettes->len > 0)
            add_use(use, part, palettes->pdata[outfit ? worn[layer_index].palette : 0], spreads);
    }
}

/// Adds the palettes that random NPCs pick, and hands on those that have reached a part from another.
static void use_crowd(const Use *use)
{
    PN_EACH(PnLayer, layer, use->document->layers) {
        const PnLayerRange *range = pn_document_range(use->document, layer->name);
        PN_EACH(PnPart, part, layer->parts) {
            bool picked = part->item || (range->any_part ? pn_list_find(&range->exclude.any, part->name) < 0
                                                         : g_hash_table_contains(use->worn, part));
            g_autoptr(GPtrArray) palettes = pn_part_palettes(use->document, part);
            for (guint i = 0; i < palettes->len; i++) {
                const PnPalette *palette = palettes->pdata[i];
                if ((picked && pn_range_picks_palette(range, palette->name)) || is_used(use, part, palette))
                    add_use(use, part, palette, true);
            }
        }
    }
}

static void clear_variant(void *variant)
{
    g_clear_pointer(&((PnVariant *)variant)->table, g_array_unref);
}

PnContents *pn_contents_new(const PnDocument *document, guint outfits, PnPaletteStorage storage)
{
    g_autoptr(GHashTable) worn = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Use use = {document, worn, used};
    for (guint i = 0; i < (outfits > 0 ? outfits : MAX(document->outfits.count, 1)); i++)
        use_outfit(&use, i < document->outfits.count ? document->outfits.at[i] : NULL, outfits == 0);
    for (guint known = G_MAXUINT; outfits == 0 && known != g_hash_table_size(used);) {
        known = g_hash_table_size(used);
        use_crowd(&use);
    }

    PnContents *contents = g_new0(PnContents, 1);
    contents->variants = g_array_new(false, false, sizeof(PnVariant));
    g_array_set_clear_func(contents->variants, clear_variant);
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            if (outfits > 0 && !g_hash_table_contains(worn, part))
                continue;
            g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
            for (int i = palettes->len > 0 ? 0 : -1; i < (int)palettes->len; i++) {
                PnVariant variant = {(int)layer_index, (int)part_index, i, i < 0 ? NULL : palettes->pdata[i]};
                if (i > 0 && storage == PN_PALETTES_TABLES)
                    variant.table = g_array_new(false, false, sizeof(PantinColourSwap));
                if (i < 0 || (i == 0 && outfits == 0) || storage != PN_PALETTES_BAKED ||
                    is_used(&use, part, variant.palette))
                    g_array_append_val(contents->variants, variant);
            }
        }
    }
    return contents;
}

void pn_contents_free(PnContents *contents)
{
    g_array_unref(contents->variants);
    g_free(contents);
}

bool pn_contents_fit(const PnContents *contents, const PnDocument *document, GError **error)
{
    guint64 poses = 0, baked = 0;
    PN_EACH(PnAction, action, document->actions)
        poses += (guint64)action->frames.count * document->facing_count;
    for (guint i = 0; i < contents->variants->len; i++)
        baked += !pn_contents_variant(contents, i)->table;
    if (poses * baked <= PN_MAX_POSE_CELS)
        return true;
    pn_fail_limit(error, _("frames × facings × baked palettes can come to at most %d; store the palettes as tables"),
                  PN_MAX_POSE_CELS);
    return false;
}

GHashTable *pn_contents_sources(const PnContents *contents, const GArray *cutouts)
{
    GHashTable *sources = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < cutouts->len; i++) {
        const PnCutout *cutout = &g_array_index(cutouts, PnCutout, i);
        const PnVariant *first = cutout->variant > 0 ? pn_contents_variant(contents, cutout->variant - 1) : NULL;
        g_hash_table_add(sources, (void *)pn_palette_source(first ? first->palette : NULL, cutout->source));
        for (guint next = cutout->variant; first && next < contents->variants->len; next++) {
            const PnVariant *variant = pn_contents_variant(contents, next);
            if (variant->layer != first->layer || variant->part != first->part)
                break;
            g_hash_table_add(sources, (void *)pn_palette_source(variant->palette, cutout->source));
        }
    }
    return sources;
}
