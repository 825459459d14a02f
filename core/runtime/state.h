// What an actor holds, and the rules that only read it or that fire nothing.
//
// A deadline is the low 32 bits of the tick that it falls on; none is ever 2^31 ticks away. A field that is not in
// use is zero, so that equal states are equal bytes.
#pragma once

#include "include/pantin/actor.h"
#include "loaded.h"
#include "maths.h"

/// An angle in ten-millionths of a degree, below PNR_FULL_TURN. Whole numbers add up without drift.
typedef uint32_t PnrAngle;
#define PNR_DEGREE 10000000
#define PNR_FULL_TURN (360 * (int64_t)PNR_DEGREE)

enum {
    PNR_ORTHO = 1 << 0,
    PNR_ATTENDED = 1 << 1,        ///< it has extras, a hit stop, a stun or victims: see extras.h
    PNR_STYLED = 1 << 2,          ///< some property of the doll is not at rest on its first value
    PNR_GLIDING = 1 << 3,         ///< a smooth frame or a body is moving the actor on from `position`, since `moved_at`
    PNR_FINISHED = 1 << 4,        ///< the last frame has ended; otherwise `frame_end` is set
    PNR_TURN_WAITING = 1 << 5,    ///< `turn_end` is set
    PNR_STEP_TIMED = 1 << 6,      ///< `step_left` is a deadline
    PNR_REQUEST_WAITING = 1 << 7, ///< `request` and `request_end` are set
    PNR_TWEENING = 1 << 8,        ///< some tween's clock is running
    PNR_HOLD_SPENT = 1 << 9,      ///< the held input has started an action at this tick
    PNR_CALLBACK_SPENT = 1 << 10, ///< so has a call from a callback
    PNR_IN_CALLBACK = 1 << 11,
    PNR_BAKED_SHIFT = 12, ///< the bits above hold 1 + the baked outfit whose parts are worn, or 0
};

/// An input's index plus one.
typedef uint16_t PnrHeldInput;
enum { PNR_NO_INPUT = 0, PNR_UNKNOWN_INPUT = UINT16_MAX };

/// What the stick asks for.
typedef enum {
    PNR_STICK_CENTRED,  ///< nothing
    PNR_STICK_PUSHED,   ///< the travel action
    PNR_STICK_STOPPING, ///< the first action, from the one that was playing or those that follow it
    PNR_STICK_BACKING   ///< the input "back": it is pushed away from the point that the actor faces
} PnrStick;

typedef enum {
    PNR_ROLE_CHARACTER,
    PNR_ROLE_EFFECT,
    PNR_ROLE_THROWN, ///< an effect that has the character's body
    PNR_ROLE_SPENT   ///< an effect that has met something
} PnrRole;

/// A press, on its way from the request that it made to the action that it started.
typedef struct {
    PnrHeldInput input;
    bool is_lifted;
} PnrPress;

typedef struct {
    PnrDecimal from, to; ///< at rest, the value is `to`
    uint32_t end;        ///< a deadline; while paused, the ticks left
    unsigned duration : 29, curve : 2, paused : 1;
} PnrTween;

/// What one layer wears: the part's index plus one in the top byte, and under it blue, green and red.
typedef uint32_t PnrWorn;

/// A step that is running another activity's steps.
typedef struct {
    int32_t step;
    uint32_t passes; ///< left, this one included; 0 where the level is not in use
} PnrLevel;

/// The first 64 bytes are all that most updates and draws read: one cache line.
struct PantinActor {
    double position[3];
    PantinTicks now;
    uint32_t frame_end;
    uint32_t frame_id; ///< see pnr_frame
    uint16_t flags;
    uint8_t facing : 6;
    uint8_t stick : 2;        ///< a PnrStick
    uint8_t scale_facing : 7; ///< the facing in which the frame took its scale
    uint8_t retinted : 1;     ///< the tints are not those of the baked outfit
    PnrHeldInput request, held;
    PnrDecimal speeds[4]; ///< by PantinSetting

    signed int step : 28; ///< among all the activities' steps, or PANTIN_NONE
    unsigned has_hit : 1; ///< a hit has landed in this action
    unsigned faces : 1;   ///< it is kept facing a point
    unsigned role : 2;    ///< a PnrRole
    uint32_t step_left;   ///< of a `play` step: its deadline, or the passes left, this one included
    uint32_t moved_at, turn_end, request_end;
    PnrAngle heading, wanted;
    uint16_t region, starts;
    PnrTween tweens[PNR_PROPERTY_COUNT];
    PnrWorn worn[]; ///< by layer; then the levels of nested activities, and any details (wardrobe.h)
};

/// The frame that is showing, counted through all the actions.
static inline int32_t pnr_frame(const PantinActor *actor, const PantinCharacter *character)
{
    return (int32_t)(actor->frame_id - character->first_frame_id);
}

static inline bool pnr_has_frame(const PantinActor *actor, const PantinCharacter *character)
{
    return (uint32_t)pnr_frame(actor, character) < (uint32_t)character->counts[PNR_FRAMES];
}

/// Every public function asks this before it follows an index of the actor's.
static inline bool pnr_belongs(const PantinActor *actor, const PantinCharacter *character)
{
    return actor && character && pnr_has_frame(actor, character);
}

