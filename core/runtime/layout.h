// How records lie in a .pchar, and what each field may hold. The writer and the loader both follow these tables, so
// they cannot disagree. data/docs/pchar-format.md says the same in words.
//
// A field is never moved or removed. A new one goes at the end of its record.
#pragma once

#include <float.h>

#include "records.h"

#define PNR_MAGIC "\x89PCHAR\r\n"
#define PNR_TEXT_TAG "TEXT"
#define PNR_NO_TEXT UINT32_MAX
enum {
    PNR_FORMAT_VERSION = 1,
    PNR_FILE_HEADER_SIZE = 16,    ///< magic, version, size
    PNR_SECTION_HEADER_SIZE = 16, ///< tag, flags, record size, count
    PNR_SECTION_REQUIRED = 1,
};

typedef enum {
    PNR_BYTE,
    PNR_SHORT,
    PNR_INTEGER,
    PNR_FLOAT,
    PNR_DOUBLE,
    PNR_TEXT,
    PNR_OPTIONAL_TEXT,
    PNR_INDEX,
    PNR_OPTIONAL_INDEX,
    PNR_SPAN,
} PnrFieldType;

typedef struct {
    const char *name;
    size_t offset;
    PnrFieldType type;
    PnrTable table; ///< that an index or a span points into
    double least, most;
} PnrField;

typedef struct {
    const char *tag;
    size_t size; ///< in memory
    const PnrField *fields;
    size_t field_count;
} PnrLayout;

// clang-format off
#define FIELD(Record, member, kind) #member, offsetof(Record, member), PNR_##kind
#define NUMBER(Record, member, kind, least, most) {FIELD(Record, member, kind), PNR_HEAD, least, most}
#define FLAG(Record, member) NUMBER(Record, member, INTEGER, 0, 1)
#define COLOUR(Record, member) NUMBER(Record, member, INTEGER, 0, 0xffffff)
#define VALUE(Record, member, kind) NUMBER(Record, member, kind, -PNR_MAX_VALUE, PNR_MAX_VALUE)
#define TICKS(Record, member) NUMBER(Record, member, INTEGER, 0, PANTIN_MAX_DURATION)
#define AMOUNT(Record, member, least) NUMBER(Record, member, DOUBLE, least, PNR_MAX_VALUE)
#define TEXT(Record, member, kind) {FIELD(Record, member, kind), PNR_HEAD, 0, 0}
#define LINK(Record, member, kind, table) {FIELD(Record, member, kind), PNR_##table, 0, 0}
#define LAYOUT(tag, Record, fields) {tag, sizeof(Record), fields, sizeof(fields) / sizeof(PnrField)}

