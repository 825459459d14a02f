// The game's input and orders. Each becomes a PnrCall, which is applied at once, or after the current frame's events if
// it came from a callback.
#include <string.h>

#include "run.h"

static PantinResult request(PnrRun *run, PnrHeldInput input, bool may_start)
{
    PantinActor *actor = run->actor;
    int32_t buffer = run->character->head.info.input_buffer;
    if (may_start && pnr_try_request(run, input))
        return PANTIN_OK;
    if (buffer == 0)
        return PANTIN_REFUSED;
    actor->flags |= PNR_REQUEST_WAITING;
    actor->request = input;
    actor->request_end = pnr_deadline(actor, (uint32_t)buffer);
    return PANTIN_WAITING;
}

static PantinResult interrupt(PnrRun *run, int32_t action)
{
    if (action == PANTIN_NONE)
        return PANTIN_REFUSED;
    pnr_cancel_activity(run);
    pnr_start_action(run, action, (PnrEntry){0, 0});
    return PANTIN_OK;
}

/// Makes a call that can change what the stick asks for.
/// @return whether it started an action
static bool move_stick(PnrRun *run, const PnrCall *call, bool may_start)
{
    PantinActor *actor = run->actor;
    PnrHeldInput before = pnr_stick_input(actor, run->character);
    if (call->kind == PNR_CALL_STICK)
        pnr_set_stick(actor, run->character, call->values[0], call->values[1]);
    else if (call->kind == PNR_CALL_REST)
        pnr_rest(actor, run->character);
    else
        actor->held = PNR_NO_INPUT;
    if (pnr_stick_input(actor, run->character) == before)
        return false;
    actor->flags &= ~PNR_HOLD_SPENT;
    return may_start && pnr_try_stick(run, true);
}

/// For the calls that may start an action, PANTIN_OK means that one did.
static PantinResult apply(PnrRun *run, const PnrCall *call, bool may_start)
{
    PantinActor *actor = run->actor;
    switch (call->kind) {
    case PNR_CALL_STEER:
        pnr_steer(actor, run->character, pnr_angle(call->values[0]));
        break;
    case PNR_CALL_CANCEL:
        pnr_cancel_activity(run);
        break;
    case PNR_CALL_MOVE:
        pnr_move(run, call->values);
        break;
    case PNR_CALL_REQUEST:
        return request(run, (PnrHeldInput)call->index, may_start);
    case PNR_CALL_HOLD:
        actor->held = (PnrHeldInput)call->index;
        actor->flags &= ~PNR_HOLD_SPENT;
        return may_start && pnr_try_held(run) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_CALL_RELEASE:
    case PNR_CALL_REST:
    case PNR_CALL_STICK:
        return move_stick(run, call, may_start) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_CALL_LAND_HIT:
        actor->flags |= PNR_HIT;
        return may_start && (pnr_try_inputs(run) || pnr_try_chaining(run)) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_CALL_PLAY:
        return interrupt(run, may_start ? call->index : PANTIN_NONE);
    case PNR_CALL_START:
        if (!may_start)
            return PANTIN_REFUSED;
        pnr_start_activity(run, call->index);
        break;
    case PNR_CALL_COLLIDE:
        return interrupt(run, may_start ? pnr_reaction(actor, run->character, call->word) : PANTIN_NONE);
    }
    return PANTIN_OK;
}

void pnr_apply_deferred(PnrRun *run)
{
    PantinActor *actor = run->actor;
    while (pnr_has_deferred(run)) {
        const PnrCall *call = &run->deferred[run->applied_count++];
        bool may_start = call->kind >= PNR_CALL_REQUEST && !(actor->flags & PNR_CALLBACK_SPENT);
        // The allowance is spent first, since the action that starts may call back at once.
        if (may_start)
            actor->flags |= PNR_CALLBACK_SPENT;
        if (apply(run, call, may_start) != PANTIN_OK && may_start)
            actor->flags &= ~PNR_CALLBACK_SPENT;
    }
}

