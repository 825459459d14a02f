// Running an activity's steps. Between calls, the actor's step is always one that plays an action.
#include <string.h>

#include "call.h"

/// An activity that takes this many steps with no time passing is spinning, and is cancelled.
enum { MOST_INSTANT_STEPS = 65536 };

/// A place in an activity, and in those that it is nested in.
typedef struct {
    const PantinCharacter *character;
    int32_t step;
    int depth;
    PnrLevel levels[PNR_MAX_NESTING];
} Cursor;

static Cursor load_cursor(const PantinActor *actor, const PantinCharacter *character)
{
    Cursor cursor = {.character = character, .step = actor->step};
    const PnrLevel *levels = pnr_levels(actor, character);
    for (; cursor.depth < character->head.nesting && levels[cursor.depth].passes > 0; cursor.depth++)
        cursor.levels[cursor.depth] = levels[cursor.depth];
    return cursor;
}

static void store_cursor(PantinActor *actor, const Cursor *cursor)
{
    actor->step = cursor->step;
    memcpy(pnr_levels(actor, cursor->character), cursor->levels, cursor->character->head.nesting * sizeof(PnrLevel));
}

/// Moves to the step that runs next: into a nested activity, round again, or out.
/// @return false when the outermost activity is done
static bool advance(Cursor *cursor)
{
    const PantinCharacter *character = cursor->character;
    const PantinStepInfo *step = &character->steps[cursor->step].info;
    if (step->kind == PANTIN_STEP_ACTIVITY && cursor->depth < character->head.nesting &&
        character->activities[step->target].steps.count > 0) {
        cursor->levels[cursor->depth++] = (PnrLevel){cursor->step, (uint32_t)step->times};
        cursor->step = character->activities[step->target].steps.first;
        return true;
    }
    for (;;) {
        const PantinActivityInfo *activity = &character->activities[character->steps[cursor->step].activity];
        if (cursor->step + 1 < activity->steps.first + activity->steps.count) {
            cursor->step++;
            return true;
        }
        if (cursor->depth == 0 ? activity->loop : --cursor->levels[cursor->depth - 1].passes > 0) {
            cursor->step = activity->steps.first;
            return true;
        }
        if (cursor->depth == 0)
            return false;
        cursor->step = cursor->levels[--cursor->depth].step;
        cursor->levels[cursor->depth] = (PnrLevel){0, 0};
    }
}

static int32_t outermost_step(const PantinActor *actor, const PantinCharacter *character)
{
    const PnrLevel *levels = pnr_levels(actor, character);
    return character->head.nesting > 0 && levels[0].passes > 0 ? levels[0].step : actor->step;
}

int32_t pantin_actor_activity(const PantinActor *actor, const PantinCharacter *character)
{
    return !pnr_belongs(actor, character) || actor->step == PANTIN_NONE
               ? PANTIN_NONE
               : character->steps[outermost_step(actor, character)].activity;
}

int32_t pantin_actor_step(const PantinActor *actor, const PantinCharacter *character)
{
    int32_t activity = pantin_actor_activity(actor, character);
    return activity == PANTIN_NONE ? PANTIN_NONE
                                   : outermost_step(actor, character) - character->activities[activity].steps.first;
}

void pnr_drop_activity(PantinActor *actor, const PantinCharacter *character)
{
    actor->flags &= ~PNR_STEP_TIMED;
    actor->step = PANTIN_NONE;
    actor->step_left = 0;
    memset(pnr_levels(actor, character), 0, character->head.nesting * sizeof(PnrLevel));
}

static void end_activity(PnrCall *call, PantinEventKind how)
{
    int32_t activity = pantin_actor_activity(call->actor, call->character);
    pnr_drop_activity(call->actor, call->character);
    pnr_report(call, how, activity, call->character->activities[activity].name);
}

void pnr_cancel_activity(PnrCall *call)
{
    if (call->actor->step != PANTIN_NONE)
        end_activity(call, PANTIN_EVENT_ACTIVITY_CANCELLED);
}

