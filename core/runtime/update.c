// Passing time: from one deadline to the next, doing what falls due in the order that the rules give.
#include "call.h"
#include "machine.h"

/// An actor's clock stops short of this, which is over a million years.
#define END_OF_TIME (INT64_MAX / 2)

enum {
    OTHER_CLOCKS = PNR_TURN_WAITING | PNR_STEP_TIMED | PNR_REQUEST_WAITING | PNR_TWEENING, ///< than the frame's
    SPENT_THIS_TICK = PNR_HOLD_SPENT | PNR_CALLBACK_SPENT,
    GROUP = 128,     ///< actors of a batch that are sorted into quiet and busy while they are still in the cache
    LOOK_AHEAD = 24, ///< actors
};

static PantinTicks sooner(PantinTicks ticks, const PantinActor *actor, uint32_t deadline)
{
    uint32_t left = pnr_ticks_until(actor, deadline);
    return left < ticks ? left : ticks;
}

/// The ticks until something falls due, or `ticks` if that is less.
/// @param is_stopped a hit stop holds the frame, the step and the request back
static PantinTicks until_due(const PantinActor *actor, PantinTicks ticks, bool is_stopped)
{
    if (!(actor->flags & PNR_FINISHED) && !is_stopped)
        ticks = sooner(ticks, actor, actor->frame_end);
    if (!(actor->flags & OTHER_CLOCKS))
        return ticks;
    if (actor->flags & PNR_TURN_WAITING)
        ticks = sooner(ticks, actor, actor->turn_end);
    if ((actor->flags & PNR_STEP_TIMED) && !is_stopped)
        ticks = sooner(ticks, actor, actor->step_left);
    if ((actor->flags & PNR_REQUEST_WAITING) && !is_stopped)
        ticks = sooner(ticks, actor, actor->request_end);
    if (actor->flags & PNR_TWEENING)
        for (int i = 0; i < PNR_PROPERTY_COUNT; i++)
            if (pnr_tween_is_running(&actor->tweens[i]))
                ticks = sooner(ticks, actor, actor->tweens[i].end);
    return ticks;
}

/// @return the ticks that passed, which are fewer if the actor met something
static PantinTicks pass_time(PnrCall *call, PantinTicks ticks)
{
    PantinActor *actor = call->actor;
    actor->flags &= ~SPENT_THIS_TICK;
    call->deferred_count = call->applied_count = 0;
    call->raised = 0;
    if ((actor->flags & PNR_GLIDING) && (pnr_clips(call) || pnr_has_body(actor, call->character)))
        return pnr_glide_clipped(call, ticks);
    actor->now += ticks;
    return ticks;
}

static void land_tweens(PnrCall *call)
{
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++) {
        PnrTween *tween = &call->actor->tweens[i];
        if (pnr_tween_is_running(tween) && pnr_ticks_until(call->actor, tween->end) == 0) {
            pnr_set_tween(call->actor, call->character, i, (PnrTween){.to = tween->to});
            pnr_report(call, PANTIN_EVENT_TWEEN_DONE, i, pantin_property_name(i));
        }
    }
}

static bool is_due(const PantinActor *actor, unsigned flag, uint32_t deadline)
{
    return (actor->flags & flag) && pnr_ticks_until(actor, deadline) == 0;
}

static void end_waits(PnrCall *call)
{
    PantinActor *actor = call->actor;
    if (is_due(actor, PNR_TURN_WAITING, actor->turn_end)) {
        actor->flags &= ~PNR_TURN_WAITING;
        actor->turn_end = 0;
        pnr_steer(actor, call->character, actor->wanted);
    }
    if (is_due(actor, PNR_REQUEST_WAITING, actor->request_end)) {
        const char *name = pnr_input_name(call->character, actor->request);
        pnr_drop_request(actor, call->character);
        pnr_report(call, PANTIN_EVENT_REQUEST_EXPIRED, PANTIN_NONE, name ? name : "");
    }
    if (actor->flags & PNR_TWEENING)
        land_tweens(call);
}

