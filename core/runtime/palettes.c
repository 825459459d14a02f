// Palettes, the places that parts take in the order, and the pages that an actor draws from.
#include "wardrobe.h"

const PantinPaletteInfo *pantin_character_palette(const PantinCharacter *character, int32_t layer, int32_t part,
                                                  int32_t palette)
{
    const PantinPartInfo *info = pantin_character_part(character, layer, part);
    return info && pnr_is_index(palette, info->palette_count)
               ? &character->palettes[pnr_part(character, layer, part)->first_palette + palette].info
               : NULL;
}

int32_t pantin_find_palette(const PantinCharacter *character, int32_t layer, int32_t part, const char *name)
{
    const PantinPaletteInfo *palette;
    for (int32_t i = 0; (palette = pantin_character_palette(character, layer, part, i)); i++)
        if (pnr_is_same_name(palette->name, name))
            return i;
    return PANTIN_NONE;
}

const PantinPageSwap *pantin_character_page_swap(const PantinCharacter *character, int32_t index)
{
    return pnr_is_index(index, character->counts[PNR_PAGE_SWAPS]) ? &character->page_swaps[index] : NULL;
}

int32_t pantin_character_hidden_layer(const PantinCharacter *character, int32_t index)
{
    return pnr_is_index(index, character->counts[PNR_HIDES]) ? character->hides[index] : PANTIN_NONE;
}

bool pnr_parts_match(const PnrPart *a, const PnrPart *b)
{
    return a && b && a->info.palette_count > 0 && b->info.palette_count > 0 &&
           (pnr_is_same_name(a->info.shares, b->info.shares) || pnr_is_same_name(a->info.item, b->info.item));
}

int32_t pnr_find_wearable(const PantinCharacter *character, const PnrPart *part, const char *name)
{
    for (int32_t i = 0; part && i < part->info.palette_count; i++) {
        const PantinPaletteInfo *palette = &character->palettes[part->first_palette + i].info;
        if (palette->pictures != PANTIN_NONE && (!name || pnr_is_same_name(palette->name, name)))
            return i;
    }
    return PANTIN_NONE;
}

int32_t pantin_actor_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    const PnrPart *part = pnr_worn_part(actor, character, layer);
    return part && part->info.palette_count > 0 ? pnr_details(actor, character)[layer].palette : PANTIN_NONE;
}

const char *pnr_worn_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    int32_t palette = pantin_actor_palette(actor, character, layer);
    return palette == PANTIN_NONE
               ? NULL
               : character->palettes[pnr_worn_part(actor, character, layer)->first_palette + palette].info.name;
}

int32_t pnr_starting_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer,
                             const PnrPart *part)
{
    int32_t found = PANTIN_NONE;
    for (int32_t other = 0; found == PANTIN_NONE && other < character->head.info.layer_count; other++)
        if (other != layer && pnr_parts_match(part, pnr_worn_part(actor, character, other)))
            found = pnr_find_wearable(character, part, pnr_worn_palette(actor, character, other));
    if (found == PANTIN_NONE && pnr_parts_match(part, pnr_worn_part(actor, character, layer)))
        found = pnr_find_wearable(character, part, pnr_worn_palette(actor, character, layer));
    if (found == PANTIN_NONE)
        found = pnr_find_wearable(character, part, NULL);
    return found == PANTIN_NONE ? 0 : found;
}

PantinResult pantin_actor_set_palette(PantinActor *actor, const PantinCharacter *character, int32_t layer,
                                      int32_t palette)
{
    const PantinPaletteInfo *info =
        pnr_belongs(actor, character)
            ? pantin_character_palette(character, layer, pantin_actor_part(actor, character, layer), palette)
            : NULL;
    if (!info)
        return PANTIN_ERROR_ARGUMENT;
    if (info->pictures == PANTIN_NONE)
        return PANTIN_REFUSED;
    pnr_details(actor, character)[layer].palette = (uint16_t)palette;
    return pnr_review_wardrobe(actor, character);
}

PantinResult pantin_actor_match_palettes(PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    if (!pnr_belongs(actor, character) || !pantin_character_layer(character, layer))
        return PANTIN_ERROR_ARGUMENT;
    const char *name = pnr_worn_palette(actor, character, layer);
    int32_t reached[PNR_MAX_LAYERS] = {layer}, count = 1;
    bool seen[PNR_MAX_LAYERS] = {false};
    seen[layer] = true;
    for (int32_t i = 0; name && i < count; i++) {
        for (int32_t other = 0; other < character->head.info.layer_count; other++) {
            const PnrPart *part = pnr_worn_part(actor, character, other);
            if (seen[other] || !pnr_parts_match(pnr_worn_part(actor, character, reached[i]), part))
                continue;
            seen[other] = true;
            if (pantin_actor_set_palette(actor, character, other, pnr_find_wearable(character, part, name)) ==
                PANTIN_OK)
                reached[count++] = other;
        }
    }
    return PANTIN_OK;
}

