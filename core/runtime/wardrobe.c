// What an actor wears: outfits, parts, items and tints, chosen or at random.
#include "wardrobe.h"

/// Between 0xRRGGBB and the order in which a quad holds its colour.
static uint32_t swap_red_and_blue(uint32_t colour)
{
    return (colour & 0xff) << 16 | (colour & 0xff00) | (colour >> 16 & 0xff);
}

static PnrWorn worn(const PantinCharacter *character, int32_t part, uint32_t tint)
{
    return (character->has_details ? 0 : (uint32_t)(part + 1) << 24) | swap_red_and_blue(tint);
}

static PantinChoiceInfo find_choice(const PantinCharacter *character, int32_t outfit, int32_t layer)
{
    const PantinChoiceInfo *given = pantin_character_choice(character, outfit, layer);
    PantinChoiceInfo choice = given ? *given
                                    : (PantinChoiceInfo){character->layers[layer].info.part_count > 0 ? 0 : PANTIN_NONE,
                                                         PNR_WHITE, PANTIN_NONE};
    if (choice.palette == PANTIN_NONE && character->has_details)
        choice.palette = pnr_find_wearable(character, pnr_part(character, layer, choice.part), NULL);
    choice.palette = choice.palette == PANTIN_NONE ? 0 : choice.palette;
    return choice;
}

static void find_hidden(const PantinCharacter *character, PnrDetail *details)
{
    int32_t count = details && character->counts[PNR_HIDES] > 0 ? character->head.info.layer_count : 0;
    for (int32_t layer = 0; layer < count; layer++)
        details[layer].hidden = false;
    for (int32_t layer = 0; layer < count; layer++)
        if (details[layer].part > 0)
            PNR_EACH(i, pnr_part(character, layer, details[layer].part - 1)->info.hides)
                details[character->hides[i]].hidden = true;
}

void pnr_put_on_outfit(const PantinCharacter *character, int32_t outfit, PnrWorn *wardrobe, PnrDetail *details)
{
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        PantinChoiceInfo choice = find_choice(character, outfit, layer);
        wardrobe[layer] = worn(character, choice.part, choice.tint);
        if (details)
            details[layer] = (PnrDetail){(uint16_t)(choice.part + 1), (uint16_t)choice.palette, false};
    }
    find_hidden(character, details);
}

/// @param mask the bits of each PnrWorn that must match
static bool matches(const PantinActor *actor, const PantinCharacter *character, int32_t outfit, PnrWorn mask)
{
    const PnrDetail *details = pnr_details(actor, character);
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        PantinChoiceInfo choice = find_choice(character, outfit, layer);
        if ((actor->worn[layer] ^ worn(character, choice.part, choice.tint)) & mask ||
            (details && (details[layer].part != choice.part + 1 || details[layer].palette != choice.palette)))
            return false;
    }
    return true;
}

bool pnr_wears(const PantinActor *actor, const PantinCharacter *character, int32_t outfit)
{
    return matches(actor, character, outfit, UINT32_MAX);
}

static int32_t find_baked(const PantinActor *actor, const PantinCharacter *character, PnrWorn mask)
{
    int32_t outfit = character->baked.outfit_count - 1;
    while (outfit >= 0 && !matches(actor, character, outfit, mask))
        outfit--;
    return outfit;
}

PantinResult pnr_review_wardrobe(PantinActor *actor, const PantinCharacter *character)
{
    find_hidden(character, pnr_details(actor, character));
    int32_t exact = find_baked(actor, character, UINT32_MAX), outfit = exact;
    if (exact == PANTIN_NONE && character->baked.can_retint)
        outfit = find_baked(actor, character, ~(PnrWorn)PNR_WHITE);
    actor->retinted = outfit != exact;
    actor->flags = (uint16_t)((actor->flags & ((1 << PNR_BAKED_SHIFT) - 1)) | (outfit + 1) << PNR_BAKED_SHIFT);
    return PANTIN_OK;
}

PantinResult pantin_actor_set_outfit(PantinActor *actor, const PantinCharacter *character, int32_t outfit)
{
    if (!pnr_belongs(actor, character) || (outfit != PANTIN_NONE && !pantin_character_outfit(character, outfit)))
        return PANTIN_ERROR_ARGUMENT;
    pnr_put_on_outfit(character, outfit, actor->worn, pnr_details(actor, character));
    return pnr_review_wardrobe(actor, character);
}

