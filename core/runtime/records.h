// The records of a .pchar as they stand in memory. The compiler fills them in, and the loader reads them back.
// Fields called "derived" are not in the file.
#pragma once

#include "include/pantin/body.h"
#include "include/pantin/doll.h"
#include "include/pantin/input.h"

enum {
    PNR_MAX_FACINGS = 64,
    PNR_MAX_LAYERS = 256,
    PNR_MAX_PARTS = 65535,    ///< in one layer, with its baked palettes
    PNR_MAX_PALETTES = 32767, ///< of one part
    PNR_MAX_INPUTS = 65534,   ///< an actor holds an input, an unknown one, or none, in 16 bits
    PNR_MAX_NESTING = 16,     ///< of activities
    PNR_MAX_VARIABLES = 256,
    PNR_MAX_SEQUENCES = 256,
    PNR_MAX_SEQUENCE_STEPS = 8192, ///< of all the commands
    PNR_MAX_TIMES = 1000000000,
    PNR_MAX_SPEED = 10000000,
    PNR_MAX_VALUE = 100000000, ///< an offset, an angle or a property of the doll
    PNR_PROPERTY_COUNT = PANTIN_PROPERTY_Y + 1,
};
#define PNR_LEAST_VARY_SPEED (-0.99999999)
#define PNR_MOST_VARY_SPEED 10.0

typedef struct {
    PantinCharacterInfo info; ///< its counts are derived
    int32_t nesting;          ///< how deep activities call one another
    double random_speed[2];   ///< the range of varySpeed among random NPCs
} PnrHead;

typedef struct {
    PantinActionInfo info; ///< its duration is derived
    int32_t first_frame;   ///< derived, like the rest
    int32_t landing;       ///< its own reaction to "ground", or PANTIN_NONE
    bool launches, draws_height;
    bool rises; ///< it has an upward offset, or a launch that is not downward
} PnrAction;

typedef struct {
    PantinFrameInfo info;
    int32_t action; ///< derived
    /// Derived: the frame that follows in the same action, where entering it only moves the actor and reports events.
    /// Otherwise PANTIN_NONE.
    int32_t plain_next;
} PnrFrame;

typedef struct {
    PantinPoseInfo info;
    int32_t order; ///< where its layers start in the table of orders
    int32_t row;   ///< where its cels start in the table of slots
} PnrPose;

typedef struct {
    PantinBranchInfo info;
    int32_t input; ///< what a branch to one action listens for
} PnrBranch;

typedef struct {
    const char *name;
    int32_t action; ///< of that name, or PANTIN_NONE
    int32_t button; ///< derived: its place among an actor's buttons, or PANTIN_NONE
    bool holds;     ///< derived: a press holds it too
} PnrInput;

/// What the manual calls a command. Here, a PnrCommand is a call from the game.
typedef struct {
    PantinCommandInfo info;
    int32_t input; ///< derived
} PnrSequence;

typedef struct {
    PantinCommandStepInfo info;
    int32_t input; ///< derived
} PnrSequenceStep;

typedef struct {
    PantinConditionInfo info;
    int32_t input; ///< derived
} PnrCondition;

typedef struct {
    PantinStepInfo info;
    int32_t activity; ///< derived; PANTIN_NONE for a frame's tween
} PnrStep;

typedef struct {
    PantinLayerInfo info;
    int32_t any_part; ///< this and the next three are for random NPCs
    double bare;
    uint32_t tint_from, tint_to;
    int32_t first_part; ///< derived
    int32_t slot_count; ///< derived: its parts and, after them, its baked palettes
} PnrLayer;

typedef struct {
    PantinPartInfo info;
    int32_t excluded;      ///< from random NPCs
    int32_t first_palette; ///< derived
} PnrPart;

typedef struct {
    PantinPaletteInfo info;
    int32_t layer, part;
    const char *shares;
    int32_t picked; ///< by random NPCs
} PnrPalette;

/// Takes the place of a choice's part, which for a baked palette is the part that holds its pictures.
typedef struct {
    int32_t part, palette;
} PnrPaletteChoice;

typedef struct {
    int32_t layer, part;
    PantinSpan hides, tags, needs;
    int32_t behind, in_front_of;
} PnrRule;

typedef struct {
    int32_t page;
    PantinSpan colours;
} PnrPageColours;

typedef struct {
    PantinOutfitInfo info;
    int32_t excluded; ///< from random NPCs
} PnrOutfit;

/// One place in a draw order. A row of slots has, for each layer, one for wearing nothing and then one for each part.
typedef struct {
    int32_t layer;
    int32_t first_slot; ///< derived
} PnrPlace;

/// Gives an event or a box the user's own keys. Those that have the same keys share their records.
typedef struct {
    int32_t event, box; ///< one is PANTIN_NONE
    PantinSpan keys;
} PnrKeyOwner;

typedef enum {
    PNR_HEAD,
    PNR_FACINGS,
    PNR_ACTIONS,
    PNR_FRAMES,
    PNR_POSES,
    PNR_EVENTS,
    PNR_BRANCHES,
    PNR_REACTIONS,
    PNR_WORDS,
    PNR_INPUTS,
    PNR_ACTIVITIES,
    PNR_STEPS,
    PNR_PAGES,
    PNR_LAYERS,
    PNR_PARTS,
    PNR_OUTFITS,
    PNR_CHOICES,
    PNR_ANCHORS,
    PNR_BOXES,
    PNR_ORDERS,
    PNR_SLOTS,
    PNR_CELS,
    PNR_RULES,
    PNR_HIDES,
    PNR_TURNS, ///< the layers, in the order in which random NPCs dress them
    PNR_PAGE_SWAPS,
    PNR_PAGE_COLOURS,
    PNR_COLOURS,
    PNR_BODY,
    PNR_ACTION_RULES, ///< this and the next three have no records, or one for each action, frame, branch or box
    PNR_FRAME_RULES,
    PNR_BRANCH_RULES,
    PNR_BOX_RULES,
    PNR_VARIABLES,
    PNR_CHANGES,
    PNR_CONDITIONS,
    PNR_SEQUENCES,
    PNR_SEQUENCE_STEPS,
    PNR_KEYS, ///< this one and those after it are optional: a reader may pass over them
    PNR_KEY_OWNERS,
    PNR_PALETTES, ///< required if random NPCs pick any
    PNR_PALETTE_CHOICES,
    PNR_TABLE_COUNT
} PnrTable;
