// Looking inside a character, by name and by index.
#include <string.h>

#include "loaded.h"

int32_t pnr_find_input(const PantinCharacter *character, const char *name)
{
    for (int32_t low = 0, high = character->counts[PNR_INPUTS]; low < high;) {
        int32_t middle = (low + high) / 2;
        int order = strcmp(name, character->inputs[middle].name);
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return PANTIN_NONE;
}

const PantinAnchorInfo *pnr_find_anchor(const PantinCharacter *character, const PnrPose *pose, const char *name)
{
    PNR_EACH(i, pose->info.anchors)
        if (strcmp(character->anchors[i].name, name) == 0)
            return &character->anchors[i];
    return NULL;
}

bool pnr_has_word(const PantinCharacter *character, PantinSpan words, const char *word)
{
    PNR_EACH(i, words)
        if (strcmp(character->words[i], word) == 0)
            return true;
    return false;
}

/// Searches records whose first field is their name.
static int32_t find_named(const void *records, size_t size, int32_t count, const char *name)
{
    for (int32_t i = 0; name && i < count; i++)
        if (strcmp(*(const char *const *)((const char *)records + i * size), name) == 0)
            return i;
    return PANTIN_NONE;
}

static bool has(const PantinCharacter *character, PnrTable table, int32_t index)
{
    return pnr_is_index(index, character->counts[table]);
}

int32_t pantin_find_action(const PantinCharacter *character, const char *name)
{
    int32_t input = name ? pnr_find_input(character, name) : PANTIN_NONE;
    return input == PANTIN_NONE ? PANTIN_NONE : character->inputs[input].action;
}

int32_t pantin_find_activity(const PantinCharacter *character, const char *name)
{
    return find_named(character->activities, sizeof(PantinActivityInfo), character->counts[PNR_ACTIVITIES], name);
}

int32_t pantin_find_layer(const PantinCharacter *character, const char *name)
{
    return find_named(character->layers, sizeof(PnrLayer), character->counts[PNR_LAYERS], name);
}

int32_t pantin_find_outfit(const PantinCharacter *character, const char *name)
{
    return find_named(character->outfits, sizeof(PnrOutfit), character->counts[PNR_OUTFITS], name);
}

int32_t pantin_find_part(const PantinCharacter *character, int32_t layer, const char *name)
{
    if (!has(character, PNR_LAYERS, layer))
        return PANTIN_NONE;
    const PnrLayer *owner = &character->layers[layer];
    return find_named(character->parts + owner->first_part, sizeof(PnrPart), owner->info.part_count, name);
}

const PantinKey *pantin_find_key(const PantinKeys *keys, const char *name)
{
    int32_t index = find_named(keys->at, sizeof *keys->at, keys->count, name);
    return index == PANTIN_NONE ? NULL : &keys->at[index];
}

const PantinCharacterInfo *pantin_character_info(const PantinCharacter *character)
{
    return &character->head.info;
}

const PantinFacingInfo *pantin_character_facing(const PantinCharacter *character, int32_t facing)
{
    return has(character, PNR_FACINGS, facing) ? &character->facings[facing] : NULL;
}

const PantinActionInfo *pantin_character_action(const PantinCharacter *character, int32_t action)
{
    return has(character, PNR_ACTIONS, action) ? &character->actions[action].info : NULL;
}

const PantinEventInfo *pantin_character_event(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_EVENTS, index) ? &character->events[index] : NULL;
}

const PantinBranchInfo *pantin_character_branch(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_BRANCHES, index) ? &character->branches[index].info : NULL;
}

const PantinReactionInfo *pantin_character_reaction(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_REACTIONS, index) ? &character->reactions[index] : NULL;
}

const PantinActivityInfo *pantin_character_activity(const PantinCharacter *character, int32_t activity)
{
    return has(character, PNR_ACTIVITIES, activity) ? &character->activities[activity] : NULL;
}

const PantinStepInfo *pantin_character_step(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_STEPS, index) ? &character->steps[index].info : NULL;
}