static void do_what_is_due(PnrCall *call)
{
    PantinActor *actor = call->actor;
    if (actor->flags & OTHER_CLOCKS)
        end_waits(call);
    // A wall met on the way belongs to the frame that was showing.
    if (pnr_has_deferred(call))
        pnr_apply_deferred(call);
    if (is_due(actor, PNR_STEP_TIMED, actor->step_left))
        pnr_end_step(call, (PnrEntry){0, 0});
    if (!(actor->flags & PNR_FINISHED) && pnr_ticks_until(actor, actor->frame_end) == 0)
        pnr_end_frame(call);
    if (pnr_has_deferred(call))
        pnr_apply_deferred(call);
}

static PantinTicks at_most(PantinTicks ticks, PantinTicks most)
{
    return most < ticks ? most : ticks;
}

/// One step of an actor that has extras, or is in a hit stop or a stun.
/// @return the ticks that passed
static PantinTicks step_attended(PnrCall *call, PantinTicks ticks)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    const uint32_t stop = pnr_stop_left(actor);
    if (stop == 0) {
        // The game may have moved the actor, or the level, since the last update.
        pnr_keep_footing(call);
        pnr_note_apex(call);
        pnr_apply_deferred(call);
    }
    ticks = until_due(actor, ticks, stop > 0);
    if (pnr_is_recovering(actor))
        ticks = at_most(ticks, stop > 0 ? stop : pnr_stun_left(actor));
    if (stop == 0 && pnr_has_body(actor, character)) {
        if (pnr_extras(actor, character)->is_rising)
            ticks = at_most(ticks, (PantinTicks)fmax((double)pnr_until_apex(actor, character, ticks), 1));
        // With no frame left to end, nothing else would keep `moved_at` within reach.
        if ((uint32_t)actor->now - actor->moved_at >= PANTIN_MAX_DURATION)
            pnr_settle(actor, character);
        ticks = at_most(ticks, PANTIN_MAX_DURATION - ((uint32_t)actor->now - actor->moved_at));
    }
    ticks = pass_time(call, ticks);
    bool has_recovered = pnr_count_down(actor, character, ticks);
    pnr_note_apex(call);
    do_what_is_due(call);
    if (has_recovered) {
        pnr_recover(call);
        pnr_apply_deferred(call);
    }
    return ticks;
}

/// Most updates of most actors only move the clock on. This does so, with no branch to mispredict.
/// @param busy the flags that call for more
/// @return whether that was all
static inline bool update_quietly(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks,
                                  unsigned busy)
{
    bool quiet = (int)pnr_has_frame(actor, character) & ((actor->flags & busy) == 0) &
                 (ticks < pnr_ticks_until(actor, actor->frame_end));
    actor->now += ticks & -(PantinTicks)quiet;
    return quiet;
}

static unsigned busy_flags(const PantinContext *context)
{
    return OTHER_CLOCKS | PNR_FINISHED | SPENT_THIS_TICK | PNR_IN_CALLBACK | PNR_ATTENDED |
           (pnr_has_obstacles(context) ? PNR_GLIDING : 0);
}

static PNR_NEVER_INLINE PantinResult update_in_full(PnrCall *call, PantinTicks ticks, unsigned busy)
{
    if (call->actor->flags & PNR_IN_CALLBACK)
        return PANTIN_ERROR_BUSY;
    if (ticks > END_OF_TIME - call->actor->now)
        return PANTIN_ERROR_ARGUMENT;
    call->raised = 0;
    while (ticks > 0) {
        if (call->actor->flags & PNR_ATTENDED) {
            ticks -= step_attended(call, ticks);
            continue;
        }
        ticks -= pass_time(call, until_due(call->actor, ticks, false));
        do_what_is_due(call);
        if (update_quietly(call->actor, call->character, ticks, busy))
            break;
    }
    return PANTIN_OK;
}

/// Whether the game can step in while an actor is being updated.
static bool has_callbacks(const PantinContext *context)
{
    return context && (context->listener || pnr_has_obstacles(context));
}