/// The character's own copy of a kind of collision, to outlast the caller's. All the kinds that the character never
/// names behave alike, and "*" stands for them.
static const char *lasting_kind(const PantinCharacter *character, const char *kind)
{
    for (int32_t i = 0; i < character->counts[PNR_REACTIONS]; i++)
        if (strcmp(character->reactions[i].kind, kind) == 0)
            return character->reactions[i].kind;
    for (int32_t i = 0; i < character->counts[PNR_WORDS]; i++)
        if (strcmp(character->words[i], kind) == 0)
            return character->words[i];
    return "*";
}

static PantinResult defer(PnrRun *run, PnrCall call)
{
    if (!run || run->deferred_count == PNR_MAX_DEFERRED)
        return PANTIN_ERROR_BUSY;
    if (call.kind == PNR_CALL_COLLIDE)
        call.word = lasting_kind(run->character, call.word);
    run->deferred[run->deferred_count++] = call;
    return PANTIN_DEFERRED;
}

static PantinResult submit(PantinActor *actor, const PantinCharacter *character, PantinContext *context, PnrCall call)
{
    if (!pnr_belongs(actor, character) || !pnr_is_context(context))
        return PANTIN_ERROR_ARGUMENT;
    if (actor->flags & PNR_IN_CALLBACK)
        return defer(pnr_interrupted_run(context, actor), call);
    PnrRun run;
    pnr_begin(&run, actor, character, context);
    PantinResult result = apply(&run, &call, true);
    pnr_apply_deferred(&run);
    // Only input with a name is said to wait.
    return result == PANTIN_WAITING && call.kind != PNR_CALL_REQUEST && call.kind != PNR_CALL_HOLD ? PANTIN_OK : result;
}

PantinResult pantin_actor_steer(PantinActor *actor, const PantinCharacter *character, double degrees,
                                PantinContext *context)
{
    if (!isfinite(degrees))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_STEER, .values = {degrees}});
}

PantinResult pantin_actor_request(PantinActor *actor, const PantinCharacter *character, const char *input,
                                  PantinContext *context)
{
    if (!input)
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context,
                  (PnrCall){.kind = PNR_CALL_REQUEST, .index = pnr_held_input(character, input)});
}

PantinResult pantin_actor_hold(PantinActor *actor, const PantinCharacter *character, const char *input,
                               PantinContext *context)
{
    if (!input)
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context,
                  (PnrCall){.kind = PNR_CALL_HOLD, .index = pnr_held_input(character, input)});
}

PantinResult pantin_actor_release(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_RELEASE});
}

PantinResult pantin_actor_rest(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_REST});
}

PantinResult pantin_actor_stick(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                PantinContext *context)
{
    PnrCall call = {.kind = PNR_CALL_STICK, .values = {x, y}};
    return pnr_is_position(call.values) ? submit(actor, character, context, call) : PANTIN_ERROR_ARGUMENT;
}

PantinResult pantin_actor_play(PantinActor *actor, const PantinCharacter *character, int32_t action,
                               PantinContext *context)
{
    if (!pantin_character_action(character, action))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_PLAY, .index = action});
}

PantinResult pantin_actor_start(PantinActor *actor, const PantinCharacter *character, int32_t activity,
                                PantinContext *context)
{
    if (!pantin_character_activity(character, activity))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_START, .index = activity});
}

PantinResult pantin_actor_cancel(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_CANCEL});
}

PantinResult pantin_actor_collide(PantinActor *actor, const PantinCharacter *character, const char *kind,
                                  PantinContext *context)
{
    if (!kind)
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_COLLIDE, .word = kind});
}

PantinResult pantin_actor_land_hit(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCall){.kind = PNR_CALL_LAND_HIT});
}

PantinResult pantin_actor_move(PantinActor *actor, const PantinCharacter *character, double x, double y, double z,
                               PantinContext *context)
{
    PnrCall call = {.kind = PNR_CALL_MOVE, .values = {x, y, z}};
    return pnr_is_position(call.values) ? submit(actor, character, context, call) : PANTIN_ERROR_ARGUMENT;
}
