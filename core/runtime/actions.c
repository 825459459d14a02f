// Starting actions, and entering and leaving their frames.
#include <string.h>

#include "call.h"

static inline void move(PnrCall *call, PantinMoveKind kind, const double offset[3])
{
    if (pnr_clips(call) || call->character->body) {
        pnr_move_clipped(call, kind, offset);
        return;
    }
    for (int axis = 0; axis < 3; axis++)
        call->actor->position[axis] += offset[axis];
}

void pnr_move(PnrCall *call, const double offset[3])
{
    pnr_settle(call->actor, call->character);
    move(call, PANTIN_MOVE_GAME, offset);
}

static void set_waiting_press(PantinActor *actor, const PantinCharacter *character, PnrPress press)
{
    PnrExtras *extras = pnr_extras(actor, character);
    if (extras) {
        extras->waiting.input = press.input == PNR_UNKNOWN_INPUT ? PNR_NO_INPUT : press.input;
        extras->waiting.is_lifted = press.is_lifted;
    }
}

void pnr_drop_request(PantinActor *actor, const PantinCharacter *character)
{
    actor->flags &= ~PNR_REQUEST_WAITING;
    actor->request = PNR_NO_INPUT;
    actor->request_end = 0;
    set_waiting_press(actor, character, (PnrPress){PNR_NO_INPUT, false});
}

PantinResult pnr_buffer_request(PantinActor *actor, const PantinCharacter *character, PnrHeldInput input,
                                PnrPress press)
{
    // Even with no buffer, a request waits for a hit stop to end.
    int32_t buffer = character->head.info.input_buffer;
    if (buffer == 0 && pnr_stop_left(actor) == 0)
        return PANTIN_REFUSED;
    actor->flags |= PNR_REQUEST_WAITING;
    actor->request = input;
    actor->request_end = pnr_deadline(actor, buffer > 0 ? (uint32_t)buffer : 1);
    set_waiting_press(actor, character, press);
    return PANTIN_WAITING;
}

void pnr_take_match(PnrCall *call, PnrMatch match, PnrHeldInput input, PnrPress press)
{
    PnrEntry entry = pnr_entry(call->actor, call->character, match);
    entry.press = press;
    pnr_report(call, PANTIN_EVENT_REQUEST_TAKEN, match.action, pnr_input_name(call->character, input));
    pnr_cancel_activity(call);
    pnr_start_action(call, match.action, entry);
}

bool pnr_try_request(PnrCall *call, PnrHeldInput input, PnrPress press)
{
    PnrMatch match = pnr_match(call->actor, call->character, pnr_frame(call->actor, call->character), input, false);
    if (!match.branch)
        return false;
    pnr_drop_request(call->actor, call->character);
    pnr_forget_lifts(call->actor, call->character, press.input);
    pnr_take_match(call, match, input, press);
    return true;
}

/// A command that waits has its button behind it.
static bool try_waiting(PnrCall *call)
{
    const PnrExtras *extras = pnr_extras(call->actor, call->character);
    PnrPress press = extras ? extras->waiting : (PnrPress){PNR_NO_INPUT, false};
    return pnr_try_request(call, call->actor->request, press) ||
           (press.input != call->actor->request && pnr_try_request(call, press.input, press));
}

bool pnr_collide(PnrCall *call, const char *kind)
{
    PantinActor *actor = call->actor;
    int32_t action = pnr_reaction(actor, call->character, kind);
    if (action != PANTIN_NONE) {
        pnr_cancel_activity(call);
        pnr_start_action(call, action, (PnrEntry){0, 0});
    } else if (actor->role != PNR_ROLE_CHARACTER && pnr_current_action(actor, call->character)->info.loop &&
               strcmp(kind, "apex") != 0 && !pnr_find_reaction(actor, call->character, kind)) {
        pnr_stop_gliding(actor, call->character);
        actor->role = PNR_ROLE_SPENT;
        pnr_resume_gliding(actor, call->character);
    }
    return action != PANTIN_NONE;
}

/// Input that lasts starts at most one action a tick.
static bool take_lasting(PnrCall *call, PnrMatch match, PnrHeldInput input)
{
    if (!match.branch || (call->actor->flags & PNR_HOLD_SPENT))
        return false;
    call->actor->flags |= PNR_HOLD_SPENT;
    pnr_take_match(call, match, input, (PnrPress){PNR_NO_INPUT, false});
    return true;
}

bool pnr_try_held(PnrCall *call)
{
    const PantinActor *actor = call->actor;
    return take_lasting(call, pnr_match(actor, call->character, pnr_frame(actor, call->character), actor->held, true),
                        actor->held);
}

bool pnr_try_stick(PnrCall *call, bool moved)
{
    if (call->actor->stick == PNR_STICK_CENTRED)
        return false;
    PnrMatch match = pnr_match_stick(call->actor, call->character, moved);
    return match.branch &&
           take_lasting(call, match,
                        pnr_held_input(call->character, match.branch->info.kind == PANTIN_BRANCH_ACTION
                                                            ? match.branch->info.name
                                                            : call->character->actions[match.action].info.name));
}

bool pnr_try_inputs(PnrCall *call)
{
    const PantinActor *actor = call->actor;
    return (actor->request != PNR_NO_INPUT && try_waiting(call)) ||
           (call->character->button_count > 0 && pnr_try_lifts(call)) ||
           (actor->held != PNR_NO_INPUT && pnr_try_held(call)) || pnr_try_stick(call, false);
}

