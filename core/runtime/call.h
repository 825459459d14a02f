// One call into an actor, from the game, and the rules that fire events or make moves.
#pragma once

#include "motion.h"

typedef enum {
    PNR_COMMAND_STEER,
    PNR_COMMAND_CANCEL,
    PNR_COMMAND_MOVE,
    PNR_COMMAND_REQUEST, ///< this one and those after it may start an action
    PNR_COMMAND_HOLD,
    PNR_COMMAND_RELEASE,
    PNR_COMMAND_REST,
    PNR_COMMAND_STICK,
    PNR_COMMAND_LAND_HIT,
    PNR_COMMAND_PLAY,
    PNR_COMMAND_START,
    PNR_COMMAND_COLLIDE,
} PnrCommandKind;

typedef struct {
    PnrCommandKind kind;
    int32_t index; ///< an input, action or activity
    union {
        double values[3];
        const char *word; ///< a kind of collision
    };
} PnrCommand;

enum { PNR_MAX_DEFERRED = 32 };

typedef struct PnrCall PnrCall;
struct PnrCall {
    PantinActor *actor;
    const PantinCharacter *character;
    PantinContext *context; ///< may be NULL
    uint32_t number;        ///< of the actor, for its events
    PnrCall *outer;         ///< during a callback: the call whose callback began this one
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
    call->deferred_count = call->applied_count = 0;
}

static inline bool pnr_clips(const PnrCall *call)
{
    return call->context && call->context->clip;
}

static inline bool pnr_is_context(const PantinContext *context)
{
    return !context || context->size >= offsetof(PantinContext, reserved) + sizeof context->reserved;
}

// report.c

void pnr_report(PnrCall *call, PantinEventKind kind, int32_t index, const char *name);
void pnr_report_named(PnrCall *call, int32_t event);
/// Lets the game shorten a move.
/// @return whether it did
bool pnr_clip(PnrCall *call, const double from[3], double to[3]);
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
bool pnr_try_request(PnrCall *call, PnrHeldInput input);
bool pnr_try_held(PnrCall *call);
/// @param moved whether the stick has just changed what it asks for
bool pnr_try_stick(PnrCall *call, bool moved);
bool pnr_try_inputs(PnrCall *call);
void pnr_drop_request(PantinActor *actor);

// activities.c

void pnr_start_activity(PnrCall *call, int32_t activity);
void pnr_cancel_activity(PnrCall *call);
void pnr_drop_activity(PantinActor *actor, const PantinCharacter *character);
/// These return whether the activity started an action.
bool pnr_end_step(PnrCall *call, PnrEntry entry);
bool pnr_end_pass(PnrCall *call);
bool pnr_try_chaining(PnrCall *call);

// commands.c

void pnr_apply_deferred(PnrCall *call);

static inline bool pnr_has_deferred(const PnrCall *call)
{
    return call->applied_count < call->deferred_count;
}