static const PnrField pnr_head_fields[] = {
    TEXT(PnrHead, info.name, TEXT),
    NUMBER(PnrHead, info.perspective, INTEGER, 0, PANTIN_ISOMETRIC),
    LINK(PnrHead, info.travel_action, OPTIONAL_INDEX, ACTIONS),
    FLAG(PnrHead, info.cadence),
    FLAG(PnrHead, info.moves_ortho),
    FLAG(PnrHead, info.premultiplied),
    NUMBER(PnrHead, info.input_buffer, INTEGER, 0, PANTIN_MAX_DURATION),
    NUMBER(PnrHead, info.turn_wait, INTEGER, 0, PANTIN_MAX_DURATION),
    NUMBER(PnrHead, info.turn_step, DOUBLE, 0, 180),
    NUMBER(PnrHead, info.vary_speed, DOUBLE, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED),
    NUMBER(PnrHead, info.speed, DOUBLE, PANTIN_UNSET, PNR_MAX_SPEED),
    NUMBER(PnrHead, info.min_speed, DOUBLE, 0, PNR_MAX_SPEED),
    NUMBER(PnrHead, info.max_speed, DOUBLE, PANTIN_UNSET, PNR_MAX_SPEED),
    LINK(PnrHead, info.reactions, SPAN, REACTIONS),
    NUMBER(PnrHead, nesting, INTEGER, 0, PNR_MAX_NESTING),
    NUMBER(PnrHead, random_speed[0], DOUBLE, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED),
    NUMBER(PnrHead, random_speed[1], DOUBLE, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED),
};
static const PnrField pnr_facing_fields[] = {
    NUMBER(PantinFacingInfo, angle, DOUBLE, 0, 360),
    LINK(PantinFacingInfo, mirror_of, OPTIONAL_INDEX, FACINGS),
};
static const PnrField pnr_action_fields[] = {
    TEXT(PnrAction, info.name, TEXT),
    NUMBER(PnrAction, info.frame_count, INTEGER, 1, INT32_MAX),
    FLAG(PnrAction, info.loop),
    NUMBER(PnrAction, info.loop_from, INTEGER, 0, INT32_MAX),
    LINK(PnrAction, info.next, OPTIONAL_INDEX, ACTIONS),
    FLAG(PnrAction, info.fixed_speed),
    FLAG(PnrAction, info.lock_facing),
    FLAG(PnrAction, info.smooth),
    LINK(PnrAction, info.branches, SPAN, BRANCHES),
    LINK(PnrAction, info.reactions, SPAN, REACTIONS),
    LINK(PnrAction, info.groups, SPAN, WORDS),
};
static const PnrField pnr_frame_fields[] = {
    NUMBER(PnrFrame, info.duration, INTEGER, PANTIN_TICKS_PER_MS, PANTIN_MAX_DURATION),
    FLAG(PnrFrame, info.ignores_all),
    LINK(PnrFrame, info.ignores, SPAN, WORDS),
    LINK(PnrFrame, info.events, SPAN, EVENTS),
    LINK(PnrFrame, info.branches, SPAN, BRANCHES),
    LINK(PnrFrame, info.tweens, SPAN, STEPS),
};
static const PnrField pnr_pose_fields[] = {
    VALUE(PnrPose, info.offset[0], DOUBLE),
    VALUE(PnrPose, info.offset[1], DOUBLE),
    VALUE(PnrPose, info.offset[2], DOUBLE),
    LINK(PnrPose, info.anchors, SPAN, ANCHORS),
    LINK(PnrPose, info.boxes, SPAN, BOXES),
    NUMBER(PnrPose, order, INTEGER, 0, INT32_MAX),
    NUMBER(PnrPose, row, INTEGER, 0, INT32_MAX),
};
static const PnrField pnr_event_fields[] = {
    TEXT(PantinEventInfo, name, TEXT),
    TEXT(PantinEventInfo, anchor, OPTIONAL_TEXT),
    TEXT(PantinEventInfo, sound, OPTIONAL_TEXT),
    TEXT(PantinEventInfo, text, OPTIONAL_TEXT),
    TEXT(PantinEventInfo, spawn, OPTIONAL_TEXT),
    NUMBER(PantinEventInfo, number, DOUBLE, -DBL_MAX, DBL_MAX),
};
static const PnrField pnr_branch_fields[] = {
    TEXT(PnrBranch, info.name, TEXT),
    NUMBER(PnrBranch, info.kind, INTEGER, 0, PANTIN_BRANCH_ANY),
    LINK(PnrBranch, info.action, OPTIONAL_INDEX, ACTIONS),
    NUMBER(PnrBranch, info.frame, INTEGER, 0, INT32_MAX),
    FLAG(PnrBranch, info.keep_phase),
    FLAG(PnrBranch, info.after_hit),
    LINK(PnrBranch, input, OPTIONAL_INDEX, INPUTS),
};
static const PnrField pnr_reaction_fields[] = {
    TEXT(PantinReactionInfo, kind, TEXT),
    LINK(PantinReactionInfo, action, OPTIONAL_INDEX, ACTIONS),
};
static const PnrField pnr_word_fields[] = {{"word", 0, PNR_TEXT, PNR_HEAD, 0, 0}};
static const PnrField pnr_input_fields[] = {
    TEXT(PnrInput, name, TEXT),
    LINK(PnrInput, action, OPTIONAL_INDEX, ACTIONS),
};
static const PnrField pnr_activity_fields[] = {
    TEXT(PantinActivityInfo, name, TEXT),
    FLAG(PantinActivityInfo, loop),
    LINK(PantinActivityInfo, steps, SPAN, STEPS),
};
static const PnrField pnr_step_fields[] = {
    NUMBER(PnrStep, info.kind, INTEGER, 0, PANTIN_STEP_NOTHING),
    NUMBER(PnrStep, info.target, INTEGER, 0, INT32_MAX),
    NUMBER(PnrStep, info.times, INTEGER, 1, PNR_MAX_TIMES),
    NUMBER(PnrStep, info.duration, INTEGER, 0, PANTIN_MAX_DURATION),
    NUMBER(PnrStep, info.curve, INTEGER, 0, PANTIN_CURVE_SINE),
    FLAG(PnrStep, info.chain),
    VALUE(PnrStep, info.value, DOUBLE),
};
static const PnrField pnr_page_fields[] = {
    TEXT(PantinPageInfo, file, TEXT),
    NUMBER(PantinPageInfo, width, INTEGER, 0, UINT16_MAX),
    NUMBER(PantinPageInfo, height, INTEGER, 0, UINT16_MAX),
};
static const PnrField pnr_layer_fields[] = {
    TEXT(PnrLayer, info.name, TEXT),
    NUMBER(PnrLayer, info.part_count, INTEGER, 0, PNR_MAX_PARTS),
    FLAG(PnrLayer, any_part),
    NUMBER(PnrLayer, bare, DOUBLE, 0, 1),
    COLOUR(PnrLayer, tint_from),
    COLOUR(PnrLayer, tint_to),
};
static const PnrField pnr_part_fields[] = {
    TEXT(PnrPart, info.name, TEXT),
    TEXT(PnrPart, info.item, OPTIONAL_TEXT),
    FLAG(PnrPart, excluded),
};
static const PnrField pnr_outfit_fields[] = {
    TEXT(PnrOutfit, info.name, TEXT),
    FLAG(PnrOutfit, excluded),
};
static const PnrField pnr_choice_fields[] = {
    NUMBER(PantinChoiceInfo, part, INTEGER, PANTIN_NONE, PNR_MAX_PARTS),
    COLOUR(PantinChoiceInfo, tint),
};
static const PnrField pnr_anchor_fields[] = {
    TEXT(PantinAnchorInfo, name, TEXT),
    VALUE(PantinAnchorInfo, x, DOUBLE),
    VALUE(PantinAnchorInfo, y, DOUBLE),
};
static const PnrField pnr_box_fields[] = {
    TEXT(PantinBoxInfo, name, TEXT),
    NUMBER(PantinBoxInfo, kind, INTEGER, 0, PANTIN_BOX_GUARD),
    VALUE(PantinBoxInfo, x, DOUBLE),
    VALUE(PantinBoxInfo, y, DOUBLE),
    VALUE(PantinBoxInfo, width, DOUBLE),
    VALUE(PantinBoxInfo, height, DOUBLE),
    VALUE(PantinBoxInfo, damage, DOUBLE),
};
static const PnrField pnr_order_fields[] = {LINK(PnrPlace, layer, INDEX, LAYERS)};
static const PnrField pnr_slot_fields[] = {{"cel", 0, PNR_OPTIONAL_INDEX, PNR_CELS, 0, 0}};
static const PnrField pnr_cel_fields[] = {
    VALUE(PantinQuad, x, FLOAT),
    VALUE(PantinQuad, y, FLOAT),
    VALUE(PantinQuad, ux, FLOAT),
    VALUE(PantinQuad, uy, FLOAT),
    VALUE(PantinQuad, vx, FLOAT),
    VALUE(PantinQuad, vy, FLOAT),
    NUMBER(PantinQuad, source_x, SHORT, 0, UINT16_MAX),
    NUMBER(PantinQuad, source_y, SHORT, 0, UINT16_MAX),
    NUMBER(PantinQuad, source_width, SHORT, 1, UINT16_MAX),
    NUMBER(PantinQuad, source_height, SHORT, 1, UINT16_MAX),
    NUMBER(PantinQuad, page, SHORT, 0, UINT16_MAX),
    NUMBER(PantinQuad, layer, SHORT, 0, UINT16_MAX),
    NUMBER(PantinQuad, red, BYTE, 0, UINT8_MAX),
    NUMBER(PantinQuad, green, BYTE, 0, UINT8_MAX),
    NUMBER(PantinQuad, blue, BYTE, 0, UINT8_MAX),
    NUMBER(PantinQuad, alpha, BYTE, 0, UINT8_MAX),
};
static const PnrField pnr_body_fields[] = {
    AMOUNT(PantinBodyInfo, gravity, 0),
    AMOUNT(PantinBodyInfo, max_fall, PANTIN_UNSET),
    AMOUNT(PantinBodyInfo, air_speed, PANTIN_UNSET),
    AMOUNT(PantinBodyInfo, air_acceleration, 0),
    AMOUNT(PantinBodyInfo, friction, 0),
    AMOUNT(PantinBodyInfo, width, 0),
    AMOUNT(PantinBodyInfo, height, 0),
    TICKS(PantinBodyInfo, coyote_time),
};
static const PnrField pnr_action_rule_fields[] = {
    AMOUNT(PantinActionRules, gravity_scale, 0),
    NUMBER(PantinActionRules, release_cut, DOUBLE, PANTIN_UNSET, 1),
};
static const PnrField pnr_frame_rule_fields[] = {
    VALUE(PantinFrameRules, launch[0], DOUBLE),
    VALUE(PantinFrameRules, launch[1], DOUBLE),
    VALUE(PantinFrameRules, launch[2], DOUBLE),
    FLAG(PantinFrameRules, launches),
    FLAG(PantinFrameRules, invulnerable),
    COLOUR(PantinFrameRules, flash),
    LINK(PantinFrameRules, changes, SPAN, CHANGES),
};
static const PnrField pnr_branch_rule_fields[] = {
    FLAG(PantinBranchRules, lifted),
    TICKS(PantinBranchRules, held_for),
    LINK(PantinBranchRules, conditions, SPAN, CONDITIONS),
};
static const PnrField pnr_box_rule_fields[] = {
    AMOUNT(PantinBoxRules, chip, 0),
    VALUE(PantinBoxRules, knockback[0], DOUBLE),
    VALUE(PantinBoxRules, knockback[1], DOUBLE),
    VALUE(PantinBoxRules, block_knockback[0], DOUBLE),
    VALUE(PantinBoxRules, block_knockback[1], DOUBLE),
    TICKS(PantinBoxRules, hit_stop),
    TICKS(PantinBoxRules, stun),
    TICKS(PantinBoxRules, block_stun),
    TEXT(PantinBoxRules, reaction, OPTIONAL_TEXT),
    TEXT(PantinBoxRules, item, OPTIONAL_TEXT),
};
static const PnrField pnr_variable_fields[] = {
    TEXT(PantinVariableInfo, name, TEXT),
    VALUE(PantinVariableInfo, value, DOUBLE),
};
static const PnrField pnr_change_fields[] = {
    LINK(PantinVariableChangeInfo, variable, INDEX, VARIABLES),
    FLAG(PantinVariableChangeInfo, adds),
    VALUE(PantinVariableChangeInfo, value, DOUBLE),
};
static const PnrField pnr_condition_fields[] = {
    TEXT(PnrCondition, info.name, TEXT),
    NUMBER(PnrCondition, info.kind, INTEGER, 0, PANTIN_CONDITION_DOWN),
    LINK(PnrCondition, info.variable, OPTIONAL_INDEX, VARIABLES),
    NUMBER(PnrCondition, info.direction, INTEGER, PANTIN_NONE, PANTIN_UP_FORWARD),
    VALUE(PnrCondition, info.value, DOUBLE),
};
static const PnrField pnr_sequence_fields[] = {
    TEXT(PnrSequence, info.name, TEXT),
    LINK(PnrSequence, info.steps, SPAN, SEQUENCE_STEPS),
    TICKS(PnrSequence, info.within),
};
static const PnrField pnr_sequence_step_fields[] = {
    TEXT(PnrSequenceStep, info.name, TEXT),
    NUMBER(PnrSequenceStep, info.direction, INTEGER, PANTIN_NONE, PANTIN_UP_FORWARD),
};
static const PnrField pnr_key_fields[] = {
    TEXT(PantinKey, name, TEXT),
    TEXT(PantinKey, text, TEXT),
    NUMBER(PantinKey, number, DOUBLE, -DBL_MAX, DBL_MAX),
    NUMBER(PantinKey, kind, INTEGER, 0, PANTIN_KEY_JSON),
};
static const PnrField pnr_key_owner_fields[] = {
    LINK(PnrKeyOwner, event, OPTIONAL_INDEX, EVENTS),
    LINK(PnrKeyOwner, box, OPTIONAL_INDEX, BOXES),
    LINK(PnrKeyOwner, keys, SPAN, KEYS),
};
static const PnrField pnr_palette_fields[] = {
    TEXT(PnrPalette, info.name, TEXT),
    LINK(PnrPalette, layer, INDEX, LAYERS),
    NUMBER(PnrPalette, part, INTEGER, 0, PNR_MAX_PARTS),
    NUMBER(PnrPalette, info.pictures, INTEGER, PANTIN_NONE, PNR_MAX_PARTS),
    LINK(PnrPalette, info.page_swaps, SPAN, PAGE_SWAPS),
    TEXT(PnrPalette, shares, OPTIONAL_TEXT),
    FLAG(PnrPalette, picked),
};
static const PnrField pnr_palette_choice_fields[] = {
    NUMBER(PnrPaletteChoice, part, INTEGER, PANTIN_NONE, PNR_MAX_PARTS),
    NUMBER(PnrPaletteChoice, palette, INTEGER, PANTIN_NONE, PNR_MAX_PALETTES),
};
static const PnrField pnr_rule_fields[] = {
    LINK(PnrRule, layer, INDEX, LAYERS),
    NUMBER(PnrRule, part, INTEGER, 0, PNR_MAX_PARTS),
    LINK(PnrRule, hides, SPAN, HIDES),
    LINK(PnrRule, tags, SPAN, WORDS),
    LINK(PnrRule, needs, SPAN, WORDS),
    LINK(PnrRule, behind, OPTIONAL_INDEX, LAYERS),
    LINK(PnrRule, in_front_of, OPTIONAL_INDEX, LAYERS),
};
static const PnrField pnr_layer_index_fields[] = {{"layer", 0, PNR_INDEX, PNR_LAYERS, 0, 0}};
static const PnrField pnr_page_swap_fields[] = {
    LINK(PantinPageSwap, from, INDEX, PAGES),
    LINK(PantinPageSwap, to, INDEX, PAGES),
};
static const PnrField pnr_page_colours_fields[] = {
    LINK(PnrPageColours, page, INDEX, PAGES),
    LINK(PnrPageColours, colours, SPAN, COLOURS),
};
static const PnrField pnr_colour_fields[] = {
    NUMBER(PantinColourSwap, from[0], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, from[1], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, from[2], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, from[3], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, to[0], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, to[1], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, to[2], BYTE, 0, UINT8_MAX),
    NUMBER(PantinColourSwap, to[3], BYTE, 0, UINT8_MAX),
};

