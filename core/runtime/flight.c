// The body's velocity. Flight is worked out from the moment that something last changed it, never added up update by
// update. Nothing here fires an event.
#include "motion.h"

static bool is_travel(const PantinActor *actor, const PantinCharacter *character)
{
    return pantin_actor_action(actor, character) == character->head.info.travel_action;
}

static double gravity(const PantinActor *actor, const PantinCharacter *character)
{
    double scale = pantin_character_action_rules(character, pantin_actor_action(actor, character))->gravity_scale;
    // An action that has ended holds nobody up.
    return character->body->gravity * (scale == 0 && (actor->flags & PNR_FINISHED) ? 1 : scale);
}

static uint32_t flown(const PantinActor *actor)
{
    return actor->flags & PNR_GLIDING ? (uint32_t)actor->now - actor->moved_at : 0;
}

/// Takes a velocity of `count` axes straight toward a target, at a rate, for a time.
static void approach(int count, const double *target, double rate, double seconds, double *velocity, double *shift)
{
    double gap = 0;
    for (int axis = 0; axis < count; axis++)
        gap += (target[axis] - velocity[axis]) * (target[axis] - velocity[axis]);
    gap = sqrt(gap);
    bool changes = gap > 0 && rate > 0, arrives = changes && rate * seconds >= gap;
    double span = arrives ? gap / rate : seconds;
    for (int axis = 0; axis < count; axis++) {
        double start = velocity[axis];
        if (changes)
            velocity[axis] = (arrives ? target[axis] : start + (target[axis] - start) / gap * rate * seconds) + 0.0;
        shift[axis] = (start + velocity[axis]) / 2 * span + velocity[axis] * (seconds - span);
    }
}

void pnr_fly(const PantinActor *actor, const PantinCharacter *character, double shift[3], double velocity[3])
{
    const PantinBodyInfo *body = character->body;
    const PnrExtras *extras = pnr_known_extras(actor, character);
    double seconds = (double)flown(actor) / PANTIN_TICKS_PER_SECOND, target[3] = {0, 0, 0}, rate = body->friction;
    if (extras->is_airborne) {
        bool steers = body->air_speed >= 0 && (extras->push[0] != 0 || extras->push[1] != 0) && !pnr_stun_left(actor);
        rate = steers ? body->air_acceleration : 0;
        target[0] = extras->push[0] * body->air_speed;
        target[1] = extras->push[1] * body->air_speed;
        target[2] = body->max_fall < 0 ? -PNR_MAX_VALUE : -body->max_fall;
    }
    for (int axis = 0; axis < 3; axis++)
        velocity[axis] = extras->velocity[axis];
    approach(2, target, rate, seconds, velocity, shift);
    bool falls = extras->is_airborne && velocity[2] > target[2];
    approach(1, target + 2, falls ? gravity(actor, character) : 0, seconds, velocity + 2, shift + 2);
}

void pnr_settle_velocity(PantinActor *actor, const PantinCharacter *character)
{
    double shift[3];
    if (pnr_has_body(actor, character))
        pnr_fly(actor, character, shift, pnr_known_extras(actor, character)->velocity);
}

PantinTicks pnr_until_apex(const PantinActor *actor, const PantinCharacter *character, PantinTicks ticks)
{
    double speed = pnr_known_extras(actor, character)->velocity[2], pull = gravity(actor, character);
    if (speed <= 0 || pull == 0)
        return speed <= 0 ? 0 : ticks;
    double left = ceil(speed / pull * PANTIN_TICKS_PER_SECOND - PNR_TOUCHING) - flown(actor);
    return (PantinTicks)pnr_clamp(left, 0, (double)ticks);
}

void pnr_filter_offset(const PantinActor *actor, const PantinCharacter *character, double offset[3])
{
    const PnrExtras *extras = pnr_known_extras(actor, character);
    bool travels = is_travel(actor, character);
    if (extras->is_airborne && (travels || extras->is_coasting))
        offset[0] = offset[1] = 0;
    if (travels || (!extras->is_airborne && offset[2] < 0))
        offset[2] = 0;
}

