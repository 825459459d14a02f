// Checks the sections for palettes and wearing rules, and hands what they say to the parts, outfits and pages.
#include <string.h>

#include "loaded.h"

static bool corrupt(PantinError *error, const char *tag, int32_t record)
{
    return pnr_fail(error, PANTIN_ERROR_CORRUPT, "%s[%ld] does not fit the parts or the pages", tag, (long)record);
}

static PnrPart *find_part(const PantinCharacter *character, int32_t layer, int32_t part)
{
    const PnrLayer *owner = &character->layers[layer];
    return part < owner->info.part_count ? &character->parts[owner->first_part + part] : NULL;
}

/// A baked palette is stored as a further part, after the layer's own, so that any reader can draw it.
static bool verify_palettes(PantinCharacter *character, PantinError *error)
{
    for (int32_t i = 0; i < character->counts[PNR_PALETTES]; i++) {
        const PnrPalette *palette = &character->palettes[i];
        PnrLayer *layer = &character->layers[palette->layer];
        if (palette->info.pictures >= layer->slot_count)
            return corrupt(error, "PALS", i);
        if (palette->info.pictures > palette->part && palette->info.pictures < layer->info.part_count)
            layer->info.part_count = palette->info.pictures;
    }
    for (int32_t i = 0; i < character->counts[PNR_PALETTES]; i++) {
        const PnrPalette *palette = &character->palettes[i];
        PnrPart *part = find_part(character, palette->layer, palette->part);
        if (part && part->info.palette_count == 0)
            part->first_palette = i;
        if (!part || part->first_palette + part->info.palette_count != i ||
            part->info.palette_count++ == PNR_MAX_PALETTES)
            return corrupt(error, "PALS", i);
        part->info.shares = palette->shares;
    }
    return true;
}

static bool verify_choices(PantinCharacter *character, const PnrPaletteChoice *chosen, PantinError *error)
{
    int32_t count = character->counts[PNR_PALETTE_CHOICES], layers = character->counts[PNR_LAYERS];
    if (count > 0 && count != character->counts[PNR_CHOICES])
        return corrupt(error, "OPAL", 0);
    for (int32_t i = 0; layers > 0 && i < character->counts[PNR_CHOICES]; i++) {
        PantinChoiceInfo *choice = &character->choices[i];
        choice->part = count > 0 ? chosen[i].part : choice->part;
        choice->palette = count > 0 ? chosen[i].palette : PANTIN_NONE;
        const PantinPartInfo *part = pantin_character_part(character, i % layers, choice->part);
        if ((choice->part != PANTIN_NONE && !part) || choice->palette >= (part ? part->palette_count : 0))
            return corrupt(error, "OPAL", i);
    }
    return true;
}

static bool verify_rules(PantinCharacter *character, const PnrRule *rules, PantinError *error)
{
    for (int32_t i = 0; i < character->counts[PNR_PARTS]; i++)
        character->parts[i].info.behind = character->parts[i].info.in_front_of = PANTIN_NONE;
    for (int32_t i = 0; i < character->counts[PNR_RULES]; i++) {
        PnrPart *part = find_part(character, rules[i].layer, rules[i].part);
        if (!part)
            return corrupt(error, "RULE", i);
        part->info.hides = rules[i].hides;
        part->info.tags = rules[i].tags;
        part->info.needs = rules[i].needs;
        part->info.behind = rules[i].behind;
        part->info.in_front_of = rules[i].in_front_of;
        character->has_placed_parts |= rules[i].behind != PANTIN_NONE || rules[i].in_front_of != PANTIN_NONE;
    }
    int32_t turns = character->counts[PNR_TURNS];
    return turns == 0 || turns == character->counts[PNR_LAYERS] || corrupt(error, "TURN", 0);
}

static bool verify_pages(PantinCharacter *character, const PnrPageColours *tables, const PantinColourSwap *colours,
                         PantinError *error)
{
    for (int32_t i = 0; i < character->counts[PNR_PAGE_SWAPS]; i++) {
        PantinPageSwap swap = character->page_swaps[i];
        const PantinPageInfo *from = &character->pages[swap.from], *to = &character->pages[swap.to];
        if (swap.to > UINT16_MAX || to->width < from->width || to->height < from->height)
            return corrupt(error, "PSWP", i);
    }
    for (int32_t i = 0; i < character->counts[PNR_PAGE_COLOURS]; i++) {
        character->pages[tables[i].page].colours = colours + tables[i].colours.first;
        character->pages[tables[i].page].colour_count = tables[i].colours.count;
    }
    return true;
}

bool pnr_verify_details(PantinCharacter *character, void *const *tables, PantinError *error)
{
    character->palettes = tables[PNR_PALETTES];
    character->page_swaps = tables[PNR_PAGE_SWAPS];
    character->hides = tables[PNR_HIDES];
    character->turns = tables[PNR_TURNS];
    character->has_details = character->counts[PNR_PALETTES] > 0 || character->counts[PNR_RULES] > 0;
    for (int32_t i = 0; i < character->counts[PNR_LAYERS]; i++) {
        character->layers[i].slot_count = character->layers[i].info.part_count;
        character->has_details |= character->layers[i].slot_count > UINT8_MAX;
    }
    return verify_palettes(character, error) && verify_choices(character, tables[PNR_PALETTE_CHOICES], error) &&
           verify_rules(character, tables[PNR_RULES], error) &&
           verify_pages(character, tables[PNR_PAGE_COLOURS], tables[PNR_COLOURS], error);
}
