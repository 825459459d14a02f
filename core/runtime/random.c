// Random NPCs: an outfit, parts that fit one another, palettes that match, and tints.
#include "wardrobe.h"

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

static bool has_tag(const PantinCharacter *character, const PnrPart *part, const char *tag)
{
    return part && pnr_has_word(character, part->info.tags, tag);
}

/// Whether the parts on the other layers have every tag that one layer's part needs.
static bool fits(const PantinCharacter *character, const PnrPart *const *parts, int32_t layer)
{
    if (!parts[layer])
        return true;
    PNR_EACH(need, parts[layer]->info.needs) {
        int32_t other = character->head.info.layer_count - 1;
        while (other >= 0 && (other == layer || !has_tag(character, parts[other], character->words[need])))
            other--;
        if (other < 0)
            return false;
    }
    return true;
}

static void list_worn(const PantinActor *actor, const PantinCharacter *character, const PnrPart **parts)
{
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++)
        parts[layer] = pnr_worn_part(actor, character, layer);
}

/// Whether random NPCs pick any of a part's palettes.
static bool varies(const PantinCharacter *character, const PnrPart *part)
{
    for (int32_t i = 0; i < part->info.palette_count; i++)
        if (character->palettes[part->first_palette + i].picked)
            return true;
    return false;
}

static bool accepts(const PantinCharacter *character, const PnrPart *part, const char *name)
{
    int32_t palette = pnr_find_wearable(character, part, name);
    return palette != PANTIN_NONE &&
           (character->palettes[part->first_palette + palette].picked || !varies(character, part));
}

/// Whether the worn parts that match a part can all go with one of its palettes. The rearmost of them keeps its
/// outfit's palette if nothing about it is random.
/// @param all also ask the layers in front that have not had their turn
static bool is_agreed(const PantinActor *actor, const PantinCharacter *character, const bool *settled, int32_t layer,
                      const PnrPart *part, const char *name, bool all)
{
    bool rearmost = true;
    for (int32_t other = 0; other < character->head.info.layer_count; other++) {
        const PnrPart *worn = pnr_worn_part(actor, character, other);
        bool counts = all || settled[other] || (other < layer && !character->layers[other].any_part);
        if (other == layer || !counts || !pnr_parts_match(part, worn))
            continue;
        bool is_kept = rearmost && other < layer && !settled[other] && !varies(character, worn);
        if (is_kept ? !pnr_is_same_name(pnr_worn_palette(actor, character, other), name)
                    : !accepts(character, worn, name))
            return false;
        rearmost = false;
    }
    return accepts(character, part, name);
}

/// Counts the palettes of a part that is_agreed allows, and stops at number `wanted`.
/// @param found takes that palette
static int32_t count_agreed(const PantinActor *actor, const PantinCharacter *character, const bool *settled,
                            int32_t layer, const PnrPart *part, bool all, int32_t wanted, int32_t *found)
{
    int32_t count = 0;
    for (int32_t i = 0; i < part->info.palette_count && count <= wanted; i++) {
        if (is_agreed(actor, character, settled, layer, part, character->palettes[part->first_palette + i].info.name,
                      all)) {
            *found = i;
            count++;
        }
    }
    return count;
}

/// A part may not be picked if its item reaches into a layer that has had its turn, if a piece of it would not fit, or
/// if it has no palette that matches.
static bool may_pick(const PantinActor *actor, const PantinCharacter *character, const bool *settled, int32_t layer,
                     int32_t index)
{
    const PnrPart *part = pnr_part(character, layer, index), *parts[PNR_MAX_LAYERS];
    int32_t layer_count = character->head.info.layer_count, palette;
    if (part->excluded)
        return false;
    if (character->has_details)
        list_worn(actor, character, parts);
    for (int32_t other = 0; part->info.item && other < layer_count; other++) {
        int32_t piece = pnr_part_of_item(character, other, part->info.item);
        if (piece != PANTIN_NONE && settled[other])
            return false;
        if (piece != PANTIN_NONE)
            parts[other] = pnr_part(character, other, piece);
    }
    parts[layer] = part;
    for (int32_t other = 0; character->has_details && other < layer_count; other++)
        if ((other == layer || (parts[other] && pnr_is_same_name(parts[other]->info.item, part->info.item))) &&
            !fits(character, parts, other))
            return false;
    return part->info.palette_count == 0 ||
           count_agreed(actor, character, settled, layer, part, false, 0, &palette) > 0;
}