static inline PnrLevel *pnr_levels(const PantinActor *actor, const PantinCharacter *character)
{
    return (PnrLevel *)(actor->worn + character->head.info.layer_count);
}

static inline uint32_t pnr_deadline(const PantinActor *actor, uint32_t ticks)
{
    return (uint32_t)actor->now + ticks;
}

static inline uint32_t pnr_ticks_until(const PantinActor *actor, uint32_t deadline)
{
    return deadline - (uint32_t)actor->now;
}

static inline const PnrAction *pnr_current_action(const PantinActor *actor, const PantinCharacter *character)
{
    return &character->actions[character->frames[pnr_frame(actor, character)].action];
}

static inline PnrHeldInput pnr_held_input(const PantinCharacter *character, const char *name)
{
    int32_t input = pnr_find_input(character, name);
    return input == PANTIN_NONE ? PNR_UNKNOWN_INPUT : (PnrHeldInput)(input + 1);
}

/// NULL for none, or for an unknown one.
static inline const char *pnr_input_name(const PantinCharacter *character, PnrHeldInput input)
{
    return pantin_character_input(character, input - 1);
}

// actor.c

/// Whether the memory can hold an actor of the character.
PantinResult pnr_check_memory(const PantinActor *actor, size_t size, const PantinCharacter *character);
bool pnr_is_stride(const PantinCharacter *character, size_t stride);
/// An actor as the character describes it, with no action started yet.
void pnr_reset(PantinActor *actor, const PantinCharacter *character);

// turning.c

PnrAngle pnr_angle(double degrees);
double pnr_degrees(PnrAngle angle);
int32_t pnr_nearest_facing(const PantinCharacter *character, PnrAngle heading, int32_t previous);
/// Changes the heading if it may change now.
void pnr_try_turning(PantinActor *actor, const PantinCharacter *character, const PnrAction *action);
void pnr_steer(PantinActor *actor, const PantinCharacter *character, PnrAngle wanted);

// branches.c

typedef struct {
    const PnrBranch *branch; ///< NULL where nothing matches
    int32_t action;
} PnrMatch;
/// @param frame of the current action
/// @param held passes over branches that would start the current action
PnrMatch pnr_match(const PantinActor *actor, const PantinCharacter *character, int32_t frame, PnrHeldInput input,
                   bool held);
PnrMatch pnr_match_lift(const PantinActor *actor, const PantinCharacter *character, int32_t input);
/// The first branch open now that could start that action, whatever its input.
PnrMatch pnr_match_action(const PantinActor *actor, const PantinCharacter *character, int32_t action);

/// Where an action starts.
typedef struct {
    int32_t frame;  ///< counted within the action
    double spent;   ///< the share of that frame which counts as past
    PnrPress press; ///< that starts it, if any
    bool is_struck; ///< it is the reaction to a hit
} PnrEntry;
PnrEntry pnr_entry(const PantinActor *actor, const PantinCharacter *character, PnrMatch match);
/// The entry that a collision would take, or NULL. That of a frame which ignores it has no action.
const PantinReactionInfo *pnr_find_reaction(const PantinActor *actor, const PantinCharacter *character,
                                            const char *kind);
/// The action that a collision would start, or PANTIN_NONE.
int32_t pnr_reaction(const PantinActor *actor, const PantinCharacter *character, const char *kind);

// stick.c

void pnr_set_stick(PantinActor *actor, const PantinCharacter *character, double x, double y);
/// @param point NULL to stop
void pnr_face(PantinActor *actor, const PantinCharacter *character, const double point[2]);
/// Releases the held input. If that kept a looping action going, the stick takes over.
void pnr_rest(PantinActor *actor, const PantinCharacter *character);
/// The name of the action that the stick asks for now, or PNR_NO_INPUT.
PnrHeldInput pnr_stick_input(const PantinActor *actor, const PantinCharacter *character);
/// @param moved whether the stick has just changed what it asks for
PnrMatch pnr_match_stick(const PantinActor *actor, const PantinCharacter *character, bool moved);

// properties.c

void pnr_reset_properties(PantinActor *actor);
/// Does nothing for a step of another kind.
void pnr_start_step_tween(PantinActor *actor, const PantinCharacter *character, const PantinStepInfo *step);
/// Sets PNR_STYLED and PNR_TWEENING from the tweens.
void pnr_review_tweens(PantinActor *actor);

static inline bool pnr_tween_is_running(const PnrTween *tween)
{
    return tween->duration > 0 && !tween->paused;
}

static inline uint32_t pnr_tween_left(const PantinActor *actor, const PnrTween *tween)
{
    return pnr_tween_is_running(tween) ? pnr_ticks_until(actor, tween->end) : tween->end;
}

/// How the doll's properties carry picture space: scaled, turned, then shifted.
typedef struct {
    PnrTurn turn; ///< with the scale in it
    double shift[2];
} PnrTransform;
PnrTransform pnr_doll_transform(const PantinActor *actor, const PantinCharacter *character);

// marks.c

/// Where in the world the anchor of that name is, for an actor at `position`.
bool pnr_locate_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name,
                       double position[3]);

/// @param index among the character's boxes
/// @return false if it needs an item that is not worn
bool pnr_locate_box(const PantinActor *actor, const PantinCharacter *character, int32_t index, PantinBox *box);
