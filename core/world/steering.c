// Gets an actor to a point. It walks straight legs; when one is not clear it asks for a route, and when it has been
// held up for long it presses others to give way.
#include "ways.h"

/// In the actor's own radii: how far it watches, and how much of its leg must be clear.
#define WATCH_RADII 10
#define CLEAR_RADII 6
#define SEARCH_INTERVAL TICKS_OF_MS(200)
#define PATIENCE TICKS_OF_MS(1000)
/// Two with one goal would otherwise push each other off it for ever.
enum { MOST_WAYS_GIVEN = 6 };

static double chance(Mind *mind)
{
    return pantin_random(&mind->random);
}

static bool has_point(const Route *route)
{
    return route->next < route->count;
}

void pnw_note_blocked(Mind *mind, PantinTicks now)
{
    mind->steering.blocked = true;
    mind->steering.has_leg = false;
    mind->steering.rest_until = now + TICKS_OF_MS(100 + 100 * chance(mind));
}

static void measure_gait(PantinTurn *turn)
{
    Steering *steering = &turn->mind->steering;
    int32_t action = turn->mind->directive.action, facing = pantin_actor_facing(turn->actor, turn->character);
    const Gait *gait = pnw_gait(turn->profile, action, facing);
    double speed = pantin_actor_speed(turn->actor, turn->character, action);
    double drawn = pantin_character_drawn_speed(turn->character, action, facing);
    steering->speed = most(speed * gait->speed, 1e-3);
    turn->body->stride = gait->stride * (turn->profile->info->cadence || drawn <= 0 ? 1 : speed / drawn);
}

/// How near the end of a leg counts as there.
static double tolerance(const PantinTurn *turn)
{
    double move = most(turn->body->stride, turn->mind->steering.speed * step_seconds(turn->world));
    return least(move / 2, 0.65 * turn->mind->directive.within);
}

static bool leg_is_over(const PantinTurn *turn)
{
    const Steering *steering = &turn->mind->steering;
    return dot(minus(steering->leg_end, turn->position), steering->way.direction) <= tolerance(turn);
}

static Vector next_point(const Steering *steering, Vector goal)
{
    const Route *route = has_point(&steering->sidestep) ? &steering->sidestep : &steering->route;
    return has_point(route) ? route->points[route->next] : goal;
}

/// Chooses the leg towards a point, keeping to the present way while that is of use.
static void aim(PantinTurn *turn, Vector point)
{
    Steering *steering = &turn->mind->steering;
    Vector to = minus(point, turn->position), present = steering->way.direction;
    Leg legs[2] = {{steering->way, dot(present, to)}};
    if (!steering->has_leg || legs[0].length <= tolerance(turn) ||
        fabs(cross(present, to)) > turn->body->shape.radius / 4) {
        Ways ways;
        pnw_find_ways(turn, to, false, &ways);
        pnw_split(&ways, to, legs);
        if (length(to) < turn->body->stride) // the next stride will be cut where it passes nearest
            legs[0].length = dot(legs[0].way.direction, to);
        else if (dot(legs[1].way.direction, present) > 1 - 1e-9 && legs[1].length > tolerance(turn))
            legs[0] = legs[1];
    }
    steering->has_leg = legs[0].length > 1e-6;
    if (steering->has_leg) {
        steering->way = legs[0].way;
        steering->leg_end = plus(turn->position, times(legs[0].way.direction, legs[0].length));
    }
}

/// The first neighbour that makes the leg unsafe, or NULL.
static const Neighbour *obstacle(const PantinTurn *turn, const Neighbours *neighbours, Vector goal)
{
    const Steering *steering = &turn->mind->steering;
    double radius = turn->body->shape.radius, stride = turn->body->stride;
    Vector move = times(steering->way.direction,
                        least(length(minus(steering->leg_end, turn->position)), CLEAR_RADII * radius + 2 * stride));
    if (!has_point(&steering->sidestep) && !has_point(&steering->route))
        move = times(move, pnw_sweep((Shape){turn->mind->directive.within}, 0, minus(turn->position, goal), move));
    const Neighbour *nearest = NULL;
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const Neighbour *neighbour = &neighbours->at[i];
        if ((!nearest || neighbour->gap < nearest->gap) &&
            pnw_danger(turn, neighbour, (Vector){0, 0}, move, 0, length(move) / steering->speed) > 0.05)
            nearest = neighbour;
    }
    return nearest;
}

