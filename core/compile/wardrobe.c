// Compiles what a character can wear, and how random NPCs vary.
#include "core/compile/tables.h"

static guint32 colour(PnColour value)
{
    return isnan(value) ? PN_WHITE : (guint32)pnr_clamp(value, 0, PN_WHITE);
}

static int part_count(const PnLayer *layer)
{
    return (int)MIN(layer->parts.count, PNR_MAX_PARTS);
}

static void add_layer(PnTables *self, const PnLayer *layer)
{
    const PnLayerRange *range = pn_document_range(self->document, layer->name);
    PnrLayer record = {{pn_runtime_name(layer->name), part_count(layer)},
                       range->any_part,
                       pnr_clamp(range->bare, 0, 1),
                       colour(range->tint_from),
                       colour(range->tint_to)};
    pn_tables_note(self, &layer->node, pn_tables_add(self, PNR_LAYERS, &record));
    for (int i = 0; i < record.info.part_count; i++) {
        const PnPart *part = layer->parts.at[i];
        pn_tables_add(
            self, PNR_PARTS,
            &(PnrPart){{pn_runtime_name(part->name), part->item}, pn_list_find(&range->exclude.any, part->name) >= 0});
        pn_tables_note(self, &part->node, i);
    }
}

static PantinChoiceInfo compile_choice(const PnOutfit *outfit, const PnLayer *layer)
{
    PN_EACH(PnChoice, choice, outfit->choices) {
        if (choice->layer == layer->name) {
            int part = choice->part ? pn_list_find(&layer->parts.any, choice->part) : PANTIN_NONE;
            return (PantinChoiceInfo){part < part_count(layer) ? part : PANTIN_NONE, colour(choice->tint)};
        }
    }
    return (PantinChoiceInfo){layer->parts.count > 0 ? 0 : PANTIN_NONE, PN_WHITE};
}

static void add_outfit(PnTables *self, const PnOutfit *outfit)
{
    const PnRandom *random = self->document->random;
    bool excluded = random && random->outfits.count > 0 && pn_list_find(&random->outfits.any, outfit->name) < 0;
    pn_tables_note(self, &outfit->node,
                   pn_tables_add(self, PNR_OUTFITS, &(PnrOutfit){{pn_runtime_name(outfit->name)}, excluded}));
    for (int layer = 0; layer < pn_tables_count(self, PNR_LAYERS); layer++) {
        PantinChoiceInfo choice = compile_choice(outfit, self->document->layers.at[layer]);
        pn_tables_add(self, PNR_CHOICES, &choice);
    }
}

void pn_compile_wardrobe(PnTables *self)
{
    const PnDocument *document = self->document;
    for (guint i = 0; i < MIN(document->layers.count, PN_MAX_LAYERS); i++)
        add_layer(self, document->layers.at[i]);
    PN_EACH(PnOutfit, outfit, document->outfits)
        add_outfit(self, outfit);
    // Where the artist has set no range, an NPC keeps the character's own speed.
    const double *range = document->random ? document->random->vary_speed : NULL;
    for (int i = 0; i < 2; i++)
        self->head.random_speed[i] = range && (range[0] != 0 || range[1] != 0)
                                         ? pnr_clamp(range[i], PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED)
                                         : self->head.info.vary_speed;
}
