// A loaded character. Every index in it has been checked, so the rest of the runtime follows them without asking.
#pragma once

#include "base.h"
#include "records.h"

typedef struct {
    char tag[4];
    const uint8_t *bytes;
    size_t size;
} PnrSection;

/// The finished draw lists of the first outfits, for an actor that wears the parts of one. A character with no outfits
/// has one list, of its layers' first parts.
typedef struct {
    int32_t outfit_count;
    bool can_retint;   ///< each quad's colour is just what its own layer wears
    PantinQuad *quads; ///< by pose, then outfit, with room for every layer
    uint16_t *counts;  ///< by pose, then outfit
} PnrBaked;

enum {
    PNR_MAX_BAKED_OUTFITS = 15,
    PNR_MAX_BAKED_BYTES = 1 << 20, ///< more would miss the cache, and save nothing
};

struct PantinCharacter {
    PnrHead head;
    /// Frames are numbered from here, a place that follows from the file's checksum and is never 0. So the frame that
    /// an actor holds also tells which character it belongs to.
    uint32_t first_frame_id;
    PantinFacingInfo *facings;
    PnrAction *actions;
    PnrFrame *frames;
    PnrPose *poses; ///< by frame, then facing
    PantinEventInfo *events;
    PnrBranch *branches;
    PantinReactionInfo *reactions;
    const char **words;
    PnrInput *inputs;
    PantinActivityInfo *activities;
    PnrStep *steps;
    PantinPageInfo *pages;
    PnrLayer *layers;
    PnrPart *parts;
    PnrOutfit *outfits;
    PantinChoiceInfo *choices; ///< by outfit, then layer
    PantinAnchorInfo *anchors;
    PantinBoxInfo *boxes;
    PnrPlace *orders;
    int32_t *slots;       ///< once verified, each is its cel's offset in bytes, which spares drawing a multiplication
    PantinQuad *cels;     ///< cels[PANTIN_NONE] is there too, so that drawing need not branch on an empty slot
    double *drawn_speeds; ///< by action, then facing
    bool has_tinted_cels;
    bool has_details; ///< palettes, rules, or more parts in a layer than a byte can tell apart
    bool has_placed_parts;
    PnrBaked baked;
    int32_t counts[PNR_TABLE_COUNT];
    PnrPalette *palettes;
    PantinPageSwap *page_swaps;
    int32_t *hides, *turns;
    PantinBodyInfo *body; ///< or NULL
    PantinActionRules *action_rules;
    PantinFrameRules *frame_rules;
    PantinBranchRules *branch_rules;
    PantinBoxRules *box_rules;
    PantinVariableInfo *variables;
    PantinVariableChangeInfo *changes;
    PnrCondition *conditions;
    PnrSequence *sequences;
    PnrSequenceStep *sequence_steps;
    int32_t button_count;
    bool has_hurt_boxes;
    size_t extras_at, extras_size; ///< in an actor: see extras.h
    PnrSection *sections;          ///< those that the runtime does not read
    size_t section_count;
    PantinAllocator allocator;
};

/// Checks what no one field shows, and works out the derived fields.
bool pnr_verify(PantinCharacter *character, PantinError *error);

/// The same for palettes and wearing rules, after that.
bool pnr_verify_details(PantinCharacter *character, void *const *tables, PantinError *error);
/// The part of that for the body, input and hits. It comes last, as it needs the size of the rest of an actor.
bool pnr_verify_rules(PantinCharacter *character, PantinError *error);
/// @param frame counted through all the actions
const PantinFrameRules *pnr_frame_rules(const PantinCharacter *character, int32_t frame);

/// Fills in the baked lists of a verified character.
void pnr_bake(PantinCharacter *character);

/// The index of an input, or PANTIN_NONE.
int32_t pnr_find_input(const PantinCharacter *character, const char *name);
/// The anchor of that name in a pose, or NULL.
const PantinAnchorInfo *pnr_find_anchor(const PantinCharacter *character, const PnrPose *pose, const char *name);
/// Whether a span of words holds that one.
bool pnr_has_word(const PantinCharacter *character, PantinSpan words, const char *word);

static inline bool pnr_is_index(int32_t index, int32_t count)
{
    return index >= 0 && index < count;
}

static inline int32_t pnr_last_frame(const PnrAction *action)
{
    return action->first_frame + action->info.frame_count - 1;
}

/// PANTIN_NONE after the last frame of an action that does not loop.
static inline int32_t pnr_next_frame(const PnrAction *action, int32_t frame)
{
    if (frame < pnr_last_frame(action))
        return frame + 1;
    return action->info.loop ? action->first_frame + action->info.loop_from : PANTIN_NONE;
}

/// @param frame counted through all the actions
static inline const PnrPose *pnr_pose(const PantinCharacter *character, int32_t frame, int32_t facing)
{
    return &character->poses[(size_t)frame * character->head.info.facing_count + facing];
}

/// NULL for an empty slot.
static inline const PantinQuad *pnr_slot_cel(const PantinCharacter *character, int32_t slot)
{
    int32_t offset = character->slots[slot];
    return offset < 0 ? NULL : (const PantinQuad *)((const char *)character->cels + offset);
}

/// Loops over the indices of a span.
#define PNR_EACH(index, span) for (int32_t index = (span).first; index < (span).first + (span).count; index++)
