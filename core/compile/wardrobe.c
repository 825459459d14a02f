// Compiles what a character can wear, and how random NPCs vary.
#include "core/compile/tables.h"
#include "core/document/wearing.h"

static guint32 colour(PnColour value)
{
    return isnan(value) ? PN_WHITE : (guint32)pnr_clamp(value, 0, PN_WHITE);
}

typedef struct {
    PnTables *tables;
    const PnRandom *random;
    const PnVariant *variants;
    guint next, variant_count; ///< the variants are met in order
    int first_slots[PN_MAX_LAYERS];
} Wardrobe;

static const PnVariant *take_variant(Wardrobe *self, int layer, int part, int index)
{
    const PnVariant *variant = self->next < self->variant_count ? &self->variants[self->next] : NULL;
    if (!variant || variant->layer != layer || variant->part != part || variant->index != index)
        return NULL;
    self->next++;
    return variant;
}

/// Makes a slot show the variant that was taken last.
static void show_variant(const Wardrobe *self, PnSlot *slot)
{
    slot->shown = true;
    slot->palette = self->variants[self->next - 1].palette;
    slot->variant = slot->palette || self->tables->contents->by_part ? (int)self->next : 0;
}

/// @param baked takes a slot for each palette that has pictures of its own, but for the first
static PnSlot add_palettes(Wardrobe *self, int layer, int part_index, const PnLayerRange *range, GArray *baked)
{
    PnTables *tables = self->tables;
    const PnLayer *owner = tables->document->layers.at[layer];
    const PnPart *part = owner->parts.at[part_index];
    PnSlot slot = {layer, part_index, .shown = !tables->contents};
    if (take_variant(self, layer, part_index, -1))
        show_variant(self, &slot);
    if (part->palettes.count == 0 && !part->shares)
        return slot;
    g_autoptr(GPtrArray) palettes = pn_part_palettes(tables->document, part);
    slot.palettes = (PantinSpan){pn_tables_count(tables, PNR_PALETTES), (int)palettes->len};
    for (guint i = 0; i < palettes->len; i++) {
        const PnPalette *palette = palettes->pdata[i];
        const PnVariant *variant = take_variant(self, layer, part_index, (int)i);
        PnrPalette record = {{pn_runtime_name(palette->name), variant || !tables->contents ? part_index : PANTIN_NONE},
                             layer,
                             part_index,
                             part->shares};
        record.picked = record.info.pictures != PANTIN_NONE && pn_range_picks_palette(range, palette->name);
        if (variant && !slot.shown) {
            show_variant(self, &slot);
        } else if (variant && !variant->table) {
            PnSlot further = {layer, part_index};
            show_variant(self, &further);
            record.info.pictures = (int)(owner->parts.count + baked->len);
            g_array_append_val(baked, further);
        }
        tables->picks_palettes |= record.picked;
        pn_tables_add(tables, PNR_PALETTES, &record);
        g_ptr_array_add(tables->palettes, (void *)palette);
    }
    return slot;
}

static void add_layer(Wardrobe *self, int index)
{
    PnTables *tables = self->tables;
    const PnLayer *layer = tables->document->layers.at[index];
    const PnLayerRange *range = pn_document_range(tables->document, layer->name);
    g_autoptr(GArray) baked = g_array_new(FALSE, FALSE, sizeof(PnSlot));
    self->first_slots[index] = (int)tables->slots->len;
    PN_EACH(PnPart, part, layer->parts) {
        PnSlot slot = add_palettes(self, index, (int)part_index, range, baked);
        g_array_append_val(tables->slots, slot);
        pn_tables_add(
            tables, PNR_PARTS,
            &(PnrPart){{pn_runtime_name(part->name), part->item}, pn_list_find(&range->exclude.any, part->name) >= 0});
        pn_tables_note(tables, &part->node, part_index);
    }
    for (guint i = 0; i < baked->len; i++) {
        const PnSlot *slot = &g_array_index(baked, PnSlot, i);
        const PnPart *part = layer->parts.at[slot->part];
        g_autofree char *name = g_strconcat(pn_runtime_name(part->name), ":", slot->palette->name, NULL);
        pn_tables_add(tables, PNR_PARTS, &(PnrPart){{pn_name(name), part->item}, true});
    }
    g_array_append_vals(tables->slots, baked->data, baked->len);
    PnrLayer record = {{pn_runtime_name(layer->name), (int)(layer->parts.count + baked->len)},
                       range->any_part,
                       pnr_clamp(range->bare, 0, 1),
                       colour(range->tint_from),
                       colour(range->tint_to)};
    pn_tables_note(tables, &layer->node, pn_tables_add(tables, PNR_LAYERS, &record));
}