bool pantin_actor_is_hidden(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return pnr_belongs(actor, character) && pantin_character_layer(character, layer) && character->has_details &&
           pnr_details(actor, character)[layer].hidden;
}

bool pnr_detailed_cel(const PantinCharacter *character, int32_t row, int32_t layer, PnrDetail detail, PantinQuad *cel)
{
    const PnrPart *part = pnr_part(character, layer, detail.part - 1);
    if (!part || detail.hidden)
        return false;
    PantinPaletteInfo palette = part->info.palette_count > 0
                                    ? character->palettes[part->first_palette + detail.palette].info
                                    : (PantinPaletteInfo){.pictures = detail.part - 1};
    const PantinQuad *found =
        pnr_slot_cel(character, row + character->layers[layer].first_part + layer + 1 + palette.pictures);
    if (!found)
        return false;
    *cel = *found;
    PNR_EACH(i, palette.page_swaps)
        if (character->page_swaps[i].from == found->page)
            cel->page = (uint16_t)character->page_swaps[i].to;
    return true;
}

const PnrPlace *pnr_worn_order(const PantinCharacter *character, const PnrPose *pose, const PnrDetail *details,
                               PnrPlace *room)
{
    const PnrPlace *order = character->orders + pose->order;
    if (!character->has_placed_parts)
        return order;
    // Each layer has three ranks: just behind it, its own, and just in front.
    int32_t count = character->head.info.layer_count;
    int16_t own_ranks[PNR_MAX_LAYERS] = {0}, ranks[PNR_MAX_LAYERS];
    for (int32_t i = 0; i < count; i++)
        own_ranks[order[i].layer] = (int16_t)(3 * i);
    for (int32_t i = 0; i < count; i++) {
        const PnrPart *part = pnr_part(character, order[i].layer, details[order[i].layer].part - 1);
        int32_t rank = 3 * i, at = i;
        if (part && part->info.behind != PANTIN_NONE)
            rank = own_ranks[part->info.behind] - 1;
        else if (part && part->info.in_front_of != PANTIN_NONE)
            rank = own_ranks[part->info.in_front_of] + 1;
        for (; at > 0 && ranks[at - 1] > rank; at--) {
            ranks[at] = ranks[at - 1];
            room[at] = room[at - 1];
        }
        ranks[at] = (int16_t)rank;
        room[at] = order[i];
    }
    return room;
}

size_t pantin_actor_pages(const PantinActor *actor, const PantinCharacter *character, int32_t *pages, size_t capacity)
{
    if (!pnr_belongs(actor, character))
        return 0;
    uint8_t needed[(UINT16_MAX + 1) / 8] = {0};
    const PnrDetail *details = pnr_details(actor, character);
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        PnrDetail detail = details ? details[layer] : (PnrDetail){.part = (uint16_t)(actor->worn[layer] >> 24)};
        PantinQuad cel;
        for (int32_t pose = 0; pose < character->counts[PNR_POSES]; pose++)
            if (pnr_detailed_cel(character, character->poses[pose].row, layer, detail, &cel))
                needed[cel.page / 8] |= (uint8_t)(1 << cel.page % 8);
    }
    size_t count = 0;
    for (int32_t page = 0; page < character->counts[PNR_PAGES] && page <= UINT16_MAX; page++)
        if (needed[page / 8] >> page % 8 & 1 && count++ < capacity)
            pages[count - 1] = page;
    return count;
}

void pantin_page_recolour(const PantinPageInfo *page, uint8_t *pixels, size_t pixel_count)
{
    for (uint8_t *pixel = pixels; page && page->colour_count > 0 && pixel < pixels + 4 * pixel_count; pixel += 4) {
        for (int32_t low = 0, high = pixel[3] > 0 ? page->colour_count : 0; low < high;) {
            int32_t middle = (low + high) / 2;
            int order = memcmp(pixel, page->colours[middle].from, 4);
            if (order == 0) {
                memcpy(pixel, page->colours[middle].to, 4);
                break;
            }
            if (order < 0)
                high = middle;
            else
                low = middle + 1;
        }
    }
}
