// Runs a brain.
#include <string.h>

#include "turn.h"

/// How far ahead, in its own radii, a fleeing actor looks for somewhere to be.
#define FLIGHT_RADII 12

void pnw_on_event(Object *object, int32_t state_index, Trigger trigger, const char *name)
{
    if (state_index == PANTIN_NONE)
        return;
    const BrainState *state = &object->profile->brain.states[state_index];
    for (uint32_t i = 0; i < state->transition_count; i++)
        if (state->transitions[i].trigger == trigger && strcmp(state->transitions[i].name, name) == 0)
            object->mind.triggered |= (uint64_t)1 << i;
}

static PantinId nearest_stranger(const PantinTurn *turn)
{
    const PantinWorld *world = turn->world;
    double nearest = turn->profile->brain.sight;
    PantinId found = PANTIN_NOBODY;
    GridSearch search = pnw_grid_search(&world->grid, turn->body->region, turn->position, nearest);
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *other = &world->bodies[index];
        if (other->team == turn->body->team || !(other->flags & PANTIN_OBJECT_ATTACKABLE) ||
            !world->objects[index].profile)
            continue;
        double distance = length(minus(ground(other->position), turn->position));
        if (distance <= nearest) {
            nearest = distance;
            found = id_at(world, index);
        }
    }
    return found;
}

/// NULL when it has none.
static const Body *find_target(PantinTurn *turn)
{
    PantinId *id = &turn->body->target;
    if (turn->object->chosen_target)
        *id = turn->object->chosen_target;
    else if (turn->looks)
        *id = turn->body->tier == PANTIN_TIER_ASLEEP ? PANTIN_NOBODY : nearest_stranger(turn);
    const Body *target = exists(turn->world, *id) ? &turn->world->bodies[index_of(*id)] : NULL;
    if (target && target->life == PANTIN_ALIVE && target->region == turn->body->region)
        return target;
    *id = PANTIN_NOBODY;
    return NULL;
}

static bool holds(const PantinTurn *turn, const BrainState *state, uint32_t index, const Body *target)
{
    const Transition *transition = &state->transitions[index];
    const Mind *mind = turn->mind;
    switch (transition->trigger) {
    case WHEN_NEARER:
        return target && length(minus(ground(target->position), turn->position)) < transition->value;
    case WHEN_FARTHER:
        return !target || length(minus(ground(target->position), turn->position)) > transition->value;
    case WHEN_HEALTH_BELOW:
        return turn->object->health < transition->value;
    case WHEN_HEALTH_ABOVE:
        return turn->object->health > transition->value;
    case WHEN_TIMER:
        return turn->world->time - mind->entered_at >= pantin_ticks_from_ms(transition->value);
    case WHEN_ARRIVED:
        return mind->arrived;
    case WHEN_DONE:
        return mind->activity_started && pantin_actor_activity(turn->actor, turn->character) == PANTIN_NONE;
    default:
        return mind->triggered >> index & 1;
    }
}

static bool has_orders(const Mind *mind)
{
    return mind->directive.given && mind->directive.active;
}

static void enter(PantinTurn *turn, int32_t index)
{
    const BrainState *state = &turn->profile->brain.states[index];
    Mind *mind = turn->mind;
    if (mind->activity_started)
        pantin_actor_cancel(turn->actor, turn->character, &turn->context);
    turn->body->state = index;
    mind->entered_at = turn->world->time;
    mind->triggered = 0;
    mind->arrived = mind->activity_started = false;
    if (!has_orders(mind)) {
        mind->directive = (Directive){0};
        turn->body->parked = false;
        mind->settle_into = state->conduct == DOES_IDLE && state->action != PANTIN_NONE ? state->action : REST_ACTION;
    }
    pnw_turn_report(turn, (PantinReport){.kind = PANTIN_REPORT_STATE, .code = index, .name = state->name});
    if (*state->signal && state->signal_radius > 0)
        pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_SIGNAL, .centre = {turn->position.x, turn->position.y},
                                                 .radius = state->signal_radius, .name = state->signal});
}

static void face(PantinTurn *turn, const Body *target)
{
    if (!target)
        return;
    Vector to = minus(ground(target->position), turn->position);
    pantin_actor_steer(turn->actor, turn->character, pantin_angle(to.x, to.y), &turn->context);
}

static void run_activity(PantinTurn *turn, const BrainState *state, const Body *target)
{
    if (turn->mind->activity_started || pnw_is_busy(turn))
        return;
    face(turn, target);
    turn->mind->activity_started = true;
    if (pantin_actor_start(turn->actor, turn->character, state->activity, &turn->context) == PANTIN_OK)
        turn->mind->settle_into = PANTIN_NONE;
}

/// Keeps a directive pointed at a goal that moves.
static void head_for(PantinTurn *turn, Directive directive)
{
    Directive *current = &turn->mind->directive;
    if (!current->active)
        pnw_direct(turn->mind, directive);
    turn->mind->steering.nearest += length(minus(directive.origin, current->origin));
    *current = directive;
}

static void travel(PantinTurn *turn, const BrainState *state, const Body *target)
{
    Mind *mind = turn->mind;
    double radius = turn->body->shape.radius;
    Directive directive = {.count = 1, .within = radius, .active = true};
    directive.action = state->action != PANTIN_NONE ? state->action : turn->profile->info->travel_action;
    if (directive.action == PANTIN_NONE)
        return;
    if (state->conduct == DOES_PATROL) {
        directive.points = state->waypoints;
        directive.count = state->waypoint_count;
        directive.origin = ground(turn->object->def.position);
        directive.loop = true;
        if (!mind->directive.active && directive.count > 0)
            pnw_direct(mind, directive);
    } else if (!target) {
        if (mind->directive.active)
            mind->settle_into = REST_ACTION;
        mind->directive.active = false;
    } else if (state->conduct == DOES_CHASE) {
        directive.origin = ground(target->position);
        directive.within = radius + target->shape.radius + most(turn->body->stride, radius / 4) + 1;
        double distance = length(minus(directive.origin, turn->position));
        if (mind->directive.active || !mind->arrived || distance > directive.within + radius / 2)
            head_for(turn, directive);
        else if (turn->looks)
            face(turn, target);
    } else if (turn->looks || !mind->directive.active) {
        Vector away = pnw_unit(minus(turn->position, ground(target->position)), (Vector){1, 0});
        directive.origin = plus(turn->position, times(away, FLIGHT_RADII * radius));
        head_for(turn, directive);
    }
}

void pnw_run_brain(PantinTurn *turn)
{
    const Body *target = find_target(turn);
    const BrainState *states = turn->profile->brain.states;
    if (turn->body->state == PANTIN_NONE) {
        enter(turn, 0);
    } else {
        const BrainState *state = &states[turn->body->state];
        uint32_t index = 0;
        while (index < state->transition_count && !holds(turn, state, index, target))
            index++;
        if (index < state->transition_count)
            enter(turn, state->transitions[index].to);
    }
    const BrainState *state = &states[turn->body->state];
    if (state->conduct == DOES_ACTIVITY)
        run_activity(turn, state, target);
    else if (state->conduct != DOES_IDLE && state->conduct != DOES_CUSTOM && !has_orders(turn->mind))
        travel(turn, state, target);
}

PantinResult pantin_world_set_target(PantinWorld *world, PantinId id, PantinId target)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    if (!exists(world, id) || id == target || (target && !exists(world, target)))
        return PANTIN_ERROR_ARGUMENT;
    world->objects[index_of(id)].chosen_target = target;
    return PANTIN_OK;
}
