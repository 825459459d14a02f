// One call into an actor, from the game, and the rules that fire events or make moves.
#pragma once

#include "motion.h"

typedef enum {
    PNR_COMMAND_STEER,
    PNR_COMMAND_CANCEL,
    PNR_COMMAND_MOVE,
    PNR_COMMAND_CONTACTS,
    PNR_COMMAND_REQUEST, ///< this one and those after it may start an action
    PNR_COMMAND_HOLD,
    PNR_COMMAND_RELEASE,
    PNR_COMMAND_REST,
    PNR_COMMAND_STICK,
    PNR_COMMAND_FACE,
    PNR_COMMAND_PRESS,
    PNR_COMMAND_LIFT,
    PNR_COMMAND_LAND_HIT,
    PNR_COMMAND_PLAY,
    PNR_COMMAND_START,
    PNR_COMMAND_COLLIDE,
} PnrCommandKind;

typedef struct {
    PnrCommandKind kind;
    int32_t index; ///< an input, action or activity; contacts; or whether there is a point to face
    union {
        double values[3];
        const char *word; ///< a kind of collision
    };
} PnrCommand;

enum { PNR_MAX_DEFERRED = 32 };
/// The bits after those of PantinContact.
enum { PNR_CONTACT_LEDGE = 8, PNR_CONTACT_APEX = 16 };

typedef struct PnrCall PnrCall;
struct PnrCall {
    PantinActor *actor;
    const PantinCharacter *character;
    PantinContext *context;    ///< may be NULL
    uint32_t number;           ///< of the actor, for its events
    PnrCall *outer;            ///< during a callback: the call whose callback began this one
    int move_kind;             ///< a PantinMoveKind during the clip callback; otherwise PANTIN_NONE
    unsigned contacts, raised; ///< the body's: those still to be raised, and those raised at this tick
    bool is_landing;           ///< an action is taking its "ground" reaction as it starts
    /// Commands given from callbacks. The list is emptied only as time passes, so that callbacks cannot spin.
    int deferred_count, applied_count;
    PnrCommand deferred[PNR_MAX_DEFERRED];
};

/// Leaves the list of deferred commands unwritten: it is large, and rarely used.
static inline void pnr_begin(PnrCall *call, PantinActor *actor, const PantinCharacter *character,
                             PantinContext *context)
{
    call->actor = actor;
    call->character = character;
    call->context = context;
    call->number = context ? context->actor : 0;
    call->move_kind = PANTIN_NONE;
    call->contacts = call->raised = 0;
    call->is_landing = false;
    call->deferred_count = call->applied_count = 0;
}

static inline const PantinLevel *pnr_level(const PantinContext *context)
{
    return context && context->size >= offsetof(PantinContext, level) + sizeof(void *) ? context->level : NULL;
}

/// Whether there is anything for a move to meet.
static inline bool pnr_has_obstacles(const PantinContext *context)
{
    return context && (context->clip || pnr_level(context));
}

static inline bool pnr_clips(const PnrCall *call)
{
    return pnr_has_obstacles(call->context);
}

static inline bool pnr_is_context(const PantinContext *context)
{
    return !context || context->size >= offsetof(PantinContext, reserved) + sizeof context->reserved;
}

// report.c

void pnr_report(PnrCall *call, PantinEventKind kind, int32_t index, const char *name);
void pnr_report_named(PnrCall *call, int32_t event);
/// Lets the game shorten a move.
void pnr_clip(PnrCall *call, PantinMoveKind kind, const double from[3], double to[3]);
/// The call on that actor whose callback is under way, or NULL.
PnrCall *pnr_interrupted_call(const PantinContext *context, const PantinActor *actor);

// actions.c

void pnr_move(PnrCall *call, const double offset[3]);
/// Starts an action in place of the current one.
void pnr_start_action(PnrCall *call, int32_t action, PnrEntry entry);
/// The same for an actor that has none yet.
void pnr_begin_action(PnrCall *call, int32_t action, PnrEntry entry);
void pnr_end_frame(PnrCall *call);
/// These return whether the input started an action.
bool pnr_try_request(PnrCall *call, PnrHeldInput input, PnrPress press);
bool pnr_try_held(PnrCall *call);
/// @param moved whether the stick has just changed what it asks for
bool pnr_try_stick(PnrCall *call, bool moved);
bool pnr_try_inputs(PnrCall *call);
void pnr_take_match(PnrCall *call, PnrMatch match, PnrHeldInput input, PnrPress press);
/// Has a refused request wait, if it may.
PantinResult pnr_buffer_request(PantinActor *actor, const PantinCharacter *character, PnrHeldInput input,
                                PnrPress press);
void pnr_drop_request(PantinActor *actor, const PantinCharacter *character);
/// @return whether it started an action
bool pnr_collide(PnrCall *call, const char *kind);
/// Does what a hit stop or a stun has held back.
void pnr_recover(PnrCall *call);

// contacts.c

void pnr_move_clipped(PnrCall *call, PantinMoveKind kind, const double offset[3]);
/// Moves the clock of a gliding actor on, but no further than the tick at which it lands or its body meets something.
/// @return the ticks that passed
PantinTicks pnr_glide_clipped(PnrCall *call, PantinTicks ticks);
void pnr_report_contacts(PnrCall *call, const double position[3], uint32_t contacts);
/// These two add to the call's contacts.
void pnr_keep_footing(PnrCall *call);
void pnr_note_apex(PnrCall *call);
void pnr_raise_contacts(PnrCall *call);
/// Whether a collision comes from the clip callback, and is one that the body raises itself.
bool pnr_is_own_contact(const PnrCall *call, const char *kind);

// buttons.c. Those that give a bool tell whether an action started.

PantinResult pnr_press(PnrCall *call, PnrHeldInput input, bool may_start);
bool pnr_lift(PnrCall *call, PnrHeldInput input, bool may_start);
bool pnr_try_lifts(PnrCall *call);
/// Shows the commands where the stick now points.
bool pnr_follow_stick(PnrCall *call, bool may_start);
/// Drops the lifts that have outlasted the input buffer.
void pnr_forget_lifts(PantinActor *actor, const PantinCharacter *character, PnrHeldInput except);

// extras.c

/// For an actor with extras, just before an action starts.
void pnr_change_action(PantinActor *actor, const PantinCharacter *character, int32_t action, PnrEntry entry);
/// Makes the changes, the launch and the move of a frame, for an actor that is PNR_ATTENDED.
void pnr_enter_attended(PnrCall *call, double scale);

// activities.c

void pnr_start_activity(PnrCall *call, int32_t activity);
void pnr_cancel_activity(PnrCall *call);
void pnr_drop_activity(PantinActor *actor, const PantinCharacter *character);
/// These return whether the activity started an action.
bool pnr_end_step(PnrCall *call, PnrEntry entry);
bool pnr_end_pass(PnrCall *call);
bool pnr_try_chaining(PnrCall *call);

// commands.c

PantinResult pnr_defer(PnrCall *call, PnrCommand command);
/// Raises the body's contacts too.
void pnr_apply_deferred(PnrCall *call);

static inline bool pnr_has_deferred(const PnrCall *call)
{
    return call->applied_count < call->deferred_count || call->contacts;
}