static bool ask_pathfinder(PantinTurn *turn, Vector goal)
{
    const PantinWorldDef *def = &turn->world->def;
    const Body *body = turn->body;
    PantinPathQuery query = {turn->id,         {turn->position.x, turn->position.y},
                             {goal.x, goal.y}, body->shape.radius,
                             body->realm,      body->region};
    double points[2 * MAX_ROUTE];
    uint32_t count = def->find_path(turn->world, &query, points, MAX_ROUTE, def->user);
    Route *route = &turn->mind->steering.route;
    *route = (Route){0};
    for (size_t i = 0; i < count && i < MAX_ROUTE && is_distance(points[2 * i]) && is_distance(points[2 * i + 1]); i++)
        route->points[route->count++] = ground(points + 2 * i);
    return route->count > 0;
}

/// Longer legs see round walls; shorter ones find gaps. One that is held up tries each in turn.
static double search_leg(PantinTurn *turn, const Neighbour *obstacle)
{
    uint32_t frustration = turn->mind->steering.frustration;
    double radius = turn->body->shape.radius, stride = turn->body->stride;
    double leg = frustration == 0 ? radius : radius * (0.4 + chance(turn->mind));
    if (obstacle && (obstacle->body->flags & PANTIN_OBJECT_FIXED))
        leg = most(leg, obstacle->shape.radius / 8 * (frustration == 0 ? 1 : 2 * chance(turn->mind)));
    return stride > 0 ? stride * most(1, floor(leg / stride + 0.5)) : leg;
}

static void step_aside(PantinTurn *turn, Vector move)
{
    Steering *steering = &turn->mind->steering;
    steering->route = (Route){.points = {plus(turn->position, move)}, .count = 1};
    steering->sidestep = (Route){0};
    steering->giving_way = true;
    steering->has_leg = false;
    steering->frustration = 0;
    steering->nearest = INFINITY;
    steering->nearest_at = turn->world->time;
    turn->body->pressing = false;
}

bool pnw_give_way(PantinTurn *turn, const Neighbours *neighbours)
{
    double radius = turn->body->shape.radius;
    for (uint32_t i = 0; i < neighbours->count; i++) {
        const Neighbour *neighbour = &neighbours->at[i];
        const Body *other = neighbour->body;
        Vector way = minus(other->goal, ground(other->position));
        if (!other->pressing || neighbour->gap > 2 * radius + other->stride ||
            pnw_sweep(neighbour->shape, radius / 4, times(neighbour->offset, -1), way) >= 1 || chance(turn->mind) > 0.3)
            continue;
        Vector ahead = pnw_unit(way, (Vector){1, 0});
        double side = cross(ahead, neighbour->offset) < 0 ? -1 : 1, far = neighbour->shape.radius + turn->body->stride;
        step_aside(turn, plus(times(right_of(ahead), side * far * (0.5 + chance(turn->mind))),
                              times(ahead, far * 3 * chance(turn->mind))));
        turn->mind->steering.ways_given += turn->body->parked;
        return true;
    }
    return false;
}

/// Keeps count of how long it is since the actor got nearer its goal.
/// @return whether its patience has just run out again
static bool loses_patience(PantinTurn *turn, Vector goal, bool hindered)
{
    Steering *steering = &turn->mind->steering;
    double distance = length(minus(goal, turn->position)), radius = turn->body->shape.radius;
    double seconds = pnw_turn_seconds(turn, 180) + 4 * most(radius, turn->body->stride) / steering->speed;
    if (distance < steering->nearest - radius / 2 && !steering->giving_way) {
        steering->nearest = distance;
        steering->nearest_at = turn->world->time;
        steering->frustration = 0;
    }
    if (!hindered || (double)(turn->world->time - steering->nearest_at - PATIENCE) < seconds * PANTIN_TICKS_PER_SECOND)
        return false;
    steering->nearest_at = turn->world->time;
    steering->frustration++;
    return true;
}

static void find_way_round(PantinTurn *turn, Neighbours *neighbours, const Neighbour *first, Vector goal)
{
    Steering *steering = &turn->mind->steering;
    double radius = turn->body->shape.radius, leg = search_leg(turn, first);
    if (leg > 1.5 * radius)
        pnw_find_neighbours(turn, WATCH_RADII * radius + 4 * turn->body->stride, 20 * leg, neighbours);
    bool routed = has_point(&steering->route);
    steering->sidestep = (Route){0};
    pnw_sidestep(turn, neighbours, next_point(steering, goal), routed ? radius : turn->mind->directive.within, leg,
                 &steering->sidestep);
    steering->has_leg = false;
    if (has_point(&steering->sidestep))
        aim(turn, next_point(steering, goal));
    else
        steering->rest_until = steering->search_at;
}