static void play_step(PnrCall *call, const PantinStepInfo *step, PnrEntry entry)
{
    PantinActor *actor = call->actor;
    actor->step_left = step->duration > 0 ? pnr_deadline(actor, (uint32_t)step->duration) : (uint32_t)step->times;
    if (step->duration > 0)
        actor->flags |= PNR_STEP_TIMED;
    pnr_start_action(call, step->target, entry);
}

static void run_instant_step(PnrCall *call, const PantinStepInfo *step)
{
    PantinActor *actor = call->actor;
    if (step->kind == PANTIN_STEP_TURN)
        pnr_steer(actor, call->character,
                  (PnrAngle)(((int64_t)actor->wanted + pnr_angle(step->value)) % PNR_FULL_TURN));
    else if (step->kind == PANTIN_STEP_FACE)
        pnr_steer(actor, call->character, pnr_angle(step->value));
    else if (step->kind == PANTIN_STEP_EVENT)
        pnr_report_named(call, step->target);
    else
        pnr_start_step_tween(actor, call->character, step);
}

/// Runs steps from the cursor's until one plays an action, or the activity ends.
/// @return whether one did
static bool run_steps(PnrCall *call, Cursor *cursor, PnrEntry entry)
{
    for (int count = 0; count < MOST_INSTANT_STEPS; count++) {
        const PantinStepInfo *step = &call->character->steps[cursor->step].info;
        store_cursor(call->actor, cursor);
        if (step->kind == PANTIN_STEP_PLAY) {
            play_step(call, step, entry);
            return true;
        }
        run_instant_step(call, step);
        if (!advance(cursor)) {
            end_activity(call, PANTIN_EVENT_ACTIVITY_DONE);
            return false;
        }
    }
    end_activity(call, PANTIN_EVENT_ACTIVITY_CANCELLED);
    return false;
}

void pnr_start_activity(PnrCall *call, int32_t activity)
{
    const PantinActivityInfo *info = &call->character->activities[activity];
    pnr_drop_request(call->actor, call->character);
    pnr_set_stick(call->actor, call->character, 0, 0);
    call->actor->held = PNR_NO_INPUT;
    call->actor->stick = PNR_STICK_CENTRED;
    pnr_cancel_activity(call);
    Cursor cursor = {.character = call->character, .step = info->steps.first};
    if (info->steps.count > 0)
        run_steps(call, &cursor, (PnrEntry){0, 0});
    else
        pnr_report(call, PANTIN_EVENT_ACTIVITY_DONE, activity, info->name);
}

bool pnr_end_step(PnrCall *call, PnrEntry entry)
{
    Cursor cursor = load_cursor(call->actor, call->character);
    call->actor->flags &= ~PNR_STEP_TIMED;
    if (advance(&cursor))
        return run_steps(call, &cursor, entry);
    end_activity(call, PANTIN_EVENT_ACTIVITY_DONE);
    return false;
}

bool pnr_end_pass(PnrCall *call)
{
    PantinActor *actor = call->actor;
    if (actor->flags & PNR_STEP_TIMED)
        return false;
    if (actor->step_left <= 1)
        return pnr_end_step(call, (PnrEntry){0, 0});
    actor->step_left--;
    pnr_start_action(call, call->character->steps[actor->step].info.target, (PnrEntry){0, 0});
    return true;
}

/// The action that the activity will play after this step's, or PANTIN_NONE.
static int32_t next_action(const PantinActor *actor, const PantinCharacter *character)
{
    Cursor cursor = load_cursor(actor, character);
    for (int count = 0; count < MOST_INSTANT_STEPS && advance(&cursor); count++)
        if (character->steps[cursor.step].info.kind == PANTIN_STEP_PLAY)
            return character->steps[cursor.step].info.target;
    return PANTIN_NONE;
}

// This is never tried as the step starts its action, so a ring of chained steps always takes time.
bool pnr_try_chaining(PnrCall *call)
{
    const PantinActor *actor = call->actor;
    if (actor->step == PANTIN_NONE || !call->character->steps[actor->step].info.chain ||
        (!(actor->flags & PNR_STEP_TIMED) && actor->step_left > 1))
        return false;
    PnrMatch match = pnr_match_action(actor, call->character, next_action(actor, call->character));
    return match.branch && pnr_end_step(call, pnr_entry(actor, call->character, match));
}
