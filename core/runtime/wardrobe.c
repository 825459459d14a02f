// What an actor wears: outfits, parts, items and tints, chosen or at random.
#include <string.h>

#include "state.h"

enum { WHITE = 0xffffff };

/// Between 0xRRGGBB and the order in which a quad holds its colour.
static uint32_t swap_red_and_blue(uint32_t colour)
{
    return (colour & 0xff) << 16 | (colour & 0xff00) | (colour >> 16 & 0xff);
}

static PnrWorn worn(int32_t part, uint32_t tint)
{
    return (uint32_t)(part + 1) << 24 | swap_red_and_blue(tint);
}

PnrWorn pnr_outfit_layer(const PantinCharacter *character, int32_t outfit, int32_t layer)
{
    const PantinChoiceInfo *choice = pantin_character_choice(character, outfit, layer);
    return choice ? worn(choice->part, choice->tint)
                  : worn(character->layers[layer].info.part_count > 0 ? 0 : PANTIN_NONE, WHITE);
}

/// @param mask the bits of each PnrWorn that must match
static bool matches(const PantinActor *actor, const PantinCharacter *character, int32_t outfit, PnrWorn mask)
{
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++)
        if ((actor->worn[layer] ^ pnr_outfit_layer(character, outfit, layer)) & mask)
            return false;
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

static PantinResult note_outfit(PantinActor *actor, const PantinCharacter *character)
{
    int32_t exact = find_baked(actor, character, UINT32_MAX), outfit = exact;
    if (exact == PANTIN_NONE && character->baked.can_retint)
        outfit = find_baked(actor, character, ~(PnrWorn)WHITE);
    actor->retinted = outfit != exact;
    actor->flags = (uint16_t)((actor->flags & ((1 << PNR_BAKED_SHIFT) - 1)) | (outfit + 1) << PNR_BAKED_SHIFT);
    return PANTIN_OK;
}

PantinResult pantin_actor_set_outfit(PantinActor *actor, const PantinCharacter *character, int32_t outfit)
{
    if (!pnr_belongs(actor, character) || (outfit != PANTIN_NONE && !pantin_character_outfit(character, outfit)))
        return PANTIN_ERROR_ARGUMENT;
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++)
        actor->worn[layer] = pnr_outfit_layer(character, outfit, layer);
    return note_outfit(actor, character);
}

int32_t pantin_actor_part(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return pnr_belongs(actor, character) && pantin_character_layer(character, layer)
               ? (int32_t)(actor->worn[layer] >> 24) - 1
               : PANTIN_NONE;
}

uint32_t pantin_actor_tint(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return pnr_belongs(actor, character) && pantin_character_layer(character, layer)
               ? swap_red_and_blue(actor->worn[layer])
               : WHITE;
}

PantinResult pantin_actor_set_part(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part)
{
    if (!pnr_belongs(actor, character) || !pantin_character_layer(character, layer) ||
        (part != PANTIN_NONE && !pantin_character_part(character, layer, part)))
        return PANTIN_ERROR_ARGUMENT;
    actor->worn[layer] = worn(part, pantin_actor_tint(actor, character, layer));
    return note_outfit(actor, character);
}

PantinResult pantin_actor_set_tint(PantinActor *actor, const PantinCharacter *character, int32_t layer, uint32_t tint)
{
    if (!pnr_belongs(actor, character) || !pantin_character_layer(character, layer) || tint > WHITE)
        return PANTIN_ERROR_ARGUMENT;
    actor->worn[layer] = worn(pantin_actor_part(actor, character, layer), tint);
    return note_outfit(actor, character);
}

/// The item that a part belongs to; NULL for none, or for no part.
static const char *item_of(const PantinCharacter *character, int32_t layer, int32_t part)
{
    const PantinPartInfo *info = pantin_character_part(character, layer, part);
    return info ? info->item : NULL;
}

static bool is_same_item(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static int32_t part_of_item(const PantinCharacter *character, int32_t layer, const char *item)
{
    for (int32_t part = 0; part < character->layers[layer].info.part_count; part++)
        if (is_same_item(item_of(character, layer, part), item))
            return part;
    return PANTIN_NONE;
}

static const char *worn_item(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return item_of(character, layer, pantin_actor_part(actor, character, layer));
}

static void take_off(PantinActor *actor, const PantinCharacter *character, const char *item)
{
    for (int32_t layer = 0; item && layer < character->head.info.layer_count; layer++)
        if (is_same_item(worn_item(actor, character, layer), item))
            pantin_actor_set_part(actor, character, layer, PANTIN_NONE);
}

/// Changes a layer's part, and takes off the rest of any other item that it wore a piece of.
static void replace(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part)
{
    const char *old_item = worn_item(actor, character, layer);
    if (!is_same_item(old_item, item_of(character, layer, part)))
        take_off(actor, character, old_item);
    pantin_actor_set_part(actor, character, layer, part);
}

PantinResult pantin_actor_set_item(PantinActor *actor, const PantinCharacter *character, const char *item, bool is_worn)
{
    if (!pnr_belongs(actor, character))
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_ERROR_ARGUMENT;
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        int32_t part = part_of_item(character, layer, item);
        if (part == PANTIN_NONE)
            continue;
        result = PANTIN_OK;
        if (is_worn && !is_same_item(worn_item(actor, character, layer), item))
            replace(actor, character, layer, part);
    }
    if (!is_worn)
        take_off(actor, character, item);
    return result;
}

