// Starting actions, and entering and leaving their frames.
#include "call.h"

static void move_clipped(PnrCall *call, double x, double y, double z)
{
    const double *at = call->actor->position;
    double from[3] = {at[0], at[1], at[2]}, to[3] = {at[0] + x, at[1] + y, at[2] + z};
    pnr_clip(call, from, to);
    pnr_place(call->actor, to);
}

static inline void move(PnrCall *call, const double offset[3])
{
    if (pnr_clips(call)) {
        move_clipped(call, offset[0], offset[1], offset[2]);
        return;
    }
    for (int axis = 0; axis < 3; axis++)
        call->actor->position[axis] += offset[axis];
}

void pnr_move(PnrCall *call, const double offset[3])
{
    pnr_settle(call->actor, call->character);
    move(call, offset);
}

void pnr_drop_request(PantinActor *actor)
{
    actor->flags &= ~PNR_REQUEST_WAITING;
    actor->request = PNR_NO_INPUT;
    actor->request_end = 0;
}

static void take(PnrCall *call, PnrMatch match, PnrHeldInput input)
{
    PnrEntry entry = pnr_entry(call->actor, call->character, match);
    pnr_report(call, PANTIN_EVENT_REQUEST_TAKEN, match.action, pnr_input_name(call->character, input));
    pnr_cancel_activity(call);
    pnr_start_action(call, match.action, entry);
}

bool pnr_try_request(PnrCall *call, PnrHeldInput input)
{
    PnrMatch match = pnr_match(call->actor, call->character, pnr_frame(call->actor, call->character), input, false);
    if (!match.branch)
        return false;
    pnr_drop_request(call->actor);
    take(call, match, input);
    return true;
}

/// Input that lasts starts at most one action a tick.
static bool take_lasting(PnrCall *call, PnrMatch match, PnrHeldInput input)
{
    if (!match.branch || (call->actor->flags & PNR_HOLD_SPENT))
        return false;
    call->actor->flags |= PNR_HOLD_SPENT;
    take(call, match, input);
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
    return call->actor->stick != PNR_STICK_CENTRED &&
           take_lasting(call, pnr_match_stick(call->actor, call->character, moved),
                        pnr_stick_input(call->actor, call->character));
}

bool pnr_try_inputs(PnrCall *call)
{
    const PantinActor *actor = call->actor;
    return (actor->request != PNR_NO_INPUT && pnr_try_request(call, actor->request)) ||
           (actor->held != PNR_NO_INPUT && pnr_try_held(call)) || pnr_try_stick(call, false);
}

/// Does all that entering a frame does, once it is showing.
/// @return whether it is showing still
static inline bool enter_frame(PnrCall *call, double scale)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    const PantinFrameInfo *frame = &character->frames[pnr_frame(actor, character)].info;
    if (!(actor->flags & PNR_GLIDING)) {
        double offset[3];
        pnr_frame_offset(actor, character, scale, offset);
        move(call, offset);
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

void pnr_begin_action(PnrCall *call, int32_t action, PnrEntry entry)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    actor->starts++;
    actor->flags &= ~PNR_HIT;
    const PnrAction *record = &character->actions[action];
    pnr_try_turning(actor, character, record);
    double scale = pnr_show_frame(actor, character, record, record->first_frame + entry.frame);
    if (entry.spent > 0) {
        double duration = pnr_ticks_until(actor, actor->frame_end);
        actor->frame_end =
            pnr_deadline(actor, (uint32_t)pnr_round_ticks(pnr_clamp(duration * (1 - entry.spent), 1, duration)));
    }
    report_action(call, PANTIN_EVENT_ACTION_STARTED);
    enter_frame(call, scale);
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
    pnr_begin_action(call, action, entry);
}

/// @return whether the action goes round again
static bool end_last_frame(PnrCall *call, const PnrAction *action)
{
    PantinActor *actor = call->actor;
    if (!action->info.loop) {
        actor->flags |= PNR_FINISHED;
        actor->frame_end = 0;
        report_action(call, PANTIN_EVENT_ACTION_FINISHED);
    }
    if (actor->step != PANTIN_NONE && pnr_end_pass(call))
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