static const PnrLayout pnr_layouts[PNR_TABLE_COUNT] = {
    [PNR_HEAD] = LAYOUT("HEAD", PnrHead, pnr_head_fields),
    [PNR_FACINGS] = LAYOUT("FACE", PantinFacingInfo, pnr_facing_fields),
    [PNR_ACTIONS] = LAYOUT("ACTN", PnrAction, pnr_action_fields),
    [PNR_FRAMES] = LAYOUT("FRAM", PnrFrame, pnr_frame_fields),
    [PNR_POSES] = LAYOUT("POSE", PnrPose, pnr_pose_fields),
    [PNR_EVENTS] = LAYOUT("EVNT", PantinEventInfo, pnr_event_fields),
    [PNR_BRANCHES] = LAYOUT("BRCH", PnrBranch, pnr_branch_fields),
    [PNR_REACTIONS] = LAYOUT("REAC", PantinReactionInfo, pnr_reaction_fields),
    [PNR_WORDS] = LAYOUT("WORD", const char *, pnr_word_fields),
    [PNR_INPUTS] = LAYOUT("INPT", PnrInput, pnr_input_fields),
    [PNR_ACTIVITIES] = LAYOUT("ACTV", PantinActivityInfo, pnr_activity_fields),
    [PNR_STEPS] = LAYOUT("STEP", PnrStep, pnr_step_fields),
    [PNR_PAGES] = LAYOUT("PAGE", PantinPageInfo, pnr_page_fields),
    [PNR_LAYERS] = LAYOUT("LAYR", PnrLayer, pnr_layer_fields),
    [PNR_PARTS] = LAYOUT("PART", PnrPart, pnr_part_fields),
    [PNR_OUTFITS] = LAYOUT("OUTF", PnrOutfit, pnr_outfit_fields),
    [PNR_CHOICES] = LAYOUT("CHOI", PantinChoiceInfo, pnr_choice_fields),
    [PNR_ANCHORS] = LAYOUT("ANCH", PantinAnchorInfo, pnr_anchor_fields),
    [PNR_BOXES] = LAYOUT("BOXS", PantinBoxInfo, pnr_box_fields),
    [PNR_ORDERS] = LAYOUT("ORDR", PnrPlace, pnr_order_fields),
    [PNR_SLOTS] = LAYOUT("SLOT", int32_t, pnr_slot_fields),
    [PNR_CELS] = LAYOUT("CELS", PantinQuad, pnr_cel_fields),
    [PNR_RULES] = LAYOUT("RULE", PnrRule, pnr_rule_fields),
    [PNR_HIDES] = LAYOUT("HIDE", int32_t, pnr_layer_index_fields),
    [PNR_TURNS] = LAYOUT("TURN", int32_t, pnr_layer_index_fields),
    [PNR_PAGE_SWAPS] = LAYOUT("PSWP", PantinPageSwap, pnr_page_swap_fields),
    [PNR_PAGE_COLOURS] = LAYOUT("PCOL", PnrPageColours, pnr_page_colours_fields),
    [PNR_COLOURS] = LAYOUT("COLR", PantinColourSwap, pnr_colour_fields),
    [PNR_PALETTES] = LAYOUT("PALS", PnrPalette, pnr_palette_fields),
    [PNR_PALETTE_CHOICES] = LAYOUT("OPAL", PnrPaletteChoice, pnr_palette_choice_fields),
    [PNR_BODY] = LAYOUT("BODY", PantinBodyInfo, pnr_body_fields),
    [PNR_ACTION_RULES] = LAYOUT("ACTR", PantinActionRules, pnr_action_rule_fields),
    [PNR_FRAME_RULES] = LAYOUT("FRMR", PantinFrameRules, pnr_frame_rule_fields),
    [PNR_BRANCH_RULES] = LAYOUT("BRCR", PantinBranchRules, pnr_branch_rule_fields),
    [PNR_BOX_RULES] = LAYOUT("BOXR", PantinBoxRules, pnr_box_rule_fields),
    [PNR_VARIABLES] = LAYOUT("VARS", PantinVariableInfo, pnr_variable_fields),
    [PNR_CHANGES] = LAYOUT("CHNG", PantinVariableChangeInfo, pnr_change_fields),
    [PNR_CONDITIONS] = LAYOUT("COND", PnrCondition, pnr_condition_fields),
    [PNR_SEQUENCES] = LAYOUT("CMND", PnrSequence, pnr_sequence_fields),
    [PNR_SEQUENCE_STEPS] = LAYOUT("CSTP", PnrSequenceStep, pnr_sequence_step_fields),
    [PNR_KEYS] = LAYOUT("KEYS", PantinKey, pnr_key_fields),
    [PNR_KEY_OWNERS] = LAYOUT("KOWN", PnrKeyOwner, pnr_key_owner_fields),
};

