#include "core/check/check.h"

#include <glib/gi18n.h>

#include "core/document/references.h"
#include "core/document/wearing.h"

static void check_palette_names(const PnPalettes *palettes, PnTarget target, const char *owner, GPtrArray *problems)
{
    PN_EACH(PnPalette, palette, *palettes) {
        const char *fault = pn_name_fault(PN_REFERS_NOTHING, palette->name);
        if (!fault && pn_list_find(&palettes->any, palette->name) == (int)palette_index)
            continue;
        g_autofree char *place = g_strdup_printf("%s.palettes[%u].name", owner, palette_index);
        if (fault)
            pn_problems_add(problems, PN_ERROR, target, place, "%s", fault);
        else
            pn_problems_add(problems, PN_ERROR, target, place, _("the name “%s” is used twice"), palette->name);
    }
}

static void check_part(const PnLayer *layer, const PnPart *part, const char *place, GPtrArray *problems)
{
    PnTarget target = {.layer = layer->node.id};
    check_palette_names(&part->palettes, target, place, problems);
    if (part->behind && part->in_front_of)
        pn_problems_add(problems, PN_ERROR, target, place, _("“%s” can be behind a layer or in front of one, not both"),
                        part->name);
    if (pn_list_find(&part->hides.any, layer->name) >= 0)
        pn_problems_add(problems, PN_ERROR, target, place, _("“%s” cannot hide its own layer"), part->name);
}

static bool has_palette(const PnDocument *document, const PnPart *part, const char *name)
{
    g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
    return pn_palettes_find(palettes, name) >= 0;
}

static void check_range(const PnDocument *document, const PnLayerRange *range, guint index, GPtrArray *problems)
{
    const PnLayer *layer = pn_document_layer(document, range->layer);
    for (guint i = 0; layer && i < range->palettes.count; i++) {
        bool found = false;
        PN_EACH(PnPart, part, layer->parts)
            found = found || has_palette(document, part, range->palettes.at[i]->name);
        g_autofree char *place = g_strdup_printf("random.layers[%u].palettes[%u]", index, i);
        if (!found)
            pn_problems_add(problems, PN_ERROR, (PnTarget){.layer = layer->node.id}, place,
                            _("no part of layer “%s” has a palette called “%s”"), layer->name,
                            range->palettes.at[i]->name);
    }
}

void pn_check_wardrobe(const PnDocument *document, GPtrArray *problems)
{
    char place[64];
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            g_snprintf(place, sizeof place, "layers[%u].parts[%u]", layer_index, part_index);
            check_part(layer, part, place, problems);
        }
    }
    PN_EACH(PnSharedPalettes, shared, document->shared_palettes) {
        g_snprintf(place, sizeof place, "sharedPalettes[%u]", shared_index);
        check_palette_names(&shared->palettes, (PnTarget){0}, place, problems);
    }
    PN_EACH(PnOutfit, outfit, document->outfits) {
        PN_EACH(PnChoice, choice, outfit->choices) {
            const PnPart *part = choice->palette ? pn_document_part(document, choice->layer, choice->part) : NULL;
            if (!part || has_palette(document, part, choice->palette))
                continue;
            g_snprintf(place, sizeof place, "outfits[%u].wears[%u].palette", outfit_index, choice_index);
            pn_problems_add(problems, PN_ERROR,
                            (PnTarget){.layer = pn_document_layer(document, choice->layer)->node.id}, place,
                            _("part “%s” has no palette called “%s”"), part->name, choice->palette);
        }
    }
    for (guint i = 0; document->random && i < document->random->layers.count; i++)
        check_range(document, document->random->layers.at[i], i, problems);
}

void pn_check_wardrobe_warnings(const PnDocument *document, GPtrArray *problems)
{
    // Each tag leads to the one layer that has it, or to the document if several do.
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            PN_EACH(PnName, tag, part->tags) {
                const void *owner = g_hash_table_lookup(owners, tag->name);
                g_hash_table_insert(owners, (void *)tag->name,
                                    owner && owner != layer ? (void *)document : (void *)layer);
            }
        }
    }
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            PN_EACH(PnName, need, part->needs) {
                const void *owner = g_hash_table_lookup(owners, need->name);
                if (owner && owner != layer)
                    continue;
                g_autofree char *place =
                    g_strdup_printf("layers[%u].parts[%u].needs[%u]", layer_index, part_index, need_index);
                pn_problems_add(
                    problems, PN_WARNING, (PnTarget){.layer = layer->node.id}, place,
                    _("No random NPC wears “%s”: it needs the tag “%s”, which no part of another layer has"),
                    part->name, need->name);
            }
        }
    }
}
