// One call into an actor, from the game, and the rules that fire events or make moves.
#pragma once

#include "motion.h"

typedef enum {
    PNR_CALL_STEER,
    PNR_CALL_CANCEL,
    PNR_CALL_MOVE,
    PNR_CALL_REQUEST, ///< this one and those after it may start an action
    PNR_CALL_HOLD,
    PNR_CALL_RELEASE,
    PNR_CALL_REST,
    PNR_CALL_STICK,
    PNR_CALL_LAND_HIT,
    PNR_CALL_PLAY,
    PNR_CALL_START,
    PNR_CALL_COLLIDE,
} PnrCallKind;

typedef struct {
    PnrCallKind kind;
    int32_t index; ///< an input, action or activity
    union {
        double values[3];
        const char *word; ///< a kind of collision
    };
} PnrCall;

enum { PNR_MAX_DEFERRED = 32 };

typedef struct PnrRun PnrRun;
struct PnrRun {
    PantinActor *actor;
    const PantinCharacter *character;
    PantinContext *context; ///< may be NULL
    uint32_t number;        ///< of the actor, for its events
    PnrRun *outer;          ///< during a callback: the run whose callback began this one
    /// Calls made from callbacks. The list is emptied only as time passes, so that callbacks cannot spin.
    int deferred_count, applied_count;
    PnrCall deferred[PNR_MAX_DEFERRED];
};

/// Leaves the list of deferred calls unwritten: it is large, and rarely used.
static inline void pnr_begin(PnrRun *run, PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    run->actor = actor;
    run->character = character;
    run->context = context;
    run->number = context ? context->actor : 0;
    run->deferred_count = run->applied_count = 0;
}

static inline bool pnr_clips(const PnrRun *run)
{
    return run->context && run->context->clip;
}

static inline bool pnr_is_context(const PantinContext *context)
{
    return !context || context->size >= offsetof(PantinContext, reserved) + sizeof context->reserved;
}

// report.c

void pnr_report(PnrRun *run, PantinEventKind kind, int32_t index, const char *name);
void pnr_report_named(PnrRun *run, int32_t event);
/// Lets the game shorten a move.
/// @return whether it did
bool pnr_clip(PnrRun *run, const double from[3], double to[3]);
/// The run of that actor whose callback is under way, or NULL.
PnrRun *pnr_interrupted_run(const PantinContext *context, const PantinActor *actor);

// actions.c

void pnr_move(PnrRun *run, const double offset[3]);
/// Starts an action in place of the current one.
void pnr_start_action(PnrRun *run, int32_t action, PnrEntry entry);
/// The same for an actor that has none yet.
void pnr_begin_action(PnrRun *run, int32_t action, PnrEntry entry);
void pnr_end_frame(PnrRun *run);
/// These return whether the input started an action.
bool pnr_try_request(PnrRun *run, PnrHeldInput input);
bool pnr_try_held(PnrRun *run);
/// @param moved whether the stick has just changed what it asks for
bool pnr_try_stick(PnrRun *run, bool moved);
bool pnr_try_inputs(PnrRun *run);
void pnr_drop_request(PantinActor *actor);

// activities.c

void pnr_start_activity(PnrRun *run, int32_t activity);
void pnr_cancel_activity(PnrRun *run);
void pnr_drop_activity(PantinActor *actor, const PantinCharacter *character);
/// These return whether the activity started an action.
bool pnr_end_step(PnrRun *run, PnrEntry entry);
bool pnr_end_pass(PnrRun *run);
bool pnr_try_chaining(PnrRun *run);

// calls.c

void pnr_apply_deferred(PnrRun *run);

static inline bool pnr_has_deferred(const PnrRun *run)
{
    return run->applied_count < run->deferred_count;
}