static void plan(PantinTurn *turn, Vector goal)
{
    Steering *steering = &turn->mind->steering;
    Body *body = turn->body;
    PantinTicks now = turn->world->time;
    measure_gait(turn);
    aim(turn, next_point(steering, goal));

    Neighbours neighbours;
    double range = WATCH_RADII * body->shape.radius + 4 * body->stride;
    pnw_find_neighbours(turn, range, range, &neighbours);
    steering->room = range;
    for (uint32_t i = 0; i < neighbours.count; i++)
        steering->room = least(steering->room, neighbours.at[i].gap);
    const Neighbour *first = steering->has_leg ? obstacle(turn, &neighbours, goal) : NULL;
    bool hindered = first || steering->blocked || (!steering->has_leg && has_point(&steering->sidestep));
    if (hindered && body->tier == PANTIN_TIER_WATCHING)
        body->tier = PANTIN_TIER_AVOIDING;
    bool impatient = loses_patience(turn, goal, hindered);
    body->pressing = steering->frustration > 1 && !steering->giving_way && steering->ways_given < MOST_WAYS_GIVEN;
    if (impatient && steering->giving_way) {
        steering->route = (Route){0};
    } else if (impatient && steering->frustration % 5 == 0) {
        step_aside(turn, times(pnw_along(360 * chance(turn->mind)), 4 * body->shape.radius + body->stride));
        aim(turn, next_point(steering, goal));
    } else if (hindered && !steering->giving_way && turn->looks && pnw_give_way(turn, &neighbours)) {
        aim(turn, next_point(steering, goal));
    }
    if (!hindered || now < steering->search_at)
        return;
    steering->search_at = now + SEARCH_INTERVAL;
    steering->blocked = false;
    bool asks = turn->world->def.find_path && !steering->giving_way && (impatient || !has_point(&steering->route));
    if (asks && ask_pathfinder(turn, goal)) {
        steering->sidestep = (Route){0};
        aim(turn, next_point(steering, goal));
        if (!obstacle(turn, &neighbours, goal))
            return;
    }
    find_way_round(turn, &neighbours, first, goal);
}

/// Drops the points that have been reached.
static bool pass_points(PantinTurn *turn)
{
    Steering *steering = &turn->mind->steering;
    double radius = turn->body->shape.radius, stride = turn->body->stride;
    bool over = steering->has_leg && leg_is_over(turn), passed = false;
    Route *sidestep = &steering->sidestep, *route = &steering->route;
    double reach = over ? radius + stride : tolerance(turn);
    if (has_point(sidestep) && length(minus(sidestep->points[sidestep->next], turn->position)) <= reach) {
        passed = true;
        if (++sidestep->next == sidestep->count)
            *sidestep = (Route){0};
    }
    if (has_point(route) && length(minus(route->points[route->next], turn->position)) <= most(radius, stride)) {
        route->next++;
        *sidestep = (Route){0};
        passed = true;
    }
    if (steering->giving_way && !has_point(route)) {
        steering->giving_way = false;
        steering->frustration = 0;
        steering->rest_until = turn->world->time + PATIENCE;
    }
    return over || passed;
}

/// Whether walking on while it turns would take the actor too far off its leg.
static bool must_stand_to_turn(const PantinTurn *turn)
{
    const Steering *steering = &turn->mind->steering;
    double degrees = fabs(pnw_turn(pantin_actor_heading(turn->actor, turn->character), steering->way.heading));
    if (degrees < 0.01)
        return false;
    if (pantin_character_action(turn->character, turn->mind->directive.action)->lock_facing)
        return true;
    double slip = steering->speed * pnw_turn_seconds(turn, degrees) * least(1, degrees / 60);
    double room = least(steering->room, length(minus(steering->leg_end, turn->position)));
    return slip > (has_point(&steering->sidestep) ? least(room, turn->body->shape.radius) : room) / 2;
}

bool pnw_steer(PantinTurn *turn, Vector goal)
{
    Steering *steering = &turn->mind->steering;
    PantinTicks now = turn->world->time;
    bool passed = pass_points(turn);
    if (passed || turn->looks || (!steering->has_leg && now >= steering->rest_until))
        plan(turn, goal);
    if (!steering->has_leg) {
        if (steering->rest_until <= now)
            steering->rest_until = now + SEARCH_INTERVAL;
        return false;
    }
    if (fabs(pnw_turn(pantin_actor_wanted_heading(turn->actor, turn->character), steering->way.heading)) > 1e-3)
        pantin_actor_steer(turn->actor, turn->character, steering->way.heading, &turn->context);
    return now >= steering->rest_until && !must_stand_to_turn(turn);
}
