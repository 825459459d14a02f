// Starting actions, and entering and leaving their frames.
#include "run.h"

void pnr_move(PnrRun *run, const double offset[3])
{
    double from[3], to[3];
    pantin_actor_position(run->actor, run->character, from);
    for (int axis = 0; axis < 3; axis++)
        to[axis] = from[axis] + offset[axis];
    if (run->context && run->context->clip)
        pnr_clip(run, from, to);
    pnr_place(run->actor, to);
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
    PnrMatch match = pnr_match(run->actor, run->character, run->actor->frame, input, false);
    if (!match.branch)
        return false;
    pnr_drop_request(run->actor);
    take(run, match, input);
    return true;
}

bool pnr_try_held(PnrRun *run)
{
    PantinActor *actor = run->actor;
    if (actor->flags & PNR_HOLD_SPENT)
        return false;
    PnrMatch match = pnr_match(actor, run->character, actor->frame, actor->held, true);
    if (!match.branch)
        return false;
    actor->flags |= PNR_HOLD_SPENT;
    take(run, match, actor->held);
    return true;
}

bool pnr_try_inputs(PnrRun *run)
{
    const PantinActor *actor = run->actor;
    return (actor->request != PNR_NO_INPUT && pnr_try_request(run, actor->request)) ||
           (actor->held != PNR_NO_INPUT && pnr_try_held(run));
}

/// Does all that entering a frame does, once it is showing.
/// @return whether it is showing still
static bool enter_frame(PnrRun *run, double scale)
{
    PantinActor *actor = run->actor;
    const PantinCharacter *character = run->character;
    const PantinFrameInfo *frame = &character->frames[actor->frame].info;
    if (!(actor->flags & PNR_GLIDING)) {
        double offset[3];
        pnr_frame_offset(actor, character, scale, offset);
        pnr_move(run, offset);
    }
    PNR_EACH(i, frame->tweens)
        pnr_start_step_tween(actor, character, &character->steps[i].info);
    PNR_EACH(i, frame->events)
        pnr_report_named(run, i);
    uint16_t starts = actor->starts;
    pnr_apply_deferred(run);
    return actor->starts == starts && !pnr_try_inputs(run);
}

static void report_action(PnrRun *run, PantinEventKind kind)
{
    int32_t action = run->character->frames[run->actor->frame].action;
    pnr_report(run, kind, action, run->character->actions[action].info.name);
}

void pnr_begin_action(PnrRun *run, int32_t action, PnrEntry entry)
{
    PantinActor *actor = run->actor;
    const PantinCharacter *character = run->character;
    actor->starts++;
    actor->flags &= ~PNR_HIT;
    pnr_try_turning(actor, character, &character->actions[action]);
    double scale = pnr_show_frame(actor, character, character->actions[action].first_frame + entry.frame);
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
    if (!(actor->flags & PNR_FINISHED)) {
        bool at_end = actor->frame == pnr_last_frame(pnr_current_action(actor, run->character)) &&
                      pnr_ticks_until(actor, actor->frame_end) == 0;
        report_action(run, at_end ? PANTIN_EVENT_ACTION_FINISHED : PANTIN_EVENT_ACTION_INTERRUPTED);
    }
    pnr_begin_action(run, action, entry);
}

static void go_to_frame(PnrRun *run, int32_t frame)
{
    if (enter_frame(run, pnr_show_frame(run->actor, run->character, frame)) && run->actor->step != PANTIN_NONE)
        pnr_try_chaining(run);
}

void pnr_end_frame(PnrRun *run)
{
    PantinActor *actor = run->actor;
    const PnrAction *action = pnr_current_action(actor, run->character);
    pnr_stop_gliding(actor, run->character);
    if (actor->frame < pnr_last_frame(action)) {
        go_to_frame(run, actor->frame + 1);
        return;
    }
    if (!action->info.loop) {
        actor->flags |= PNR_FINISHED;
        actor->frame_end = 0;
        report_action(run, PANTIN_EVENT_ACTION_FINISHED);
    }
    if (actor->step != PANTIN_NONE && pnr_end_pass(run))
        return;
    if (action->info.loop)
        go_to_frame(run, action->first_frame + action->info.loop_from);
    else if (action->info.next != PANTIN_NONE)
        pnr_start_action(run, action->info.next, (PnrEntry){0, 0});
}
