// Loading a character, and looking inside it. Include <pantin/pantin.h>.
//
// Every pointer given here belongs to the character and lives as long as it does. An index out of range gives NULL.
// Later versions may add fields to the end of an Info struct, so never step from one to the next: ask for each.
// Texts are UTF-8. One that says "or NULL" may be absent; the others never are.
#ifndef PANTIN_CHARACTER_H
#define PANTIN_CHARACTER_H

#include "base.h"

/// Immutable, and shared by all its actors.
typedef struct PantinCharacter PantinCharacter;

/// Reads and checks the bytes of a .pchar file, which may be freed afterwards.
/// @param error may be NULL
/// @return NULL on failure
PANTIN_API PantinCharacter *pantin_character_load(const void *bytes, size_t size, PantinError *error);
/// The same with an allocator, which is copied. Restoring and rebinding actors of the character use it too, on the
/// threads that call them.
PANTIN_API PantinCharacter *pantin_character_load_with(const void *bytes, size_t size, const PantinAllocator *allocator,
                                                       PantinError *error);
/// Accepts NULL.
PANTIN_API void pantin_character_free(PantinCharacter *character);

/// These give an index, or PANTIN_NONE.
PANTIN_API int32_t pantin_find_action(const PantinCharacter *character, const char *name);
PANTIN_API int32_t pantin_find_activity(const PantinCharacter *character, const char *name);
PANTIN_API int32_t pantin_find_layer(const PantinCharacter *character, const char *name);
PANTIN_API int32_t pantin_find_part(const PantinCharacter *character, int32_t layer, const char *name);
PANTIN_API int32_t pantin_find_palette(const PantinCharacter *character, int32_t layer, int32_t part, const char *name);
PANTIN_API int32_t pantin_find_outfit(const PantinCharacter *character, const char *name);

/// A stretch of one of the character's lists: pass `first` up to `first + count - 1` to the function named beside it.
typedef struct PantinSpan {
    int32_t first, count;
} PantinSpan;

typedef struct PantinCharacterInfo {
    const char *name;
    int32_t perspective; ///< a PantinPerspective
    int32_t facing_count, action_count, activity_count, layer_count, outfit_count, page_count;
    int32_t input_count;   ///< see pantin_character_input
    int32_t travel_action; ///< what a directive walks with, or PANTIN_NONE
    int32_t cadence;       ///< whether a change of speed makes steps quicker, rather than longer
    int32_t moves_ortho;   ///< as each actor starts
    int32_t premultiplied; ///< whether the pages' colours are multiplied by their alpha
    int32_t input_buffer;  ///< ticks
    int32_t turn_wait;     ///< ticks between two changes of heading
    double turn_step;      ///< degrees in one change of heading; 0 for any
    /// As each actor starts. `speed` and `max_speed` are PANTIN_UNSET where there is none.
    double vary_speed, speed, min_speed, max_speed;
    PantinSpan reactions; ///< pantin_character_reaction
} PantinCharacterInfo;
#define PANTIN_UNSET (-1.0)
PANTIN_API const PantinCharacterInfo *pantin_character_info(const PantinCharacter *character);

typedef struct PantinFacingInfo {
    double angle;      ///< from 0 up to 360
    int32_t mirror_of; ///< the facing that it reuses, or PANTIN_NONE
} PantinFacingInfo;
PANTIN_API const PantinFacingInfo *pantin_character_facing(const PantinCharacter *character, int32_t facing);

// Behaviour

typedef struct PantinActionInfo {
    const char *name;
    int32_t frame_count;
    int32_t loop, loop_from;
    int32_t next; ///< an action, or PANTIN_NONE
    int32_t fixed_speed, lock_facing, smooth;
    PantinSpan branches;  ///< pantin_character_branch
    PantinSpan reactions; ///< pantin_character_reaction
    PantinSpan groups;    ///< pantin_character_word
    PantinTicks duration; ///< of one pass, as drawn
} PantinActionInfo;
PANTIN_API const PantinActionInfo *pantin_character_action(const PantinCharacter *character, int32_t action);
/// An action's speed as drawn, in pixels a second; 0 for a bad index.
PANTIN_API double pantin_character_drawn_speed(const PantinCharacter *character, int32_t action, int32_t facing);

typedef struct PantinFrameInfo {
    int32_t duration;    ///< ticks, as drawn
    int32_t ignores_all; ///< no collision interrupts it
    PantinSpan ignores;  ///< pantin_character_word: the kinds of collision that do not
    PantinSpan events;   ///< pantin_character_event
    PantinSpan branches; ///< pantin_character_branch
    PantinSpan tweens;   ///< pantin_character_step
} PantinFrameInfo;
PANTIN_API const PantinFrameInfo *pantin_character_frame(const PantinCharacter *character, int32_t action,
                                                         int32_t frame);

typedef enum PantinKeyKind {
    PANTIN_KEY_TEXT = 0,
    PANTIN_KEY_NUMBER = 1,
    PANTIN_KEY_BOOLEAN = 2,
    PANTIN_KEY_JSON = 3 ///< a list, an object or null
} PantinKeyKind;

