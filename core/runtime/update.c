// Passing time: from one deadline to the next, doing what falls due in the order that the rules give.
#include "run.h"

/// An actor's clock stops short of this, which is over a million years.
#define END_OF_TIME (INT64_MAX / 2)

static PantinTicks sooner(PantinTicks ticks, const PantinActor *actor, uint32_t deadline)
{
    uint32_t left = pnr_ticks_until(actor, deadline);
    return left < ticks ? left : ticks;
}

/// The ticks until something falls due, or `ticks` if that is less.
static PantinTicks until_due(const PantinActor *actor, PantinTicks ticks)
{
    if (!(actor->flags & PNR_FINISHED))
        ticks = sooner(ticks, actor, actor->frame_end);
    if (actor->flags & PNR_TURN_WAITING)
        ticks = sooner(ticks, actor, actor->turn_end);
    if (actor->flags & PNR_STEP_TIMED)
        ticks = sooner(ticks, actor, actor->step_left);
    if (actor->flags & PNR_REQUEST_WAITING)
        ticks = sooner(ticks, actor, actor->request_end);
    if (actor->flags & PNR_TWEENING)
        for (int i = 0; i < PNR_PROPERTY_COUNT; i++)
            if (pnr_tween_is_running(&actor->tweens[i]))
                ticks = sooner(ticks, actor, actor->tweens[i].end);
    return ticks;
}

static void pass_time(PnrRun *run, PantinTicks ticks)
{
    PantinActor *actor = run->actor;
    actor->flags &= ~(PNR_HOLD_SPENT | PNR_CALLBACK_SPENT);
    run->deferred_count = run->applied_count = 0;
    if (!(actor->flags & PNR_GLIDING) || !run->context || !run->context->clip) {
        actor->now += ticks;
        return;
    }
    double from[3], to[3];
    pantin_actor_position(actor, run->character, from);
    actor->now += ticks;
    pantin_actor_position(actor, run->character, to);
    if (pnr_clip(run, from, to))
        pnr_place(actor, to);
}

static void land_tweens(PnrRun *run)
{
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++) {
        PnrTween *tween = &run->actor->tweens[i];
        if (pnr_tween_is_running(tween) && pnr_ticks_until(run->actor, tween->end) == 0) {
            *tween = (PnrTween){.to = tween->to};
            pnr_review_tweens(run->actor);
            pnr_report(run, PANTIN_EVENT_TWEEN_DONE, i, pantin_property_name(i));
        }
    }
}

static bool is_due(const PantinActor *actor, unsigned flag, uint32_t deadline)
{
    return (actor->flags & flag) && pnr_ticks_until(actor, deadline) == 0;
}

static void do_what_is_due(PnrRun *run)
{
    PantinActor *actor = run->actor;
    if (is_due(actor, PNR_TURN_WAITING, actor->turn_end)) {
        actor->flags &= ~PNR_TURN_WAITING;
        actor->turn_end = 0;
        pnr_steer(actor, run->character, actor->wanted);
    }
    if (is_due(actor, PNR_REQUEST_WAITING, actor->request_end)) {
        const char *name = pnr_input_name(run->character, actor->request);
        pnr_drop_request(actor);
        pnr_report(run, PANTIN_EVENT_REQUEST_EXPIRED, PANTIN_NONE, name ? name : "");
    }
    if (actor->flags & PNR_TWEENING)
        land_tweens(run);
    // A wall met on the way belongs to the frame that was showing.
    pnr_apply_deferred(run);
    if (is_due(actor, PNR_STEP_TIMED, actor->step_left))
        pnr_end_step(run, (PnrEntry){0, 0});
    if (!(actor->flags & PNR_FINISHED) && pnr_ticks_until(actor, actor->frame_end) == 0)
        pnr_end_frame(run);
    pnr_apply_deferred(run);
}

static PantinResult update(PnrRun *run, PantinTicks ticks)
{
    if (run->actor->flags & PNR_IN_CALLBACK)
        return PANTIN_ERROR_BUSY;
    if (ticks > END_OF_TIME - run->actor->now)
        return PANTIN_ERROR_ARGUMENT;
    while (ticks > 0) {
        PantinTicks step = until_due(run->actor, ticks);
        pass_time(run, step);
        do_what_is_due(run);
        ticks -= step;
    }
    return PANTIN_OK;
}

PantinResult pantin_actors_update(PantinActor *actors, size_t stride, size_t count, const PantinCharacter *character,
                                  PantinTicks ticks, PantinContext *context)
{
    if (ticks < 0 || !pnr_is_context(context) || (count > 1 && !pnr_is_stride(character, stride)))
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_OK;
    PnrRun run;
    pnr_begin(&run, actors, character, context);
    uint32_t first_number = run.number;
    for (size_t i = 0; i < count; i++) {
        run.actor = (PantinActor *)((char *)actors + i * stride);
        run.number = first_number + (uint32_t)i;
        PantinResult own = update(&run, ticks);
        if (own != PANTIN_OK)
            result = own;
    }
    return result;
}

PantinResult pantin_actor_update(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks,
                                 PantinContext *context)
{
    return pantin_actors_update(actor, 0, 1, character, ticks, context);
}
