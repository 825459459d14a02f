// The heading, its two limits, and the facing that follows from it.
#include <stdlib.h>

#include "motion.h"

/// Angles this near count as equal.
enum { TOLERANCE = PNR_DEGREE / 1000 };

static PnrAngle wrap(int64_t angle)
{
    return (PnrAngle)((angle % PNR_FULL_TURN + PNR_FULL_TURN) % PNR_FULL_TURN);
}

PnrAngle pnr_angle(double degrees)
{
    return wrap((int64_t)(pnr_wrap_degrees(degrees) * PNR_DEGREE + 0.5));
}

double pnr_degrees(PnrAngle angle)
{
    return (double)angle / PNR_DEGREE;
}

/// The shorter signed turn; half a turn forward when the two are opposite.
static int64_t turn_between(PnrAngle from, PnrAngle to)
{
    int64_t turn = wrap((int64_t)to - from);
    return turn > PNR_FULL_TURN / 2 + TOLERANCE ? turn - PNR_FULL_TURN : turn;
}

static int64_t gap_to_facing(const PantinCharacter *character, PnrAngle angle, int32_t facing)
{
    return llabs(turn_between(angle, pnr_angle(character->facings[facing].angle)));
}

int32_t pnr_nearest_facing(const PantinCharacter *character, PnrAngle heading, int32_t previous)
{
    int32_t count = character->head.info.facing_count;
    int32_t before =
        (int32_t)((int64_t)wrap((int64_t)heading - pnr_angle(character->facings[0].angle)) * count / PNR_FULL_TURN);
    int32_t after = (before + 1) % count;
    int64_t lead = gap_to_facing(character, heading, after) - gap_to_facing(character, heading, before);
    if (llabs(lead) <= TOLERANCE) {
        PnrAngle from = pnr_angle(character->facings[previous].angle);
        lead = gap_to_facing(character, from, after) - gap_to_facing(character, from, before);
    }
    if (llabs(lead) <= TOLERANCE)
        return before < after ? before : after;
    return lead > 0 ? before : after;
}

static void change_heading(PantinActor *actor, const PantinCharacter *character, PnrAngle heading)
{
    pnr_settle(actor, character);
    actor->heading = heading;
    actor->facing = (uint8_t)pnr_nearest_facing(character, heading, actor->facing);
}

void pnr_try_turning(PantinActor *actor, const PantinCharacter *character, const PnrAction *action)
{
    const PantinCharacterInfo *info = &character->head.info;
    if (actor->heading == actor->wanted || action->info.lock_facing || (actor->flags & PNR_TURN_WAITING) ||
        pnr_is_recovering(actor))
        return;
    int64_t turn = turn_between(actor->heading, actor->wanted), step = pnr_angle(info->turn_step);
    int64_t excess = llabs(turn) - step / 2 - TOLERANCE;
    if (excess <= 0)
        return;
    if (step > 0) {
        int64_t steps = info->turn_wait > 0 ? 1 : (excess + step - 1) / step;
        turn = (turn < 0 ? -step : step) * steps;
    }
    change_heading(actor, character, wrap(actor->heading + turn));
    if (info->turn_wait > 0) {
        actor->flags |= PNR_TURN_WAITING;
        actor->turn_end = pnr_deadline(actor, (uint32_t)info->turn_wait);
    }
}

void pnr_steer(PantinActor *actor, const PantinCharacter *character, PnrAngle wanted)
{
    actor->wanted = wanted;
    pnr_try_turning(actor, character, pnr_current_action(actor, character));
}

PantinResult pantin_actor_set_heading(PantinActor *actor, const PantinCharacter *character, double degrees)
{
    if (!pnr_belongs(actor, character) || !isfinite(degrees))
        return PANTIN_ERROR_ARGUMENT;
    actor->wanted = pnr_angle(degrees);
    change_heading(actor, character, actor->wanted);
    return PANTIN_OK;
}

/// An angle that counts as equal to 360 is reported as 0.
static double reported(double degrees)
{
    return degrees >= 360 - pnr_degrees(TOLERANCE) ? 0 : degrees;
}

double pantin_actor_direction(const PantinActor *actor, const PantinCharacter *character)
{
    if (!pnr_belongs(actor, character))
        return 0;
    return reported(actor->flags & PNR_ORTHO ? character->facings[actor->facing].angle : pnr_degrees(actor->heading));
}

double pantin_actor_heading(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? reported(pnr_degrees(actor->heading)) : 0;
}

double pantin_actor_wanted_heading(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? reported(pnr_degrees(actor->wanted)) : 0;
}