static int32_t random_part(const PantinActor *actor, const PantinCharacter *character, const bool *settled,
                           int32_t layer, double chance)
{
    int32_t count = 0, part_count = character->layers[layer].info.part_count;
    for (int32_t part = 0; part < part_count; part++)
        count += may_pick(actor, character, settled, layer, part);
    for (int32_t part = 0, pick = (int32_t)(chance * count); part < part_count; part++)
        if (may_pick(actor, character, settled, layer, part) && pick-- == 0)
            return part;
    return PANTIN_NONE;
}

static void randomise_part(PantinActor *actor, const PantinCharacter *character, bool *settled, int32_t layer,
                           uint64_t *state)
{
    const PnrLayer *range = &character->layers[layer];
    double bareness = pantin_random(state), chance = pantin_random(state);
    if (settled[layer] || (!range->any_part && range->bare == 0))
        return;
    int32_t part = range->any_part ? random_part(actor, character, settled, layer, chance)
                                   : pantin_actor_part(actor, character, layer);
    pnr_replace_part(actor, character, layer, bareness < range->bare ? PANTIN_NONE : part);
    settled[layer] = true;
    const char *item = pnr_worn_item(actor, character, layer);
    if (!item)
        return;
    pantin_actor_set_item(actor, character, item, true);
    for (int32_t other = 0; other < character->head.info.layer_count; other++)
        settled[other] |= pnr_is_same_name(pnr_worn_item(actor, character, other), item);
}

/// What the outfit gave may not fit the parts that were picked, and what needed it then goes too.
static void take_off_misfits(PantinActor *actor, const PantinCharacter *character)
{
    const PnrPart *parts[PNR_MAX_LAYERS];
    for (bool changed = true; changed;) {
        changed = false;
        list_worn(actor, character, parts);
        for (int32_t layer = 0; !changed && layer < character->head.info.layer_count; layer++) {
            changed = !fits(character, parts, layer);
            if (changed)
                pnr_replace_part(actor, character, layer, PANTIN_NONE);
        }
    }
}

/// Of the parts that match one another, the rearmost that varies picks for all.
static void randomise_palettes(PantinActor *actor, const PantinCharacter *character, const bool *settled,
                               uint64_t *state)
{
    bool done[PNR_MAX_LAYERS] = {false};
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        const PnrPart *part = pnr_worn_part(actor, character, layer);
        double chance = pantin_random(state);
        if (done[layer] || !part || !varies(character, part))
            continue;
        int32_t palette = PANTIN_NONE;
        bool all = count_agreed(actor, character, settled, layer, part, true, 0, &palette) > 0;
        int32_t count = count_agreed(actor, character, settled, layer, part, all, INT32_MAX, &palette);
        count_agreed(actor, character, settled, layer, part, all, (int32_t)(chance * count), &palette);
        pantin_actor_set_palette(actor, character, layer, palette);
        pantin_actor_match_palettes(actor, character, layer);
        for (int32_t other = layer; other < character->head.info.layer_count; other++)
            done[other] |= pnr_parts_match(part, pnr_worn_part(actor, character, other));
    }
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
        const char *item = pnr_worn_item(actor, character, layer);
        shares[layer] = pantin_random(state);
        for (int32_t other = 0; item && other < layer; other++)
            if (pnr_is_same_name(pnr_worn_item(actor, character, other), item))
                shares[layer] = shares[other];
        if (range->tint_from != PNR_WHITE || range->tint_to != PNR_WHITE)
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
    for (int32_t turn = 0; turn < character->head.info.layer_count; turn++)
        randomise_part(actor, character, settled, character->counts[PNR_TURNS] > 0 ? character->turns[turn] : turn,
                       &state);
    if (character->has_details)
        take_off_misfits(actor, character);
    randomise_tints(actor, character, &state);
    if (character->has_details)
        randomise_palettes(actor, character, settled, &state);
    return pantin_actor_set(actor, character, PANTIN_VARY_SPEED,
                            pnr_clamp(vary_speed, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED));
}
