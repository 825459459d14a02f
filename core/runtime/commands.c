// The game's input and orders. Each becomes a PnrCommand, which is applied at once, or after the current frame's events
// if it came from a callback.
#include <string.h>

#include "call.h"

static PantinResult request(PnrCall *call, PnrHeldInput input, bool may_start)
{
    const PnrPress none = {PNR_NO_INPUT, false};
    return may_start && pnr_try_request(call, input, none)
               ? PANTIN_OK
               : pnr_buffer_request(call->actor, call->character, input, none);
}

/// Applies a command that can change what the stick asks for.
/// @return whether it started an action
static bool move_stick(PnrCall *call, const PnrCommand *command, bool may_start)
{
    PantinActor *actor = call->actor;
    PnrHeldInput before = pnr_stick_input(actor, call->character);
    if (command->kind == PNR_COMMAND_STICK)
        pnr_set_stick(actor, call->character, command->values[0], command->values[1]);
    else if (command->kind == PNR_COMMAND_FACE)
        pnr_face(actor, call->character, command->index ? command->values : NULL);
    else if (command->kind == PNR_COMMAND_RELEASE)
        actor->held = PNR_NO_INPUT;
    else if (command->kind == PNR_COMMAND_REST || actor->held == command->index)
        pnr_rest(actor, call->character);
    bool has_changed = pnr_stick_input(actor, call->character) != before;
    if (has_changed)
        actor->flags &= ~PNR_HOLD_SPENT;
    return (command->kind == PNR_COMMAND_STICK && pnr_follow_stick(call, may_start)) ||
           (command->kind == PNR_COMMAND_LIFT && pnr_lift(call, (PnrHeldInput)command->index, may_start)) ||
           (has_changed && may_start && pnr_try_stick(call, true));
}

/// For the commands that may start an action, PANTIN_OK means that one did.
static PantinResult apply(PnrCall *call, const PnrCommand *command, bool may_start)
{
    PantinActor *actor = call->actor;
    switch (command->kind) {
    case PNR_COMMAND_STEER:
        if (!actor->faces)
            pnr_steer(actor, call->character, pnr_angle(command->values[0]));
        break;
    case PNR_COMMAND_CANCEL:
        pnr_cancel_activity(call);
        break;
    case PNR_COMMAND_MOVE:
        pnr_move(call, command->values);
        break;
    case PNR_COMMAND_CONTACTS:
        pnr_report_contacts(call, command->values, (uint32_t)command->index);
        break;
    case PNR_COMMAND_PRESS:
        return pnr_press(call, (PnrHeldInput)command->index, may_start);
    case PNR_COMMAND_REQUEST:
        return request(call, (PnrHeldInput)command->index, may_start);
    case PNR_COMMAND_HOLD:
        actor->held = (PnrHeldInput)command->index;
        actor->flags &= ~PNR_HOLD_SPENT;
        return may_start && pnr_try_held(call) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_COMMAND_RELEASE:
    case PNR_COMMAND_REST:
    case PNR_COMMAND_STICK:
    case PNR_COMMAND_FACE:
    case PNR_COMMAND_LIFT:
        return move_stick(call, command, may_start) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_COMMAND_LAND_HIT:
        actor->has_hit = true;
        return may_start && (pnr_try_inputs(call) || pnr_try_chaining(call)) ? PANTIN_OK : PANTIN_WAITING;
    case PNR_COMMAND_PLAY:
        if (!may_start)
            return PANTIN_REFUSED;
        pnr_cancel_activity(call);
        pnr_start_action(call, command->index, (PnrEntry){0, 0});
        break;
    case PNR_COMMAND_START:
        if (!may_start)
            return PANTIN_REFUSED;
        pnr_start_activity(call, command->index);
        break;
    case PNR_COMMAND_COLLIDE:
        return may_start && pnr_collide(call, command->word) ? PANTIN_OK : PANTIN_REFUSED;
    }
    return PANTIN_OK;
}

