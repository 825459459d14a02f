#include "core/workspace/fitting.h"

#include "core/character/wear.h"

void pn_fitting_look(const PnFitting *fitting, const PnCharacter *character, bool with_solo, PnLook *look)
{
    const PnDocument *document = character->document;
    pn_character_look(character, MAX(pn_list_find_id(&document->outfits.any, fitting->outfit), 0), look);
    int solo = with_solo ? pn_list_find_id(&document->layers.any, fitting->solo) : -1;
    PN_EACH(PnLayer, layer, document->layers) {
        void *part;
        if (g_hash_table_lookup_extended(fitting->parts, GUINT_TO_POINTER(layer->node.id), NULL, &part)) {
            int index = pn_list_find_id(&layer->parts.any, GPOINTER_TO_UINT(part));
            if ((index >= 0 || !part) && index != look->part[layer_index]) {
                look->part[layer_index] = index;
                look->palette[layer_index] =
                    pantin_character_palette(character->runtime, (int)layer_index, index, 0) ? 0 : -1;
            }
        }
        const char *name = g_hash_table_lookup(fitting->palettes, GUINT_TO_POINTER(layer->node.id));
        int palette = pantin_find_palette(character->runtime, (int)layer_index, look->part[layer_index], name);
        if (palette >= 0)
            look->palette[layer_index] = palette;
        if (solo >= 0 && solo != (int)layer_index)
            look->part[layer_index] = -1;
    }
}

/// Keeps what an actor wears that it did not before.
static void keep_changes(PnFitting *fitting, const PnCharacter *character, const PantinActor *actor,
                         const PnLook *before)
{
    PnLook now;
    pn_actor_look(character, actor, &now);
    PN_EACH(PnLayer, layer, character->document->layers) {
        void *id = GUINT_TO_POINTER(layer->node.id);
        int part = now.part[layer_index];
        if (part != before->part[layer_index])
            g_hash_table_insert(fitting->parts, id, GUINT_TO_POINTER(part < 0 ? 0 : layer->parts.at[part]->node.id));
        const PantinPaletteInfo *palette =
            pantin_character_palette(character->runtime, (int)layer_index, part, now.palette[layer_index]);
        if (part != before->part[layer_index] || now.palette[layer_index] != before->palette[layer_index])
            g_hash_table_insert(fitting->palettes, id, (void *)pn_name(palette ? palette->name : NULL));
    }
}

void pn_fitting_wear(PnFitting *fitting, const PnCharacter *character, PnId layer_id, PnId part_id)
{
    const PnDocument *document = character->document;
    int chosen = pn_list_find_id(&document->layers.any, layer_id);
    if (chosen < 0)
        return;
    const PnLayer *target = document->layers.at[chosen];
    int wanted = pn_list_find_id(&target->parts.any, part_id);
    PnLook before;
    pn_fitting_look(fitting, character, false, &before);

    g_autofree PantinActor *actor = pn_character_actor(character);
    pn_character_dress(character, actor, &before);
    pn_actor_wear(actor, character->runtime, chosen, wanted);
    keep_changes(fitting, character, actor, &before);
}

void pn_fitting_wear_palette(PnFitting *fitting, const PnCharacter *character, PnId layer_id, const char *palette)
{
    int layer = pn_list_find_id(&character->document->layers.any, layer_id);
    if (layer < 0)
        return;
    PnLook before;
    pn_fitting_look(fitting, character, false, &before);
    g_autofree PantinActor *actor = pn_character_actor(character);
    pn_character_dress(character, actor, &before);
    pantin_actor_set_palette(actor, character->runtime, layer,
                             pantin_find_palette(character->runtime, layer, before.part[layer], palette));
    pantin_actor_match_palettes(actor, character->runtime, layer);
    keep_changes(fitting, character, actor, &before);
}