/// Most other updates end a frame and enter the next, with no clock, input or activity to have a say. This takes that
/// step of update_in_full, where there are no callbacks.
/// @return the ticks that are left
static PNR_ALWAYS_INLINE PantinTicks step_plainly(PnrCall *call, PantinActor *actor, const PantinCharacter *character,
                                                  PantinTicks ticks)
{
    const PnrFrame *frame = &character->frames[pnr_frame(actor, character)];
    const int32_t next = frame->plain_next;
    const uint32_t left = pnr_ticks_until(actor, actor->frame_end);
    if (PNR_RARELY((actor->flags & busy_flags(NULL)) || next == PANTIN_NONE || actor->held != PNR_NO_INPUT ||
                   actor->stick != PNR_STICK_CENTRED || actor->step != PANTIN_NONE || left == 0 || left > ticks ||
                   ticks > END_OF_TIME - actor->now))
        return ticks;
    actor->now += left;
    double offset[3];
    pnr_frame_offset(actor, character, pnr_show_frame(actor, character, &character->actions[frame->action], next),
                     offset);
    for (int axis = 0; axis < 3; axis++)
        actor->position[axis] += offset[axis];
    PNR_EACH(i, character->frames[next].info.events)
        pnr_report_named(call, i);
    return ticks - left;
}

/// For an actor that update_quietly has turned down.
static PNR_ALWAYS_INLINE PantinResult update(PnrCall *call, PantinTicks ticks, unsigned busy)
{
    PantinActor *actor = call->actor;
    if (PNR_RARELY(!pnr_has_frame(actor, call->character)))
        return PANTIN_ERROR_ARGUMENT;
    if (!has_callbacks(call->context)) {
        ticks = step_plainly(call, actor, call->character, ticks);
        if (update_quietly(actor, call->character, ticks, busy))
            return PANTIN_OK;
    }
    return update_in_full(call, ticks, busy);
}

static PNR_NEVER_INLINE PantinResult update_alone(PantinActor *actor, const PantinCharacter *character,
                                                  PantinTicks ticks, PantinContext *context)
{
    PnrCall call;
    pnr_begin(&call, actor, character, context);
    return update(&call, ticks, busy_flags(context));
}

static bool is_update(PantinTicks ticks, const PantinContext *context)
{
    return ticks >= 0 && ticks <= PANTIN_MAX_UPDATE && pnr_is_context(context);
}

PantinResult pantin_actor_update(PantinActor *actor, const PantinCharacter *character, PantinTicks ticks,
                                 PantinContext *context)
{
    if (!actor || !character || !is_update(ticks, context))
        return PANTIN_ERROR_ARGUMENT;
    return update_quietly(actor, character, ticks, busy_flags(context))
               ? PANTIN_OK
               : update_alone(actor, character, ticks, context);
}

PantinResult pantin_actors_update(PantinActor *actors, size_t stride, size_t count, const PantinCharacter *character,
                                  PantinTicks ticks, PantinContext *context)
{
    if (!character || !is_update(ticks, context) || !pnr_is_stride(character, stride))
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = PANTIN_OK;
    PnrCall call;
    pnr_begin(&call, actors, character, context);
    uint32_t first_number = call.number;
    unsigned busy = busy_flags(context);
    for (size_t first = 0; first < count; first += GROUP) {
        size_t waiting[GROUP], waiting_count = 0, end = count - first < GROUP ? count : first + GROUP;
        for (size_t i = first; i < end; i++) {
            if (i + LOOK_AHEAD < count)
                PNR_PREFETCH((char *)actors + (i + LOOK_AHEAD) * stride);
            waiting[waiting_count] = i;
            waiting_count += !update_quietly((PantinActor *)((char *)actors + i * stride), character, ticks, busy);
        }
        for (size_t i = 0; i < waiting_count; i++)
            PNR_PREFETCH(&((PantinActor *)((char *)actors + waiting[i] * stride))->step_left);
        for (size_t i = 0; i < waiting_count; i++) {
            call.actor = (PantinActor *)((char *)actors + waiting[i] * stride);
            call.number = first_number + (uint32_t)waiting[i];
            PantinResult own = update(&call, ticks, busy);
            if (own != PANTIN_OK)
                result = own;
        }
    }
    return result;
}