void pnr_apply_deferred(PnrCall *call)
{
    PantinActor *actor = call->actor;
    while (pnr_has_deferred(call)) {
        if (call->contacts) {
            pnr_raise_contacts(call);
            continue;
        }
        const PnrCommand *command = &call->deferred[call->applied_count++];
        bool may_start = command->kind >= PNR_COMMAND_REQUEST && !(actor->flags & PNR_CALLBACK_SPENT);
        // The allowance is spent first, since the action that starts may call back at once.
        if (may_start)
            actor->flags |= PNR_CALLBACK_SPENT;
        if (apply(call, command, may_start) != PANTIN_OK && may_start)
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

PantinResult pnr_defer(PnrCall *call, PnrCommand command)
{
    if (!call || call->deferred_count == PNR_MAX_DEFERRED)
        return PANTIN_ERROR_BUSY;
    if (command.kind == PNR_COMMAND_COLLIDE && pnr_is_own_contact(call, command.word))
        return PANTIN_DEFERRED;
    if (command.kind == PNR_COMMAND_COLLIDE)
        command.word = lasting_kind(call->character, command.word);
    call->deferred[call->deferred_count++] = command;
    return PANTIN_DEFERRED;
}

static PantinResult submit(PantinActor *actor, const PantinCharacter *character, PantinContext *context,
                           PnrCommand command)
{
    if (!pnr_belongs(actor, character) || !pnr_is_context(context))
        return PANTIN_ERROR_ARGUMENT;
    if (actor->flags & PNR_IN_CALLBACK)
        return pnr_defer(pnr_interrupted_call(context, actor), command);
    PnrCall call;
    pnr_begin(&call, actor, character, context);
    PantinResult result = apply(&call, &command, true);
    pnr_apply_deferred(&call);
    // Only input with a name is said to wait.
    bool may_wait =
        command.kind == PNR_COMMAND_REQUEST || command.kind == PNR_COMMAND_HOLD || command.kind == PNR_COMMAND_PRESS;
    return result == PANTIN_WAITING && !may_wait ? PANTIN_OK : result;
}

PantinResult pantin_actor_steer(PantinActor *actor, const PantinCharacter *character, double degrees,
                                PantinContext *context)
{
    if (!isfinite(degrees))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_STEER, .values = {degrees}});
}

static PantinResult submit_input(PantinActor *actor, const PantinCharacter *character, PantinContext *context,
                                 PnrCommandKind kind, const char *input)
{
    if (!input || !character)
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCommand){.kind = kind, .index = pnr_held_input(character, input)});
}

PantinResult pantin_actor_request(PantinActor *actor, const PantinCharacter *character, const char *input,
                                  PantinContext *context)
{
    return submit_input(actor, character, context, PNR_COMMAND_REQUEST, input);
}

PantinResult pantin_actor_hold(PantinActor *actor, const PantinCharacter *character, const char *input,
                               PantinContext *context)
{
    return submit_input(actor, character, context, PNR_COMMAND_HOLD, input);
}

PantinResult pantin_actor_press(PantinActor *actor, const PantinCharacter *character, const char *button,
                                PantinContext *context)
{
    return submit_input(actor, character, context, PNR_COMMAND_PRESS, button);
}

PantinResult pantin_actor_lift(PantinActor *actor, const PantinCharacter *character, const char *button,
                               PantinContext *context)
{
    return submit_input(actor, character, context, PNR_COMMAND_LIFT, button);
}

PantinResult pantin_actor_release(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_RELEASE});
}

PantinResult pantin_actor_rest(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_REST});
}

PantinResult pantin_actor_stick(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                PantinContext *context)
{
    PnrCommand command = {.kind = PNR_COMMAND_STICK, .values = {x, y}};
    return pnr_is_position(command.values) ? submit(actor, character, context, command) : PANTIN_ERROR_ARGUMENT;
}

PantinResult pantin_actor_play(PantinActor *actor, const PantinCharacter *character, int32_t action,
                               PantinContext *context)
{
    if (!pantin_character_action(character, action))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_PLAY, .index = action});
}

PantinResult pantin_actor_start(PantinActor *actor, const PantinCharacter *character, int32_t activity,
                                PantinContext *context)
{
    if (!pantin_character_activity(character, activity))
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_START, .index = activity});
}

PantinResult pantin_actor_cancel(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_CANCEL});
}

PantinResult pantin_actor_collide(PantinActor *actor, const PantinCharacter *character, const char *kind,
                                  PantinContext *context)
{
    if (!kind)
        return PANTIN_ERROR_ARGUMENT;
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_COLLIDE, .word = kind});
}

PantinResult pantin_actor_land_hit(PantinActor *actor, const PantinCharacter *character, PantinContext *context)
{
    return submit(actor, character, context, (PnrCommand){.kind = PNR_COMMAND_LAND_HIT});
}

PantinResult pantin_actor_move(PantinActor *actor, const PantinCharacter *character, double x, double y, double z,
                               PantinContext *context)
{
    PnrCommand command = {.kind = PNR_COMMAND_MOVE, .values = {x, y, z}};
    return pnr_is_position(command.values) ? submit(actor, character, context, command) : PANTIN_ERROR_ARGUMENT;
}

PantinResult pantin_actor_face(PantinActor *actor, const PantinCharacter *character, const double point[2],
                               PantinContext *context)
{
    PnrCommand command = {
        .kind = PNR_COMMAND_FACE, .index = point != NULL, .values = {point ? point[0] : 0, point ? point[1] : 0}};
    return pnr_is_position(command.values) ? submit(actor, character, context, command) : PANTIN_ERROR_ARGUMENT;
}

PantinResult pantin_actor_report_contacts(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                          double z, uint32_t contacts, PantinContext *context)
{
    PnrCommand command = {
        .kind = PNR_COMMAND_CONTACTS, .index = (int32_t)(contacts % PNR_CONTACT_LEDGE), .values = {x, y, z}};
    return pnr_is_position(command.values) ? submit(actor, character, context, command) : PANTIN_ERROR_ARGUMENT;
}