/// A key of the user's own, on an event or a box of the project. This struct never grows.
typedef struct PantinKey {
    const char *name;
    const char *text; ///< a text as it is, and any other value as JSON
    double number;    ///< a number; 1 for true; otherwise 0
    int32_t kind;     ///< a PantinKeyKind
} PantinKey;

typedef struct PantinKeys {
    const PantinKey *at;
    int32_t count;
} PantinKeys;
/// NULL if there is no such key.
PANTIN_API const PantinKey *pantin_find_key(const PantinKeys *keys, const char *name);

typedef struct PantinEventInfo {
    const char *name;
    const char *anchor; ///< where it happens, or NULL
    const char *sound;  ///< a file's name without its folder, or NULL
    const char *text;   ///< or NULL
    const char *spawn;  ///< the kind of object to make at the anchor, or NULL
    double number;
    PantinKeys keys;
} PantinEventInfo;
PANTIN_API const PantinEventInfo *pantin_character_event(const PantinCharacter *character, int32_t index);

typedef enum PantinBranchKind {
    PANTIN_BRANCH_ACTION = 0, ///< the request `name` starts `action`
    PANTIN_BRANCH_GROUP = 1,  ///< the name of any other action in the group `name` starts that action
    PANTIN_BRANCH_ANY = 2     ///< the name of any other action starts that action
} PantinBranchKind;

typedef struct PantinBranchInfo {
    const char *name;
    int32_t kind; ///< a PantinBranchKind
    int32_t action, frame;
    int32_t keep_phase; ///< enters at the same share of the cycle, in place of `frame`
    int32_t after_hit;  ///< open only after pantin_actor_land_hit
} PantinBranchInfo;
PANTIN_API const PantinBranchInfo *pantin_character_branch(const PantinCharacter *character, int32_t index);

typedef struct PantinReactionInfo {
    const char *kind; ///< "*" is any
    int32_t action;   ///< PANTIN_NONE for no reaction
} PantinReactionInfo;
PANTIN_API const PantinReactionInfo *pantin_character_reaction(const PantinCharacter *character, int32_t index);

/// The name of a group, of a kind of collision or of a tag.
PANTIN_API const char *pantin_character_word(const PantinCharacter *character, int32_t index);
/// Every name that a request could match, in byte order: those of the actions, and those that branches listen for.
PANTIN_API const char *pantin_character_input(const PantinCharacter *character, int32_t index);

typedef struct PantinActivityInfo {
    const char *name;
    int32_t loop;
    PantinSpan steps; ///< pantin_character_step
} PantinActivityInfo;
PANTIN_API const PantinActivityInfo *pantin_character_activity(const PantinCharacter *character, int32_t activity);

typedef enum PantinStepKind {
    PANTIN_STEP_PLAY = 0,     ///< `target` is an action
    PANTIN_STEP_TURN = 1,     ///< by `value` degrees
    PANTIN_STEP_FACE = 2,     ///< to `value` degrees
    PANTIN_STEP_EVENT = 3,    ///< `target` is for pantin_character_event
    PANTIN_STEP_TWEEN = 4,    ///< `target` is a PantinProperty, which goes to `value`
    PANTIN_STEP_ACTIVITY = 5, ///< `target` is an activity, whose steps run here
    PANTIN_STEP_NOTHING = 6   ///< stands for a step that a half-finished project could not give
} PantinStepKind;

typedef struct PantinStepInfo {
    int32_t kind; ///< a PantinStepKind
    int32_t target;
    int32_t times;
    int32_t duration; ///< ticks of a tween, or of a timed `play`; otherwise 0
    int32_t curve;    ///< a PantinCurve
    int32_t chain;    ///< moves on at the first frame that permits the next step's action
    double value;
} PantinStepInfo;
PANTIN_API const PantinStepInfo *pantin_character_step(const PantinCharacter *character, int32_t index);

// Art. Colours are 0xRRGGBB. Picture space has the character's position at (0, 0), and y down.

/// Red, green, blue and alpha, as the page's file has them. This struct never grows.
typedef struct PantinColourSwap {
    uint8_t from[4], to[4];
} PantinColourSwap;

typedef struct PantinPageInfo {
    const char *file; ///< a PNG beside the .pchar
    int32_t width, height;
    /// Only in an export with palettes as tables: the page is its file with these colours swapped. They are in the
    /// byte order of `from`.
    const PantinColourSwap *colours;
    int32_t colour_count;
} PantinPageInfo;
/// Swaps a page's colours in the pixels of its file, which are red, green, blue and alpha bytes.
PANTIN_API void pantin_page_recolour(const PantinPageInfo *page, uint8_t *pixels, size_t pixel_count);
PANTIN_API const PantinPageInfo *pantin_character_page(const PantinCharacter *character, int32_t page);

typedef struct PantinLayerInfo {
    const char *name;
    int32_t part_count;
} PantinLayerInfo;
PANTIN_API const PantinLayerInfo *pantin_character_layer(const PantinCharacter *character, int32_t layer);