PantinResult pantin_actor_tint_item(PantinActor *actor, const PantinCharacter *character, const char *item,
                                    uint32_t tint)
{
    if (!pnr_belongs(actor, character) || tint > WHITE)
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_ERROR_ARGUMENT;
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        if (is_same_item(worn_item(actor, character, layer), item))
            result = pantin_actor_set_tint(actor, character, layer, tint);
        else if (result != PANTIN_OK && part_of_item(character, layer, item) != PANTIN_NONE)
            result = PANTIN_REFUSED;
    }
    return result;
}

// Random NPCs

static int32_t random_outfit(const PantinCharacter *character, double chance)
{
    int32_t count = 0;
    for (int32_t i = 0; i < character->head.info.outfit_count; i++)
        count += !character->outfits[i].excluded;
    for (int32_t i = 0, pick = (int32_t)(chance * count); i < character->head.info.outfit_count; i++)
        if (!character->outfits[i].excluded && pick-- == 0)
            return i;
    return PANTIN_NONE;
}

/// A part may not be picked if its item reaches into a layer that has had its turn.
static bool may_pick(const PantinCharacter *character, const bool *settled, int32_t layer, int32_t part)
{
    const PnrPart *record = &character->parts[character->layers[layer].first_part + part];
    for (int32_t other = 0; record->info.item && other < character->head.info.layer_count; other++)
        if (settled[other] && part_of_item(character, other, record->info.item) != PANTIN_NONE)
            return false;
    return !record->excluded;
}

static int32_t random_part(const PantinCharacter *character, const bool *settled, int32_t layer, double chance)
{
    int32_t choices[PNR_MAX_PARTS], count = 0;
    for (int32_t part = 0; part < character->layers[layer].info.part_count; part++)
        if (may_pick(character, settled, layer, part))
            choices[count++] = part;
    return count > 0 ? choices[(int32_t)(chance * count)] : PANTIN_NONE;
}

static void randomise_part(PantinActor *actor, const PantinCharacter *character, bool *settled, int32_t layer,
                           uint64_t *state)
{
    const PnrLayer *range = &character->layers[layer];
    double bareness = pantin_random(state), chance = pantin_random(state);
    if (settled[layer] || (!range->any_part && range->bare == 0))
        return;
    int32_t part =
        range->any_part ? random_part(character, settled, layer, chance) : pantin_actor_part(actor, character, layer);
    replace(actor, character, layer, bareness < range->bare ? PANTIN_NONE : part);
    settled[layer] = true;
    const char *item = worn_item(actor, character, layer);
    if (!item)
        return;
    pantin_actor_set_item(actor, character, item, true);
    for (int32_t other = 0; other < character->head.info.layer_count; other++)
        settled[other] |= is_same_item(worn_item(actor, character, other), item);
}

static uint32_t blend(uint32_t from, uint32_t to, double share)
{
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = from >> shift & 0xff, b = to >> shift & 0xff;
        colour |= (uint32_t)floor(a + (b - a) * share + 0.5) << shift;
    }
    return colour;
}

/// The pieces of one item lie equally far along their ranges, so a cape's front matches its back.
static void randomise_tints(PantinActor *actor, const PantinCharacter *character, uint64_t *state)
{
    double shares[PNR_MAX_LAYERS];
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        const PnrLayer *range = &character->layers[layer];
        const char *item = worn_item(actor, character, layer);
        shares[layer] = pantin_random(state);
        for (int32_t other = 0; item && other < layer; other++)
            if (is_same_item(worn_item(actor, character, other), item))
                shares[layer] = shares[other];
        if (range->tint_from != WHITE || range->tint_to != WHITE)
            pantin_actor_set_tint(actor, character, layer, blend(range->tint_from, range->tint_to, shares[layer]));
    }
}

PantinResult pantin_actor_randomise(PantinActor *actor, const PantinCharacter *character, uint32_t seed)
{
    if (!pnr_belongs(actor, character))
        return PANTIN_ERROR_ARGUMENT;
    uint64_t state = seed;
    const double *speeds = character->head.random_speed;
    double vary_speed = speeds[0] + (speeds[1] - speeds[0]) * pantin_random(&state);
    pantin_actor_set_outfit(actor, character, random_outfit(character, pantin_random(&state)));
    bool settled[PNR_MAX_LAYERS] = {false};
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++)
        randomise_part(actor, character, settled, layer, &state);
    randomise_tints(actor, character, &state);
    return pantin_actor_set(actor, character, PANTIN_VARY_SPEED,
                            pnr_clamp(vary_speed, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED));
}