bool pnr_loop_velocity(const PantinActor *actor, const PantinCharacter *character, double velocity[2])
{
    const PnrAction *action = pnr_current_action(actor, character);
    velocity[0] = velocity[1] = 0;
    if (!action->info.loop || action->launches || (action->draws_height && !is_travel(actor, character)))
        return false;
    double ticks = 0, scale = pnr_scale(actor, character, action, actor->facing);
    for (int32_t frame = action->first_frame + action->info.loop_from; frame <= pnr_last_frame(action); frame++) {
        velocity[0] += pnr_pose(character, frame, actor->facing)->info.offset[0];
        velocity[1] += pnr_pose(character, frame, actor->facing)->info.offset[1];
        ticks += character->frames[frame].info.duration;
    }
    if (fabs(velocity[0]) + fabs(velocity[1]) < PNR_TOUCHING) {
        velocity[0] = velocity[1] = 0;
        return false;
    }
    if (!(actor->flags & PNR_ORTHO))
        pnr_rotate(pnr_heading_turn(actor, character), velocity);
    scale = character->head.info.cadence ? pnr_cadence(scale) : scale;
    for (int axis = 0; axis < 2; axis++)
        velocity[axis] = pnr_limited(velocity[axis] * scale * PANTIN_TICKS_PER_SECOND / ticks);
    return true;
}

void pnr_leave_ground(PantinActor *actor, const PantinCharacter *character)
{
    PnrExtras *extras = pnr_known_extras(actor, character);
    double own[2];
    pnr_settle(actor, character);
    extras->is_airborne = true;
    extras->is_coasting = pnr_loop_velocity(actor, character, own);
    for (int axis = 0; axis < 2; axis++) {
        extras->velocity[axis] =
            pnr_limited(extras->velocity[axis] + (extras->is_coasting ? own : extras->carry)[axis]);
        extras->carry[axis] = 0;
    }
}

void pnr_cut(PantinActor *actor, const PantinCharacter *character)
{
    PnrExtras *extras = pnr_known_extras(actor, character);
    if (!extras->starter.is_lifted || !extras->is_rising || extras->cut == 1)
        return;
    pnr_settle(actor, character);
    extras->velocity[2] *= extras->cut;
    extras->starter = (PnrPress){PNR_NO_INPUT, false};
}

static void set_vertical(PnrExtras *extras, double speed)
{
    extras->velocity[2] = extras->is_airborne ? speed + 0.0 : 0;
    extras->is_rising = speed > 0;
    extras->coyote = 0;
}

void pnr_launch(PantinActor *actor, const PantinCharacter *character, const double launch[3])
{
    PnrExtras *extras = pnr_known_extras(actor, character);
    pnr_settle(actor, character);
    if (launch[0] != 0 || launch[1] != 0) {
        PnrTurn turn = pnr_turn(pantin_actor_direction(actor, character));
        double *velocity = extras->velocity, side = character->facings[actor->facing].mirror_of == PANTIN_NONE ? 1 : -1;
        pnr_rotate((PnrTurn){turn.cos, -turn.sin}, velocity);
        velocity[0] = launch[0] != 0 ? launch[0] : velocity[0];
        velocity[1] = launch[1] != 0 ? launch[1] * side : velocity[1];
        pnr_rotate(turn, velocity);
        velocity[0] = pnr_limited(velocity[0]);
        velocity[1] = pnr_limited(velocity[1]);
    }
    if (launch[2] > 0 && !extras->is_airborne)
        pnr_leave_ground(actor, character);
    set_vertical(extras, launch[2]);
    pnr_cut(actor, character);
}

PantinResult pantin_actor_set_velocity(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                       double z)
{
    if (!pnr_belongs(actor, character) || pnr_limited(x) != x || pnr_limited(y) != y || pnr_limited(z) != z)
        return PANTIN_ERROR_ARGUMENT;
    if (!pnr_has_body(actor, character))
        return PANTIN_REFUSED;
    PnrExtras *extras = pnr_known_extras(actor, character);
    pnr_settle(actor, character);
    extras->velocity[0] = x + 0.0;
    extras->velocity[1] = y + 0.0;
    extras->is_airborne |= z > 0;
    extras->starter = (PnrPress){PNR_NO_INPUT, false};
    set_vertical(extras, z);
    return PANTIN_OK;
}

void pantin_actor_velocity(const PantinActor *actor, const PantinCharacter *character, double velocity[3])
{
    double shift[3];
    velocity[0] = velocity[1] = velocity[2] = 0;
    if (pnr_belongs(actor, character) && pnr_has_body(actor, character))
        pnr_fly(actor, character, shift, velocity);
}

bool pantin_actor_grounded(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) &&
           !(pnr_has_body(actor, character) && pnr_known_extras(actor, character)->is_airborne);
}