typedef struct PantinPartInfo {
    const char *name;
    const char *item;   ///< parts of several layers with the same item are put on together; or NULL
    const char *shares; ///< parts that have the same, or the same item, match their palettes by name; or NULL
    int32_t palette_count;
    PantinSpan hides;            ///< pantin_character_hidden_layer: not drawn while it is worn
    PantinSpan tags, needs;      ///< pantin_character_word: a random NPC's other parts have all the tags that it needs
    int32_t behind, in_front_of; ///< the layer beside which it is drawn, or PANTIN_NONE for its own layer's place
} PantinPartInfo;
PANTIN_API const PantinPartInfo *pantin_character_part(const PantinCharacter *character, int32_t layer, int32_t part);

/// A layer, or PANTIN_NONE for a bad index.
PANTIN_API int32_t pantin_character_hidden_layer(const PantinCharacter *character, int32_t index);

typedef struct PantinPaletteInfo {
    const char *name;
    /// What to pass to pantin_character_cel as the part; PANTIN_NONE if the export left this palette out.
    int32_t pictures;
    PantinSpan page_swaps; ///< pantin_character_page_swap: those cels are drawn from other pages
} PantinPaletteInfo;
PANTIN_API const PantinPaletteInfo *pantin_character_palette(const PantinCharacter *character, int32_t layer,
                                                             int32_t part, int32_t palette);

typedef struct PantinPageSwap {
    int32_t from, to;
} PantinPageSwap;
PANTIN_API const PantinPageSwap *pantin_character_page_swap(const PantinCharacter *character, int32_t index);

typedef struct PantinOutfitInfo {
    const char *name;
} PantinOutfitInfo;
PANTIN_API const PantinOutfitInfo *pantin_character_outfit(const PantinCharacter *character, int32_t outfit);

/// What an outfit puts on one layer.
typedef struct PantinChoiceInfo {
    int32_t part; ///< or PANTIN_NONE
    uint32_t tint;
    int32_t palette; ///< of that part, or PANTIN_NONE
} PantinChoiceInfo;
PANTIN_API const PantinChoiceInfo *pantin_character_choice(const PantinCharacter *character, int32_t outfit,
                                                           int32_t layer);

/// One frame seen in one facing, with mirroring worked out.
typedef struct PantinPoseInfo {
    double offset[3];   ///< what the frame moves the character by, in world axes, as drawn
    PantinSpan anchors; ///< pantin_character_anchor
    PantinSpan boxes;   ///< pantin_character_box
} PantinPoseInfo;
PANTIN_API const PantinPoseInfo *pantin_character_pose(const PantinCharacter *character, int32_t action, int32_t frame,
                                                       int32_t facing);

typedef struct PantinAnchorInfo {
    const char *name;
    double x, y; ///< in picture space
} PantinAnchorInfo;
PANTIN_API const PantinAnchorInfo *pantin_character_anchor(const PantinCharacter *character, int32_t index);

typedef enum PantinBoxKind {
    PANTIN_BOX_HURT = 0,
    PANTIN_BOX_HIT = 1,
    PANTIN_BOX_OTHER = 2,
    PANTIN_BOX_GUARD = 3
} PantinBoxKind;

/// What a hit box does beside its damage, and what any box needs. Times are ticks.
typedef struct PantinBoxRules {
    double chip;                             ///< the damage when it is blocked
    double knockback[2], block_knockback[2]; ///< pixels a second, away from the attacker and up
    int32_t hit_stop, stun, block_stun;
    const char *reaction; ///< the kind of collision that it raises, or NULL for "hit"
    const char *item;     ///< the item or part without which the box is not there, or NULL
} PantinBoxRules;

typedef struct PantinBoxInfo {
    const char *name;
    int32_t kind;               ///< a PantinBoxKind
    double x, y, width, height; ///< in picture space
    double damage;
    PantinKeys keys;
    const PantinBoxRules *rules; ///< never NULL
} PantinBoxInfo;
PANTIN_API const PantinBoxInfo *pantin_character_box(const PantinCharacter *character, int32_t index);

/// A textured parallelogram. The source rectangle's top left corner is drawn at (x, y), its top right at
/// (x + ux, y + uy) and its bottom left at (x + vx, y + vy). This struct never grows.
typedef struct PantinQuad {
    float x, y, ux, uy, vx, vy;
    uint16_t source_x, source_y, source_width, source_height; ///< pixels of the page
    uint16_t page, layer;
    uint8_t red, green, blue, alpha; ///< multiply the page's pixels; never premultiplied
} PantinQuad;

/// What one part shows in a pose, in picture space; NULL where it shows nothing.
PANTIN_API const PantinQuad *pantin_character_cel(const PantinCharacter *character, int32_t action, int32_t frame,
                                                  int32_t facing, int32_t layer, int32_t part);
/// The layer that a pose draws in that place, 0 being the back; PANTIN_NONE for a bad index.
PANTIN_API int32_t pantin_character_layer_at(const PantinCharacter *character, int32_t action, int32_t frame,
                                             int32_t facing, int32_t place);

/// The unchecked bytes of a section that the runtime itself does not read, such as the world's "BRAN"; or NULL.
/// @param tag four characters
PANTIN_API const void *pantin_character_section(const PantinCharacter *character, const char *tag, size_t *size);

#endif
