// Starting actions, and entering and leaving their frames.
#include "run.h"

static void move_clipped(PnrRun *run, double x, double y, double z)
{
    const double *at = run->actor->position;
    double from[3] = {at[0], at[1], at[2]}, to[3] = {at[0] + x, at[1] + y, at[2] + z};
    pnr_clip(run, from, to);
    pnr_place(run->actor, to);
}

static inline void move(PnrRun *run, const double offset[3])
{
    if (pnr_clips(run)) {
        move_clipped(run, offset[0], offset[1], offset[2]);
        return;
    }
    for (int axis = 0; axis < 3; axis++)
        run->actor->position[axis] += offset[axis];
}

void pnr_move(PnrRun *run, const double offset[3])
{
    pnr_settle(run->actor, run->character);
    move(run, offset);
}

void pnr_drop_request(PantinActor *actor)
{
    actor->flags &= ~PNR_REQUEST_WAITING;
    actor->request = PNR_NO_INPUT;
    actor->request_end = 0;
}

static void take(PnrRun *run, PnrMatch match, PnrHeldInput input)
{
    PnrEntry entry = pnr_entry(run->actor, run->character, match);
    pnr_report(run, PANTIN_EVENT_REQUEST_TAKEN, match.action, pnr_input_name(run->character, input));
    pnr_cancel_activity(run);
    pnr_start_action(run, match.action, entry);
}

bool pnr_try_request(PnrRun *run, PnrHeldInput input)
{
    PnrMatch match = pnr_match(run->actor, run->character, pnr_frame(run->actor, run->character), input, false);
    if (!match.branch)
        return false;
    pnr_drop_request(run->actor);
    take(run, match, input);
    return true;
}

/// Input that lasts starts at most one action a tick.
static bool take_lasting(PnrRun *run, PnrMatch match, PnrHeldInput input)
{
    if (!match.branch || (run->actor->flags & PNR_HOLD_SPENT))
        return false;
    run->actor->flags |= PNR_HOLD_SPENT;
    take(run, match, input);
    return true;
}

bool pnr_try_held(PnrRun *run)
{
    const PantinActor *actor = run->actor;
    return take_lasting(run, pnr_match(actor, run->character, pnr_frame(actor, run->character), actor->held, true),
                        actor->held);
}

bool pnr_try_stick(PnrRun *run, bool moved)
{
    return run->actor->stick != PNR_STICK_CENTRED &&
           take_lasting(run, pnr_match_stick(run->actor, run->character, moved),
                        pnr_stick_input(run->actor, run->character));
}

bool pnr_try_inputs(PnrRun *run)
{
    const PantinActor *actor = run->actor;
    return (actor->request != PNR_NO_INPUT && pnr_try_request(run, actor->request)) ||
           (actor->held != PNR_NO_INPUT && pnr_try_held(run)) || pnr_try_stick(run, false);
}

/// Does all that entering a frame does, once it is showing.
/// @return whether it is showing still
static inline bool enter_frame(PnrRun *run, double scale)
{
    PantinActor *actor = run->actor;
    const PantinCharacter *character = run->character;
    const PantinFrameInfo *frame = &character->frames[pnr_frame(actor, character)].info;
    if (!(actor->flags & PNR_GLIDING)) {
        double offset[3];
        pnr_frame_offset(actor, character, scale, offset);
        move(run, offset);
    }
    PNR_EACH(i, frame->tweens)
        pnr_start_step_tween(actor, character, &character->steps[i].info);
    PNR_EACH(i, frame->events)
        pnr_report_named(run, i);
    if (pnr_has_deferred(run)) {
        uint16_t starts = actor->starts;
        pnr_apply_deferred(run);
        if (actor->starts != starts)
            return false;
    }
    return !pnr_try_inputs(run);
}

static void report_action(PnrRun *run, PantinEventKind kind)
{
    int32_t action = run->character->frames[pnr_frame(run->actor, run->character)].action;
    pnr_report(run, kind, action, run->character->actions[action].info.name);
}

void pnr_begin_action(PnrRun *run, int32_t action, PnrEntry entry)
{
    PantinActor *actor = run->actor;
    const PantinCharacter *character = run->character;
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
    report_action(run, PANTIN_EVENT_ACTION_STARTED);
    enter_frame(run, scale);
}

void pnr_start_action(PnrRun *run, int32_t action, PnrEntry entry)
{
    PantinActor *actor = run->actor;
    pnr_stop_gliding(actor, run->character);
    if (actor->stick == PNR_STICK_STOPPING &&
        (action == 0 || action != pnr_current_action(actor, run->character)->info.next))
        actor->stick = PNR_STICK_CENTRED;
    if (!(actor->flags & PNR_FINISHED)) {
        bool at_end = pnr_frame(actor, run->character) == pnr_last_frame(pnr_current_action(actor, run->character)) &&
                      pnr_ticks_until(actor, actor->frame_end) == 0;
        report_action(run, at_end ? PANTIN_EVENT_ACTION_FINISHED : PANTIN_EVENT_ACTION_INTERRUPTED);
    }
    pnr_begin_action(run, action, entry);
}

/// @return whether the action goes round again
static bool end_last_frame(PnrRun *run, const PnrAction *action)
{
    PantinActor *actor = run->actor;
    if (!action->info.loop) {
        actor->flags |= PNR_FINISHED;
        actor->frame_end = 0;
        report_action(run, PANTIN_EVENT_ACTION_FINISHED);
    }
    if (actor->step != PANTIN_NONE && pnr_end_pass(run))
        return false;
    if (!action->info.loop && action->info.next != PANTIN_NONE)
        pnr_start_action(run, action->info.next, (PnrEntry){0, 0});
    else if (!action->info.loop)
        pnr_try_stick(run, false);
    return action->info.loop;
}

void pnr_end_frame(PnrRun *run)
{
    PantinActor *actor = run->actor;
    const PnrAction *action = pnr_current_action(actor, run->character);
    pnr_stop_gliding(actor, run->character);
    int32_t next = pnr_next_frame(action, pnr_frame(actor, run->character));
    if (pnr_frame(actor, run->character) == pnr_last_frame(action) && !end_last_frame(run, action))
        return;
    if (enter_frame(run, pnr_show_frame(actor, run->character, action, next)) && actor->step != PANTIN_NONE)
        pnr_try_chaining(run);
}
