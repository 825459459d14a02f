// Directives: where an actor is going, and the actions that serve that.
#include "turn.h"

/// The least time for which a walker stands, so that it does not flicker.
#define SHORTEST_REST TICKS_OF_MS(100)

void pnw_direct(Mind *mind, Directive directive)
{
    mind->directive = directive;
    mind->steering = (Steering){.rest_until = mind->steering.rest_until, .nearest = INFINITY};
    mind->settle_into = PANTIN_NONE;
    mind->arrived = false;
}

bool pnw_give_directive(PantinWorld *world, uint32_t index, Vector origin, const double *points, uint32_t count,
                        bool loop)
{
    Object *object = &world->objects[index];
    if (!object->profile || object->profile->info->travel_action == PANTIN_NONE)
        return false;
    pnw_direct(&object->mind, (Directive){
                                  .points = points,
                                  .origin = origin,
                                  .count = count,
                                  .within = world->bodies[index].shape.radius,
                                  .action = object->profile->info->travel_action,
                                  .active = true,
                                  .loop = loop,
                                  .given = true,
                              });
    world->bodies[index].directed = true;
    world->bodies[index].parked = false;
    return true;
}

PantinResult pantin_world_go_to(PantinWorld *world, PantinId id, double x, double y)
{
    PantinResult result =
        pantin_world_apply(world, &(PantinChange){PANTIN_CHANGE_GO_TO, .target = id, .vector = {x, y}});
    return result == PANTIN_REFUSED ? PANTIN_ERROR_ARGUMENT : result;
}

PantinResult pantin_world_follow(PantinWorld *world, PantinId id, const double *points, uint32_t count, bool loop)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    if (!exists(world, id) || !points || count == 0 || count > INT32_MAX / 2)
        return PANTIN_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < 2 * count; i++)
        if (!is_distance(points[i]))
            return PANTIN_ERROR_ARGUMENT;
    return pnw_give_directive(world, index_of(id), (Vector){0, 0}, points, count, loop) ? PANTIN_OK
                                                                                        : PANTIN_ERROR_ARGUMENT;
}

PantinResult pantin_world_halt(PantinWorld *world, PantinId id)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    if (!exists(world, id))
        return PANTIN_ERROR_ARGUMENT;
    Mind *mind = &world->objects[index_of(id)].mind;
    if (mind->directive.active)
        mind->settle_into = REST_ACTION;
    mind->directive = (Directive){0};
    world->bodies[index_of(id)].directed = world->bodies[index_of(id)].parked = false;
    return PANTIN_OK;
}

PantinResult pantin_world_ask_for(PantinWorld *world, PantinId id, int32_t action)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    const Profile *profile = exists(world, id) ? world->objects[index_of(id)].profile : NULL;
    if (!profile || action < 0 || action >= profile->info->action_count)
        return PANTIN_ERROR_ARGUMENT;
    world->objects[index_of(id)].mind.settle_into = action;
    return PANTIN_OK;
}

Vector pnw_directive_point(const Directive *directive, uint32_t index)
{
    return directive->points ? plus(directive->origin, ground(directive->points + 2 * (size_t)index))
                             : directive->origin;
}

bool pnw_is_busy(const PantinTurn *turn)
{
    int32_t action = pantin_actor_action(turn->actor, turn->character);
    return pantin_actor_activity(turn->actor, turn->character) != PANTIN_NONE ||
           (action != REST_ACTION && action != turn->mind->last_gait && action != turn->profile->info->travel_action &&
            pantin_actor_frame_left(turn->actor, turn->character) > 0);
}

/// The input that would lead to an action now, or NULL.
static const char *input_for(const PantinTurn *turn, int32_t action)
{
    const char *name = pantin_character_action(turn->character, action)->name;
    if (pantin_actor_would_start(turn->actor, turn->character, name) != PANTIN_NONE)
        return name;
    for (int32_t i = 0; i < turn->profile->info->input_count; i++) {
        name = pantin_character_input(turn->character, i);
        if (pantin_actor_would_start(turn->actor, turn->character, name) == action)
            return name;
    }
    return NULL;
}

