// What an actor holds beyond its struct, if its character has a body, variables, commands, conditions or hit data;
// and the hit stop and stun that any actor can be in. Times here are ticks left, counted down as time passes.
#pragma once

#include "include/pantin/hits.h"
#include "state.h"

enum { PNR_MAX_STRUCK = 16 };
/// Offsets that sum to zero on paper may miss it by a rounding.
#define PNR_TOUCHING 1e-6
#define PNR_MAX_VARIABLE 1e15
/// The progress of a command whose first step is still held.
#define PNR_STILL_HELD UINT32_MAX

/// The game's numbers for those that a run of frames with hit boxes has struck. The rest are 0.
typedef struct {
    uint16_t count, victims[PNR_MAX_STRUCK];
} PnrSwing;

typedef struct {
    double velocity[3]; ///< at `moved_at`
    double carry[2];    ///< the velocity of the moving loop that this action was entered from
    double push[2];     ///< where the stick points on the ground, of length 1; or 0
    double point[2];    ///< that the actor faces
    double cut;         ///< the releaseCut in force, or 1
    uint32_t coyote;
    PnrPress waiting, starter;
    int8_t pad[2];     ///< the stick on the screen: -1, 0 or 1
    uint8_t direction; ///< 1 + the PantinDirection that the commands last saw, or 0
    bool is_leftward;  ///< the actor faced left then
    bool is_airborne;
    bool is_rising;   ///< its apex is still to come
    bool is_coasting; ///< the velocity stands in for the offsets of the loop that is playing
    bool is_at_wall;  ///< and has said so
    bool is_reported; ///< the game reports its contacts
    PnrSwing swing;
    double variables[]; ///< then the buttons, then the commands' progress
} PnrExtras;

/// A button that a `lifted` branch or a condition asks about.
typedef struct {
    uint32_t held; ///< for how long it has been down, or was
    uint32_t wait; ///< what is left of the input buffer since it was lifted
    bool is_down;
    bool is_unanswered; ///< no branch has taken its lift yet
} PnrButton;

/// For a character that is known to have them, as one with a body does.
static inline PnrExtras *pnr_known_extras(const PantinActor *actor, const PantinCharacter *character)
{
    return (PnrExtras *)((const char *)actor + character->extras_at);
}

/// NULL if the character has none.
static inline PnrExtras *pnr_extras(const PantinActor *actor, const PantinCharacter *character)
{
    return character->extras_size > 0 ? pnr_known_extras(actor, character) : NULL;
}

static inline PnrButton *pnr_buttons(const PantinActor *actor, const PantinCharacter *character)
{
    return (PnrButton *)(pnr_extras(actor, character)->variables + character->counts[PNR_VARIABLES]);
}

/// NULL for an input that nothing asks about.
static inline PnrButton *pnr_button(const PantinActor *actor, const PantinCharacter *character, int32_t input)
{
    bool has = pnr_is_index(input, character->counts[PNR_INPUTS]) && character->inputs[input].button != PANTIN_NONE;
    return has ? pnr_buttons(actor, character) + character->inputs[input].button : NULL;
}

/// By step: 0 if it has not been reached; otherwise 1 + the ticks left for the rest, or PNR_STILL_HELD.
static inline uint32_t *pnr_progress(const PantinActor *actor, const PantinCharacter *character)
{
    return (uint32_t *)(pnr_buttons(actor, character) + character->button_count);
}

static inline bool pnr_has_body(const PantinActor *actor, const PantinCharacter *character)
{
    return character->body && (actor->role == PNR_ROLE_CHARACTER || actor->role == PNR_ROLE_THROWN);
}

// An actor has no bytes to spare, so hit stop and stun use two fields that they leave idle: nothing glides in a stop,
// and nothing turns in a stun.

static inline uint32_t pnr_stop_left(const PantinActor *actor)
{
    return actor->flags & PNR_GLIDING ? 0 : actor->moved_at;
}

static inline uint32_t pnr_stun_left(const PantinActor *actor)
{
    return actor->flags & PNR_TURN_WAITING ? 0 : actor->turn_end;
}

static inline bool pnr_is_recovering(const PantinActor *actor)
{
    return (actor->flags & PNR_ATTENDED) && (pnr_stop_left(actor) > 0 || pnr_stun_left(actor) > 0);
}

// swing.c

PnrSwing pnr_swing(const PantinActor *actor, const PantinCharacter *character);
/// @return false if there was no room for the last victims
bool pnr_set_swing(PantinActor *actor, const PantinCharacter *character, PnrSwing swing);
/// Every change of a tween goes through here, since one at rest may hold victims.
void pnr_set_tween(PantinActor *actor, const PantinCharacter *character, int property, PnrTween tween);

/// Sets PNR_ATTENDED from the character, the stop, the stun and the swing.
static inline void pnr_review_attention(PantinActor *actor, const PantinCharacter *character)
{
    actor->flags &= ~PNR_ATTENDED;
    if (character->extras_size > 0 || pnr_stop_left(actor) > 0 || pnr_stun_left(actor) > 0 ||
        pnr_swing(actor, character).count > 0)
        actor->flags |= PNR_ATTENDED;
}

// flight.c

/// Where the body has got to since `moved_at`, as a shift, and its velocity now.
void pnr_fly(const PantinActor *actor, const PantinCharacter *character, double shift[3], double velocity[3]);
void pnr_settle_velocity(PantinActor *actor, const PantinCharacter *character);
/// The ticks until a rising body stops rising, or `ticks` if that is less.
PantinTicks pnr_until_apex(const PantinActor *actor, const PantinCharacter *character, PantinTicks ticks);
/// Takes out of a frame's offset what a body ignores.
void pnr_filter_offset(const PantinActor *actor, const PantinCharacter *character, double offset[3]);
/// Adds the speed of a moving loop.
void pnr_leave_ground(PantinActor *actor, const PantinCharacter *character);
void pnr_launch(PantinActor *actor, const PantinCharacter *character, const double launch[3]);
/// Applies the releaseCut, if the button is up and the body is rising.
void pnr_cut(PantinActor *actor, const PantinCharacter *character);
/// The velocity that a moving loop's offsets give.
/// @return false if the action is no such loop
bool pnr_loop_velocity(const PantinActor *actor, const PantinCharacter *character, double velocity[2]);

// conditions.c

void pnr_change_variables(PantinActor *actor, const PantinCharacter *character, PantinSpan changes);
/// The first of a branch's conditions that fails, or NULL.
const PantinConditionInfo *pnr_unmet(const PantinActor *actor, const PantinCharacter *character, PantinSpan conditions);
bool pnr_faces_left(const PantinActor *actor, const PantinCharacter *character);
/// The PantinDirection of the stick, or PANTIN_NONE.
int32_t pnr_stick_direction(const PantinActor *actor, const PantinCharacter *character);

// extras.c

void pnr_reset_extras(PantinActor *actor, const PantinCharacter *character);
/// Brings the body to rest, ends any stop or stun, and forgets all input.
void pnr_calm(PantinActor *actor, const PantinCharacter *character);
/// Lengthens the hit stop to that.
void pnr_set_stop(PantinActor *actor, const PantinCharacter *character, uint32_t ticks);
void pnr_set_stun(PantinActor *actor, const PantinCharacter *character, uint32_t ticks);
/// Counts down the times that are kept as ticks left.
/// @return whether the actor has just come out of its stop and its stun
bool pnr_count_down(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks);
