// The way out to the game: events and the clip callback, and the floor that most such callbacks need.
#include <string.h>

#include "call.h"

static void enter_callback(PnrCall *call)
{
    call->actor->flags |= PNR_IN_CALLBACK;
    call->outer = call->context->reserved;
    call->context->reserved = call;
}

static void leave_callback(PnrCall *call)
{
    call->context->reserved = call->outer;
    call->actor->flags &= ~PNR_IN_CALLBACK;
}

PnrCall *pnr_interrupted_call(const PantinContext *context, const PantinActor *actor)
{
    PnrCall *call = context ? context->reserved : NULL;
    while (call && call->actor != actor)
        call = call->outer;
    return call;
}

static void deliver(PnrCall *call, PantinEventKind kind, int32_t index, const char *name, const PantinEventInfo *info)
{
    PantinContext *context = call->context;
    if (!context || (!context->events && !context->listener))
        return;
    const PantinActor *actor = call->actor;
    int32_t action = call->character->frames[pnr_frame(actor, call->character)].action;
    PantinEvent event = {
        .tick = actor->now,
        .kind = kind,
        .index = index,
        .action = action,
        .frame = pnr_frame(actor, call->character) - call->character->actions[action].first_frame,
        .facing = actor->facing,
        .actor = call->number,
        .name = name,
        .info = info,
    };
    pantin_actor_position(actor, call->character, event.position);
    memcpy(event.anchor, event.position, sizeof event.anchor);
    if (info && info->anchor)
        pnr_locate_anchor(actor, call->character, info->anchor, event.anchor);
    if (context->events && context->event_count < context->event_capacity)
        context->events[context->event_count++] = event;
    else if (context->events)
        context->events_lost++;
    if (context->listener) {
        enter_callback(call);
        context->listener(context, call->actor, &event);
        leave_callback(call);
    }
}

void pnr_report(PnrCall *call, PantinEventKind kind, int32_t index, const char *name)
{
    deliver(call, kind, index, name, NULL);
}

void pnr_report_named(PnrCall *call, int32_t event)
{
    const PantinEventInfo *info = &call->character->events[event];
    deliver(call, PANTIN_EVENT_NAMED, event, info->name, info);
}

static bool is_same(const double a[3], const double b[3])
{
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

void pnr_clip(PnrCall *call, PantinMoveKind kind, const double from[3], double to[3])
{
    if (is_same(from, to))
        return;
    double answer[3] = {to[0], to[1], to[2]};
    enter_callback(call);
    call->move_kind = (int)kind;
    call->context->clip(call->context, call->actor, from, answer);
    call->move_kind = PANTIN_NONE;
    leave_callback(call);
    if (!is_same(answer, to))
        memcpy(to, pnr_is_position(answer) ? answer : from, sizeof answer);
}

PantinMoveKind pantin_move_kind(const PantinContext *context)
{
    const PnrCall *call = context ? context->reserved : NULL;
    return call && call->move_kind != PANTIN_NONE ? (PantinMoveKind)call->move_kind : PANTIN_MOVE_OWN;
}

bool pantin_clip_floor(double height, const double from[3], double to[3])
{
    bool lands = to[2] < from[2] && to[2] <= height + PNR_TOUCHING;
    if (lands)
        to[2] = height;
    return lands;
}