#undef FIELD
#undef NUMBER
#undef FLAG
#undef COLOUR
#undef VALUE
#undef TICKS
#undef AMOUNT
#undef TEXT
#undef LINK
#undef LAYOUT
// clang-format on

/// The bytes that a field takes in the file.
static inline size_t pnr_field_size(PnrFieldType type)
{
    return type == PNR_BYTE ? 1 : type == PNR_SHORT ? 2 : type == PNR_DOUBLE || type == PNR_SPAN ? 8 : 4;
}

/// The bytes that this version's record takes in the file.
static inline size_t pnr_record_size(const PnrLayout *layout)
{
    size_t size = 0;
    for (size_t i = 0; i < layout->field_count; i++)
        size += pnr_field_size(layout->fields[i].type);
    return size;
}

/// Whether records lie in this machine's memory just as they do in the file, so that a table can be copied whole.
static inline bool pnr_is_verbatim(const PnrLayout *layout)
{
    size_t offset = 0;
    for (const PnrField *field = layout->fields; field < layout->fields + layout->field_count; field++) {
        if (field->offset != offset || field->type == PNR_TEXT || field->type == PNR_OPTIONAL_TEXT)
            return false;
        offset += pnr_field_size(field->type);
    }
    return offset == layout->size && *(const uint8_t *)&(uint16_t){1} == 1;
}
