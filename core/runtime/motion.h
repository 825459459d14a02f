// How long a frame lasts and where it takes the actor. What every frame entered needs is inline, for crowds.
#pragma once

#include "extras.h"

#define PNR_UNSET PNR_WHOLE(PANTIN_UNSET)
/// Keeps deadlines within reach: over six hours.
#define PNR_MAX_PACED_DURATION INT32_MAX

/// The scale of a looping action, for an actor with a speed or limits to it.
/// @param factor 1 + varySpeed
double pnr_limited_scale(const PantinActor *actor, const PantinCharacter *character, int32_t action, int32_t facing,
                         double factor);
/// From the facing to the heading.
PnrTurn pnr_heading_turn(const PantinActor *actor, const PantinCharacter *character);
uint32_t pnr_frame_duration(const PantinActor *actor, const PantinCharacter *character);
/// Gives the time left in the frame the same share of its duration as `left` was of `old_duration`.
void pnr_retime(PantinActor *actor, const PantinCharacter *character, uint32_t left, uint32_t old_duration);

static inline double pnr_scale(const PantinActor *actor, const PantinCharacter *character, const PnrAction *action,
                               int32_t facing)
{
    if (action->info.fixed_speed)
        return 1;
    const PnrDecimal *speeds = actor->speeds;
    double factor = speeds[PANTIN_VARY_SPEED] == 0 ? 1 : 1 + pnr_from_decimal(speeds[PANTIN_VARY_SPEED]);
    if ((speeds[PANTIN_SPEED] == PNR_UNSET && speeds[PANTIN_MIN_SPEED] == 0 && speeds[PANTIN_MAX_SPEED] == PNR_UNSET) ||
        !action->info.loop)
        return factor;
    return pnr_limited_scale(actor, character, (int32_t)(action - character->actions), facing, factor);
}

static inline double pnr_cadence(double scale)
{
    return scale < 0.01 ? 0.01 : scale;
}

/// How long a frame lasts at that scale.
static inline uint32_t pnr_paced_duration(const PantinCharacter *character, int32_t frame, double scale)
{
    int32_t drawn = character->frames[frame].info.duration;
    if (!character->head.info.cadence)
        return (uint32_t)drawn;
    return (uint32_t)pnr_round_ticks(
        pnr_clamp(drawn / pnr_cadence(scale), PANTIN_TICKS_PER_MS, PNR_MAX_PACED_DURATION));
}

/// The whole of what the current frame moves the actor by.
static inline void pnr_frame_offset(const PantinActor *actor, const PantinCharacter *character, double scale,
                                    double offset[3])
{
    const double *drawn = pnr_pose(character, pnr_frame(actor, character), actor->facing)->info.offset;
    double stride = character->head.info.cadence ? 1 : scale;
    for (int axis = 0; axis < 3; axis++)
        offset[axis] = drawn[axis] * stride;
    if (!(actor->flags & PNR_ORTHO))
        pnr_rotate(pnr_heading_turn(actor, character), offset);
}

/// Has a smooth frame or a body move the actor on from now, unless a hit stop holds it.
static inline void pnr_resume_gliding(PantinActor *actor, const PantinCharacter *character)
{
    if (!(actor->flags & PNR_GLIDING) && pnr_stop_left(actor) == 0 &&
        (pnr_has_body(actor, character) ||
         (pnr_current_action(actor, character)->info.smooth && !(actor->flags & PNR_FINISHED)))) {
        actor->flags |= PNR_GLIDING;
        actor->moved_at = (uint32_t)actor->now;
    }
}

/// Makes a frame current and starts its clock, without moving.
/// @return its scale
static inline double pnr_show_frame(PantinActor *actor, const PantinCharacter *character, const PnrAction *action,
                                    int32_t frame)
{
    double scale = pnr_scale(actor, character, action, actor->facing);
    actor->frame_id = character->first_frame_id + (uint32_t)frame;
    actor->scale_facing = actor->facing;
    actor->frame_end = pnr_deadline(actor, pnr_paced_duration(character, frame, scale));
    actor->flags &= ~PNR_FINISHED;
    if (action->info.smooth | (actor->flags & PNR_ATTENDED))
        pnr_resume_gliding(actor, character);
    return scale;
}

/// Held within PNR_MAX_VALUE, and not -0.
static inline double pnr_limited(double value)
{
    return pnr_clamp(value, -PNR_MAX_VALUE, PNR_MAX_VALUE) + 0.0;
}

static inline bool pnr_is_position(const double position[3])
{
    return fabs(position[0]) <= 1e15 && fabs(position[1]) <= 1e15 && fabs(position[2]) <= 1e15;
}

static inline void pnr_place(PantinActor *actor, const double position[3])
{
    for (int axis = 0; axis < 3; axis++)
        actor->position[axis] = position[axis] + 0.0; // not -0
    if (actor->flags & PNR_GLIDING)
        actor->moved_at = (uint32_t)actor->now;
}

/// Brings `position`, and a body's velocity, up to now. Call it before changing anything that their motion depends on.
static inline void pnr_settle(PantinActor *actor, const PantinCharacter *character)
{
    if (actor->flags & PNR_GLIDING) {
        pantin_actor_position(actor, character, actor->position);
        if (character->body)
            pnr_settle_velocity(actor, character);
        actor->moved_at = (uint32_t)actor->now;
    }
}

static inline void pnr_stop_gliding(PantinActor *actor, const PantinCharacter *character)
{
    if (actor->flags & PNR_GLIDING) {
        pnr_settle(actor, character);
        actor->flags &= ~PNR_GLIDING;
        actor->moved_at = 0;
    }
}