void pnw_change_action(PantinTurn *turn, int32_t action)
{
    Mind *mind = turn->mind;
    int32_t current = pantin_actor_action(turn->actor, turn->character);
    PantinTicks left = pantin_actor_frame_left(turn->actor, turn->character);
    bool travels = mind->directive.active && action == mind->directive.action;
    if (current != action || (left == 0 && travels)) {
        const char *input = input_for(turn, action);
        if (input)
            pantin_actor_request(turn->actor, turn->character, input, &turn->context);
        else if (left == 0 || (!pnw_is_busy(turn) && !pnw_has_branch(turn->profile, current, action)))
            pantin_actor_play(turn->actor, turn->character, action, &turn->context);
        else
            return;
        // Starting a stepped walk again earns its first offset again, so the frame that was cut short is sat out.
        PantinTicks rested = turn->world->time + (left > SHORTEST_REST ? left : SHORTEST_REST);
        if (current == mind->directive.action && !travels && rested > mind->steering.rest_until)
            mind->steering.rest_until = rested;
    }
    if (action != REST_ACTION)
        mind->last_gait = action;
    if (action == mind->settle_into)
        mind->settle_into = PANTIN_NONE;
}

/// Goes on to the directive's next point, or ends it.
static void pass_point(PantinTurn *turn)
{
    Mind *mind = turn->mind;
    Directive directive = mind->directive;
    bool last = directive.next + 1 == directive.count;
    if (!last || directive.loop) {
        bool arrived = last || mind->arrived;
        directive.next = last ? 0 : directive.next + 1;
        pnw_direct(mind, directive);
        mind->arrived = arrived;
        return;
    }
    if (directive.given && !turn->body->parked)
        pnw_turn_report(turn, (PantinReport){.kind = PANTIN_REPORT_ARRIVED});
    mind->directive.active = false;
    mind->steering = (Steering){.ways_given = mind->steering.ways_given, .nearest = INFINITY};
    mind->settle_into = REST_ACTION;
    mind->arrived = true;
    turn->body->parked = directive.given;
}

int32_t pnw_serve_directive(PantinTurn *turn)
{
    Mind *mind = turn->mind;
    const Directive *directive = &mind->directive;
    Body *body = turn->body;
    if (directive->active && !mind->steering.giving_way) {
        // A hair inside, so that it is still within once its position has been rounded for print.
        double within = directive->within * (1 - 1e-4);
        Vector to = minus(pnw_directive_point(directive, directive->next), turn->position);
        if (dot(to, to) <= within * within)
            pass_point(turn);
    }
    body->directed = directive->active;
    body->pressing &= directive->active;
    if (!directive->active && mind->settle_into == PANTIN_NONE)
        return PANTIN_NONE;
    if (pantin_actor_activity(turn->actor, turn->character) != PANTIN_NONE)
        return PANTIN_NONE;
    if (!directive->active)
        return mind->settle_into;
    body->goal = pnw_directive_point(directive, directive->next);
    if (!pnw_steer(turn, body->goal))
        return REST_ACTION;
    body->velocity = times(mind->steering.way.direction, mind->steering.speed);
    return directive->action;
}

Vector pnw_mind_goal(const PantinTurn *turn, Vector move)
{
    const Mind *mind = turn->mind;
    const Directive *directive = &mind->directive;
    bool stopping = turn->body->parked && !directive->active && mind->settle_into != PANTIN_NONE;
    if (is_zero(move) || !(directive->active || stopping))
        return move;
    Vector to = minus(turn->body->goal, turn->position), beyond = minus(to, move);
    double within = directive->within * (1 - 1e-4);
    if (dot(beyond, beyond) <= within * within)
        return move;
    if (stopping) // its branches have not let it stop yet
        return pantin_actor_action(turn->actor, turn->character) == directive->action ? (Vector){0, 0} : move;
    double share = dot(to, move) / dot(move, move);
    bool too_long = length(move) > 1.3 * within && length(to) < 2 * length(move);
    return too_long && share > 0.01 && share < 1 && mind->steering.sidestep.count == 0 ? times(move, share) : move;
}
