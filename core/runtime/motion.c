// Speed settings, the scale that they give an action, and where a frame's offset has taken the actor.
#include <string.h>

#include "motion.h"

double pnr_limited_scale(const PantinActor *actor, const PantinCharacter *character, int32_t action, int32_t facing,
                         double factor)
{
    const PnrDecimal *speeds = actor->speeds;
    double drawn = pantin_character_drawn_speed(character, action, facing);
    if (drawn == 0)
        return factor;
    double target = (speeds[PANTIN_SPEED] == PNR_UNSET ? drawn : pnr_from_decimal(speeds[PANTIN_SPEED])) * factor;
    double most = speeds[PANTIN_MAX_SPEED] == PNR_UNSET ? HUGE_VAL : pnr_from_decimal(speeds[PANTIN_MAX_SPEED]);
    return pnr_clamp(target, pnr_from_decimal(speeds[PANTIN_MIN_SPEED]), most) / drawn;
}

PnrTurn pnr_heading_turn(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_turn(pnr_degrees(actor->heading) - character->facings[actor->facing].angle);
}

static double frame_scale(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_scale(actor, character, pnr_current_action(actor, character), actor->scale_facing);
}

uint32_t pnr_frame_duration(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_paced_duration(character, pnr_frame(actor, character), frame_scale(actor, character));
}

// The position is worked out from where the glide began, never added up update by update, so it cannot depend on how
// time was cut.
void pantin_actor_position(const PantinActor *actor, const PantinCharacter *character, double position[3])
{
    if (!pnr_belongs(actor, character)) {
        memset(position, 0, sizeof actor->position);
        return;
    }
    if (!(actor->flags & PNR_GLIDING)) {
        memmove(position, actor->position, sizeof actor->position);
        return;
    }
    double scale = frame_scale(actor, character), offset[3];
    double share = (double)((uint32_t)actor->now - actor->moved_at) /
                   pnr_paced_duration(character, pnr_frame(actor, character), scale);
    pnr_frame_offset(actor, character, scale, offset);
    if (!pnr_has_body(actor, character)) {
        for (int axis = 0; axis < 3; axis++)
            position[axis] = actor->position[axis] + offset[axis] * share;
        return;
    }
    double shift[3], velocity[3];
    pnr_filter_offset(actor, character, offset);
    pnr_fly(actor, character, shift, velocity);
    if (!pnr_current_action(actor, character)->info.smooth || (actor->flags & PNR_FINISHED))
        share = 0;
    for (int axis = 0; axis < 3; axis++)
        position[axis] = actor->position[axis] + (offset[axis] * share + shift[axis]);
}

void pnr_retime(PantinActor *actor, const PantinCharacter *character, uint32_t left, uint32_t old_duration)
{
    uint32_t duration = pnr_frame_duration(actor, character);
    if (duration != old_duration && left > 0)
        left = (uint32_t)pnr_round_ticks(pnr_clamp((double)left * duration / old_duration, 1, duration));
    actor->frame_end = pnr_deadline(actor, left);
}

double pantin_actor_get(const PantinActor *actor, const PantinCharacter *character, PantinSetting setting)
{
    if (!pnr_belongs(actor, character))
        return 0;
    if (setting == PANTIN_MOVES_ORTHO)
        return (actor->flags & PNR_ORTHO) != 0;
    return pnr_is_index(setting, PANTIN_MOVES_ORTHO) ? pnr_from_decimal(actor->speeds[setting]) : 0;
}

static bool accepts(const PantinActor *actor, PantinSetting setting, double value)
{
    bool is_speed = pnr_within(value, 0, PNR_MAX_SPEED);
    double kept = is_speed ? pnr_from_decimal(pnr_to_decimal(value)) : value;
    switch (setting) {
    case PANTIN_VARY_SPEED:
        return value > -1 && value <= PNR_MOST_VARY_SPEED;
    case PANTIN_SPEED:
        return is_speed || value == PANTIN_UNSET;
    case PANTIN_MIN_SPEED:
        return is_speed && (actor->speeds[PANTIN_MAX_SPEED] == PNR_UNSET ||
                            kept <= pnr_from_decimal(actor->speeds[PANTIN_MAX_SPEED]));
    case PANTIN_MAX_SPEED:
        return value == PANTIN_UNSET || (is_speed && kept >= pnr_from_decimal(actor->speeds[PANTIN_MIN_SPEED]));
    case PANTIN_MOVES_ORTHO:
        return value == 0 || value == 1;
    }
    return false;
}

PantinResult pantin_actor_set(PantinActor *actor, const PantinCharacter *character, PantinSetting setting, double value)
{
    if (!pnr_belongs(actor, character) || !accepts(actor, setting, value))
        return PANTIN_ERROR_ARGUMENT;
    pnr_settle(actor, character);
    if (setting == PANTIN_MOVES_ORTHO) {
        actor->flags = (uint16_t)((actor->flags & ~PNR_ORTHO) | (value != 0 ? PNR_ORTHO : 0));
        return PANTIN_OK;
    }
    if (setting == PANTIN_VARY_SPEED)
        value = pnr_clamp(value, PNR_LEAST_VARY_SPEED, PNR_MOST_VARY_SPEED);
    uint32_t old_duration = pnr_frame_duration(actor, character);
    actor->speeds[setting] = pnr_to_decimal(value);
    actor->scale_facing = actor->facing;
    if (!(actor->flags & PNR_FINISHED))
        pnr_retime(actor, character, pnr_ticks_until(actor, actor->frame_end), old_duration);
    return PANTIN_OK;
}

double pantin_actor_speed(const PantinActor *actor, const PantinCharacter *character, int32_t action)
{
    if (!pnr_belongs(actor, character) || !pantin_character_action(character, action))
        return 0;
    double scale = pnr_scale(actor, character, &character->actions[action], actor->facing);
    return pantin_character_drawn_speed(character, action, actor->facing) *
           (character->head.info.cadence ? pnr_cadence(scale) : scale);
}

PantinResult pantin_actor_set_position(PantinActor *actor, const PantinCharacter *character, double x, double y,
                                       double z)
{
    const double position[3] = {x, y, z};
    if (!pnr_belongs(actor, character) || !pnr_is_position(position))
        return PANTIN_ERROR_ARGUMENT;
    pnr_settle(actor, character);
    pnr_place(actor, position);
    return PANTIN_OK;
}