static void add_outfit(const Wardrobe *self, const PnOutfit *outfit)
{
    PnTables *tables = self->tables;
    bool excluded = self->random->outfits.count > 0 && pn_list_find(&self->random->outfits.any, outfit->name) < 0;
    pn_tables_note(tables, &outfit->node,
                   pn_tables_add(tables, PNR_OUTFITS, &(PnrOutfit){{pn_runtime_name(outfit->name)}, excluded}));
    PnWorn worn[PN_MAX_LAYERS];
    pn_outfit_worn(tables->document, outfit, worn);
    for (int layer = 0; layer < pn_tables_count(tables, PNR_LAYERS); layer++) {
        PantinChoiceInfo choice = {worn[layer].part, colour(worn[layer].tint)};
        if (worn[layer].palette >= 0) {
            int first = g_array_index(tables->slots, PnSlot, self->first_slots[layer] + choice.part).palettes.first;
            choice.part =
                g_array_index(tables->tables[PNR_PALETTES], PnrPalette, first + worn[layer].palette).info.pictures;
        }
        pn_tables_add(tables, PNR_CHOICES, &choice);
        if (tables->palettes->len > 0)
            pn_tables_add(tables, PNR_PALETTE_CHOICES, &(PnrPaletteChoice){worn[layer].part, worn[layer].palette});
    }
}

void pn_compile_colour_tables(PnTables *self)
{
    const GArray *variants = self->contents->variants;
    PnrPalette *record = (PnrPalette *)self->tables[PNR_PALETTES]->data;
    for (guint i = 0; i < variants->len; i++) {
        const PnVariant *variant = &g_array_index(variants, PnVariant, i);
        if (!variant->table || variant->table->len == 0)
            continue;
        while (record->layer != variant->layer || record->part != variant->part)
            record++;
        PantinSpan colours = {pn_tables_count(self, PNR_COLOURS), (int)variant->table->len};
        g_array_append_vals(self->tables[PNR_COLOURS], variant->table->data, variant->table->len);
        record[variant->index].info.page_swaps =
            (PantinSpan){pn_tables_count(self, PNR_PAGE_SWAPS), (int)variant->page_count};
        for (guint from = variant->first_page; from < variant->first_page + variant->page_count; from++) {
            PantinPageInfo page = g_array_index(self->tables[PNR_PAGES], PantinPageInfo, from);
            int to = pn_tables_add(self, PNR_PAGES, &page);
            pn_tables_add(self, PNR_PAGE_COLOURS, &(PnrPageColours){to, colours});
            pn_tables_add(self, PNR_PAGE_SWAPS, &(PantinPageSwap){(int)from, to});
        }
    }
}

void pn_compile_wardrobe(PnTables *self)
{
    const PnDocument *document = self->document;
    g_autoptr(PnRandom) random = pn_document_crowd(document);
    Wardrobe wardrobe = {self, random};
    if (self->contents) {
        wardrobe.variants = (const PnVariant *)self->contents->variants->data;
        wardrobe.variant_count = self->contents->variants->len;
    }
    for (guint i = 0; i < MIN(document->layers.count, PN_MAX_LAYERS); i++)
        add_layer(&wardrobe, (int)i);
    PN_EACH(PnOutfit, outfit, document->outfits)
        add_outfit(&wardrobe, outfit);
    // Where the artist has set no range, an NPC keeps the character's own speed.
    const double *range = random->vary_speed;
    for (int i = 0; i < 2; i++)
        self->head.random_speed[i] = range[0] != 0 || range[1] != 0
                                         ? pnr_clamp(range[i], PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED)
                                         : self->head.info.vary_speed;
}