const PantinPageInfo *pantin_character_page(const PantinCharacter *character, int32_t page)
{
    return has(character, PNR_PAGES, page) ? &character->pages[page] : NULL;
}

const PantinLayerInfo *pantin_character_layer(const PantinCharacter *character, int32_t layer)
{
    return has(character, PNR_LAYERS, layer) ? &character->layers[layer].info : NULL;
}

const PantinOutfitInfo *pantin_character_outfit(const PantinCharacter *character, int32_t outfit)
{
    return has(character, PNR_OUTFITS, outfit) ? &character->outfits[outfit].info : NULL;
}

const PantinAnchorInfo *pantin_character_anchor(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_ANCHORS, index) ? &character->anchors[index] : NULL;
}

const PantinBoxInfo *pantin_character_box(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_BOXES, index) ? &character->boxes[index] : NULL;
}

const char *pantin_character_word(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_WORDS, index) ? character->words[index] : NULL;
}

const char *pantin_character_input(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_INPUTS, index) ? character->inputs[index].name : NULL;
}

double pantin_character_drawn_speed(const PantinCharacter *character, int32_t action, int32_t facing)
{
    if (!has(character, PNR_ACTIONS, action) || !has(character, PNR_FACINGS, facing))
        return 0;
    return character->drawn_speeds[(size_t)action * character->counts[PNR_FACINGS] + facing];
}

const PantinFrameInfo *pantin_character_frame(const PantinCharacter *character, int32_t action, int32_t frame)
{
    if (!has(character, PNR_ACTIONS, action) || !pnr_is_index(frame, character->actions[action].info.frame_count))
        return NULL;
    return &character->frames[character->actions[action].first_frame + frame].info;
}

const PantinPartInfo *pantin_character_part(const PantinCharacter *character, int32_t layer, int32_t part)
{
    if (!has(character, PNR_LAYERS, layer) || !pnr_is_index(part, character->layers[layer].info.part_count))
        return NULL;
    return &character->parts[character->layers[layer].first_part + part].info;
}

const PantinChoiceInfo *pantin_character_choice(const PantinCharacter *character, int32_t outfit, int32_t layer)
{
    if (!has(character, PNR_OUTFITS, outfit) || !has(character, PNR_LAYERS, layer))
        return NULL;
    return &character->choices[outfit * character->counts[PNR_LAYERS] + layer];
}

static const PnrPose *find_pose(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing)
{
    if (!pantin_character_frame(character, action, frame) || !has(character, PNR_FACINGS, facing))
        return NULL;
    return pnr_pose(character, character->actions[action].first_frame + frame, facing);
}

const PantinPoseInfo *pantin_character_pose(const PantinCharacter *character, int32_t action, int32_t frame,
                                            int32_t facing)
{
    const PnrPose *pose = find_pose(character, action, frame, facing);
    return pose ? &pose->info : NULL;
}

const PantinQuad *pantin_character_cel(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing,
                                       int32_t layer, int32_t part)
{
    const PnrPose *pose = find_pose(character, action, frame, facing);
    if (!pose || !has(character, PNR_LAYERS, layer) || !pnr_is_index(part, character->layers[layer].slot_count))
        return NULL;
    return pnr_slot_cel(character, pose->row + character->layers[layer].first_part + layer + 1 + part);
}

int32_t pantin_character_layer_at(const PantinCharacter *character, int32_t action, int32_t frame, int32_t facing,
                                  int32_t place)
{
    const PnrPose *pose = find_pose(character, action, frame, facing);
    return pose && has(character, PNR_LAYERS, place) ? character->orders[pose->order + place].layer : PANTIN_NONE;
}

const void *pantin_character_section(const PantinCharacter *character, const char *tag, size_t *size)
{
    const PnrSection *found = NULL;
    for (size_t i = 0; !found && i < character->section_count; i++)
        if (strncmp(character->sections[i].tag, tag, 4) == 0)
            found = &character->sections[i];
    if (size)
        *size = found ? found->size : 0;
    return found ? found->bytes : NULL;
}