int32_t pantin_actor_part(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    if (!pnr_belongs(actor, character) || !pnr_is_index(layer, character->head.info.layer_count))
        return PANTIN_NONE;
    const PnrDetail *details = pnr_details(actor, character);
    return (details ? details[layer].part : (int32_t)(actor->worn[layer] >> 24)) - 1;
}

uint32_t pantin_actor_tint(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return pnr_belongs(actor, character) && pantin_character_layer(character, layer)
               ? swap_red_and_blue(actor->worn[layer])
               : PNR_WHITE;
}

PantinResult pantin_actor_set_part(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part)
{
    if (!pnr_belongs(actor, character) || !pantin_character_layer(character, layer) ||
        (part != PANTIN_NONE && !pantin_character_part(character, layer, part)))
        return PANTIN_ERROR_ARGUMENT;
    PnrDetail *details = pnr_details(actor, character);
    if (details && details[layer].part != part + 1) {
        int32_t palette = pnr_starting_palette(actor, character, layer, pnr_part(character, layer, part));
        details[layer] = (PnrDetail){(uint16_t)(part + 1), (uint16_t)palette, false};
    }
    actor->worn[layer] = worn(character, part, pantin_actor_tint(actor, character, layer));
    return pnr_review_wardrobe(actor, character);
}

PantinResult pantin_actor_set_tint(PantinActor *actor, const PantinCharacter *character, int32_t layer, uint32_t tint)
{
    if (!pnr_belongs(actor, character) || !pantin_character_layer(character, layer) || tint > PNR_WHITE)
        return PANTIN_ERROR_ARGUMENT;
    actor->worn[layer] = worn(character, pantin_actor_part(actor, character, layer), tint);
    return pnr_review_wardrobe(actor, character);
}

/// The item that a part belongs to; NULL for none, or for no part.
static const char *item_of(const PantinCharacter *character, int32_t layer, int32_t part)
{
    const PantinPartInfo *info = pantin_character_part(character, layer, part);
    return info ? info->item : NULL;
}

int32_t pnr_part_of_item(const PantinCharacter *character, int32_t layer, const char *item)
{
    for (int32_t part = 0; part < character->layers[layer].info.part_count; part++)
        if (pnr_is_same_name(item_of(character, layer, part), item))
            return part;
    return PANTIN_NONE;
}

const char *pnr_worn_item(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return item_of(character, layer, pantin_actor_part(actor, character, layer));
}

static void take_off(PantinActor *actor, const PantinCharacter *character, const char *item)
{
    for (int32_t layer = 0; item && layer < character->head.info.layer_count; layer++)
        if (pnr_is_same_name(pnr_worn_item(actor, character, layer), item))
            pantin_actor_set_part(actor, character, layer, PANTIN_NONE);
}

void pnr_replace_part(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part)
{
    const char *old_item = pnr_worn_item(actor, character, layer);
    if (!pnr_is_same_name(old_item, item_of(character, layer, part)))
        take_off(actor, character, old_item);
    pantin_actor_set_part(actor, character, layer, part);
}

PantinResult pantin_actor_set_item(PantinActor *actor, const PantinCharacter *character, const char *item, bool is_worn)
{
    if (!pnr_belongs(actor, character))
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_ERROR_ARGUMENT;
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        int32_t part = pnr_part_of_item(character, layer, item);
        if (part == PANTIN_NONE)
            continue;
        result = PANTIN_OK;
        if (is_worn && !pnr_is_same_name(pnr_worn_item(actor, character, layer), item))
            pnr_replace_part(actor, character, layer, part);
    }
    if (!is_worn)
        take_off(actor, character, item);
    return result;
}

PantinResult pantin_actor_tint_item(PantinActor *actor, const PantinCharacter *character, const char *item,
                                    uint32_t tint)
{
    if (!pnr_belongs(actor, character) || tint > PNR_WHITE)
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_ERROR_ARGUMENT;
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        if (pnr_is_same_name(pnr_worn_item(actor, character, layer), item))
            result = pantin_actor_set_tint(actor, character, layer, tint);
        else if (result != PANTIN_OK && pnr_part_of_item(character, layer, item) != PANTIN_NONE)
            result = PANTIN_REFUSED;
    }
    return result;
}