/// Does all that entering a frame does, once it is showing.
/// @return whether it is showing still
static inline bool enter_frame(PnrCall *call, double scale)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    const PantinFrameInfo *frame = &character->frames[pnr_frame(actor, character)].info;
    if (actor->flags & PNR_ATTENDED) {
        pnr_enter_attended(call, scale);
    } else if (!(actor->flags & PNR_GLIDING)) {
        double offset[3];
        pnr_frame_offset(actor, character, scale, offset);
        move(call, PANTIN_MOVE_OWN, offset);
    }
    PNR_EACH(i, frame->tweens)
        pnr_start_step_tween(actor, character, &character->steps[i].info);
    PNR_EACH(i, frame->events)
        pnr_report_named(call, i);
    if (pnr_has_deferred(call)) {
        uint16_t starts = actor->starts;
        pnr_apply_deferred(call);
        if (actor->starts != starts)
            return false;
    }
    return !pnr_try_inputs(call);
}

static void report_action(PnrCall *call, PantinEventKind kind)
{
    int32_t action = call->character->frames[pnr_frame(call->actor, call->character)].action;
    pnr_report(call, kind, action, call->character->actions[action].info.name);
}

static bool falls_on_the_spot(const PnrCall *call, int32_t action)
{
    const PnrAction *record = &call->character->actions[action];
    return pnr_has_body(call->actor, call->character) && record->info.loop && record->landing != PANTIN_NONE &&
           record->landing != action && !record->rises && !call->is_landing &&
           pantin_actor_grounded(call->actor, call->character);
}

void pnr_begin_action(PnrCall *call, int32_t action, PnrEntry entry)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    actor->starts++;
    actor->has_hit = false;
    if (actor->flags & PNR_ATTENDED)
        pnr_set_swing(actor, character, (PnrSwing){0});
    const PnrAction *record = &character->actions[action];
    pnr_try_turning(actor, character, record);
    double scale = pnr_show_frame(actor, character, record, record->first_frame + entry.frame);
    if (entry.spent > 0) {
        double duration = pnr_ticks_until(actor, actor->frame_end);
        actor->frame_end =
            pnr_deadline(actor, (uint32_t)pnr_round_ticks(pnr_clamp(duration * (1 - entry.spent), 1, duration)));
    }
    report_action(call, PANTIN_EVENT_ACTION_STARTED);
    if (!falls_on_the_spot(call, action)) {
        enter_frame(call, scale);
        return;
    }
    call->is_landing = true;
    pnr_cancel_activity(call);
    pnr_start_action(call, record->landing, (PnrEntry){0, 0});
    call->is_landing = false;
}

void pnr_start_action(PnrCall *call, int32_t action, PnrEntry entry)
{
    PantinActor *actor = call->actor;
    pnr_stop_gliding(actor, call->character);
    if (actor->stick == PNR_STICK_STOPPING &&
        (action == 0 || action != pnr_current_action(actor, call->character)->info.next))
        actor->stick = PNR_STICK_CENTRED;
    if (!(actor->flags & PNR_FINISHED)) {
        bool at_end = pnr_frame(actor, call->character) == pnr_last_frame(pnr_current_action(actor, call->character)) &&
                      pnr_ticks_until(actor, actor->frame_end) == 0;
        report_action(call, at_end ? PANTIN_EVENT_ACTION_FINISHED : PANTIN_EVENT_ACTION_INTERRUPTED);
    }
    if (call->character->extras_size > 0)
        pnr_change_action(actor, call->character, action, entry);
    pnr_begin_action(call, action, entry);
}

/// @return whether the action goes round again
static bool end_last_frame(PnrCall *call, const PnrAction *action)
{
    PantinActor *actor = call->actor;
    if (!action->info.loop) {
        actor->flags |= PNR_FINISHED;
        actor->frame_end = 0;
        pnr_resume_gliding(actor, call->character);
        report_action(call, PANTIN_EVENT_ACTION_FINISHED);
    }
    if ((actor->step != PANTIN_NONE && pnr_end_pass(call)) || (!action->info.loop && pnr_stun_left(actor) > 0))
        return false;
    if (!action->info.loop && action->info.next != PANTIN_NONE)
        pnr_start_action(call, action->info.next, (PnrEntry){0, 0});
    else if (!action->info.loop)
        pnr_try_stick(call, false);
    return action->info.loop;
}

void pnr_end_frame(PnrCall *call)
{
    PantinActor *actor = call->actor;
    const PnrAction *action = pnr_current_action(actor, call->character);
    pnr_stop_gliding(actor, call->character);
    int32_t next = pnr_next_frame(action, pnr_frame(actor, call->character));
    if (pnr_frame(actor, call->character) == pnr_last_frame(action) && !end_last_frame(call, action))
        return;
    if (enter_frame(call, pnr_show_frame(actor, call->character, action, next)) && actor->step != PANTIN_NONE)
        pnr_try_chaining(call);
}

void pnr_recover(PnrCall *call)
{
    PantinActor *actor = call->actor;
    const PnrAction *action = pnr_current_action(actor, call->character);
    pnr_try_turning(actor, call->character, action);
    if ((actor->flags & PNR_FINISHED) && action->info.next != PANTIN_NONE)
        pnr_start_action(call, action->info.next, (PnrEntry){0, 0});
    else if (!pnr_try_inputs(call) && actor->has_hit)
        pnr_try_chaining(call);
}
