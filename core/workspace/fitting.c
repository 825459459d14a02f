#include "core/workspace/fitting.h"

void pn_fitting_look(const PnFitting *fitting, const PnCharacter *character, bool with_solo, PnLook *look)
{
    const PnDocument *document = character->document;
    pn_character_look(character, MAX(pn_list_find_id(&document->outfits.any, fitting->outfit), 0), look);
    int solo = with_solo ? pn_list_find_id(&document->layers.any, fitting->solo) : -1;
    PN_EACH(PnLayer, layer, document->layers) {
        void *part;
        if (g_hash_table_lookup_extended(fitting->parts, GUINT_TO_POINTER(layer->node.id), NULL, &part)) {
            int index = pn_list_find_id(&layer->parts.any, GPOINTER_TO_UINT(part));
            if (index >= 0 || !part)
                look->part[layer_index] = index;
        }
        if (solo >= 0 && solo != (int)layer_index)
            look->part[layer_index] = -1;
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
    if (before.part[chosen] >= 0 && target->parts.at[before.part[chosen]]->item)
        pantin_actor_set_item(actor, character->runtime, target->parts.at[before.part[chosen]]->item, false);
    if (wanted >= 0 && target->parts.at[wanted]->item)
        pantin_actor_set_item(actor, character->runtime, target->parts.at[wanted]->item, true);
    pantin_actor_set_part(actor, character->runtime, chosen, wanted);

    PN_EACH(PnLayer, layer, document->layers) {
        int part = pantin_actor_part(actor, character->runtime, (int32_t)layer_index);
        if (part != before.part[layer_index])
            g_hash_table_insert(fitting->parts, GUINT_TO_POINTER(layer->node.id),
                                GUINT_TO_POINTER(part < 0 ? 0 : layer->parts.at[part]->node.id));
    }
}
