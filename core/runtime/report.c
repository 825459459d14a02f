// The way out to the game: events and the clip callback, and the floor that most such callbacks need.
#include <string.h>

#include "run.h"

static void enter_callback(PnrRun *run)
{
    run->actor->flags |= PNR_IN_CALLBACK;
    run->outer = run->context->reserved;
    run->context->reserved = run;
}

static void leave_callback(PnrRun *run)
{
    run->context->reserved = run->outer;
    run->actor->flags &= ~PNR_IN_CALLBACK;
}

PnrRun *pnr_interrupted_run(const PantinContext *context, const PantinActor *actor)
{
    PnrRun *run = context ? context->reserved : NULL;
    while (run && run->actor != actor)
        run = run->outer;
    return run;
}

static void deliver(PnrRun *run, PantinEventKind kind, int32_t index, const char *name, const PantinEventInfo *info)
{
    PantinContext *context = run->context;
    if (!context || (!context->events && !context->listener))
        return;
    const PantinActor *actor = run->actor;
    int32_t action = run->character->frames[pnr_frame(actor, run->character)].action;
    PantinEvent event = {
        .tick = actor->now,
        .kind = kind,
        .index = index,
        .action = action,
        .frame = pnr_frame(actor, run->character) - run->character->actions[action].first_frame,
        .facing = actor->facing,
        .actor = run->number,
        .name = name,
        .info = info,
    };
    pantin_actor_position(actor, run->character, event.position);
    memcpy(event.anchor, event.position, sizeof event.anchor);
    if (info && info->anchor)
        pnr_locate_anchor(actor, run->character, info->anchor, event.anchor);
    if (context->events && context->event_count < context->event_capacity)
        context->events[context->event_count++] = event;
    else if (context->events)
        context->events_lost++;
    if (context->listener) {
        enter_callback(run);
        context->listener(context, run->actor, &event);
        leave_callback(run);
    }
}

void pnr_report(PnrRun *run, PantinEventKind kind, int32_t index, const char *name)
{
    deliver(run, kind, index, name, NULL);
}

void pnr_report_named(PnrRun *run, int32_t event)
{
    const PantinEventInfo *info = &run->character->events[event];
    deliver(run, PANTIN_EVENT_NAMED, event, info->name, info);
}

static bool is_same(const double a[3], const double b[3])
{
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

bool pnr_clip(PnrRun *run, const double from[3], double to[3])
{
    if (is_same(from, to))
        return false;
    double answer[3] = {to[0], to[1], to[2]};
    enter_callback(run);
    run->context->clip(run->context, run->actor, from, answer);
    leave_callback(run);
    if (is_same(answer, to))
        return false;
    memcpy(to, pnr_is_position(answer) ? answer : from, sizeof answer);
    return true;
}

bool pantin_clip_floor(double height, const double from[3], double to[3])
{
    const double touching = 1e-6; // offsets that sum to zero on paper may miss it by a rounding
    bool lands = to[2] < from[2] && to[2] <= height + touching;
    if (lands)
        to[2] = height;
    return lands;
}
