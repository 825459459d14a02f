// What the files that dress an actor share.
#pragma once

#include <string.h>

#include "state.h"

enum { PNR_WHITE = 0xffffff };

/// What one layer wears beside its tint, where a character `has_details`. The top byte of its PnrWorn is then 0.
typedef struct {
    uint16_t part; ///< its index plus one
    uint16_t palette : 15, hidden : 1;
} PnrDetail;

/// By layer; NULL for a character that has none.
static inline PnrDetail *pnr_details(const PantinActor *actor, const PantinCharacter *character)
{
    return character->has_details ? (PnrDetail *)(pnr_levels(actor, character) + character->head.nesting) : NULL;
}

/// NULL for PANTIN_NONE.
static inline const PnrPart *pnr_part(const PantinCharacter *character, int32_t layer, int32_t part)
{
    return part < 0 ? NULL : &character->parts[character->layers[layer].first_part + part];
}

static inline const PnrPart *pnr_worn_part(const PantinActor *actor, const PantinCharacter *character, int32_t layer)
{
    return pnr_part(character, layer, pantin_actor_part(actor, character, layer));
}

/// NULL is the same as nothing, not even itself.
static inline bool pnr_is_same_name(const char *a, const char *b)
{
    return a && b && (a == b || strcmp(a, b) == 0);
}

// wardrobe.c

/// Fills in what an outfit, or PANTIN_NONE, puts on each layer. `details` may be NULL.
void pnr_put_on_outfit(const PantinCharacter *character, int32_t outfit, PnrWorn *worn, PnrDetail *details);
bool pnr_wears(const PantinActor *actor, const PantinCharacter *character, int32_t outfit);
/// Works out what is hidden, and which baked list can be drawn, after a change.
PantinResult pnr_review_wardrobe(PantinActor *actor, const PantinCharacter *character);
int32_t pnr_part_of_item(const PantinCharacter *character, int32_t layer, const char *item);
/// NULL for none, or for no part.
const char *pnr_worn_item(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
/// Changes a layer's part, and takes off the rest of any other item that it wore a piece of.
void pnr_replace_part(PantinActor *actor, const PantinCharacter *character, int32_t layer, int32_t part);

// palettes.c

/// Whether two parts both have palettes, and wear those of one name together. Either may be NULL.
bool pnr_parts_match(const PnrPart *a, const PnrPart *b);
/// Among those of a part's palettes that have pictures, the one of that name, or the first for NULL; or PANTIN_NONE.
int32_t pnr_find_wearable(const PantinCharacter *character, const PnrPart *part, const char *name);
/// The name of the palette that a layer wears, or NULL.
const char *pnr_worn_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer);
/// The palette for a part that is about to go on; 0 if it has none.
int32_t pnr_starting_palette(const PantinActor *actor, const PantinCharacter *character, int32_t layer,
                             const PnrPart *part);
/// The cel that a layer draws in a row of slots, with its palette's page; false if it draws none.
bool pnr_detailed_cel(const PantinCharacter *character, int32_t row, int32_t layer, PnrDetail detail, PantinQuad *cel);
/// A pose's order, with the parts that have a place of their own moved there.
/// @param room for every layer, in case some are
const PnrPlace *pnr_worn_order(const PantinCharacter *character, const PnrPose *pose, const PnrDetail *details,
                               PnrPlace *room);
