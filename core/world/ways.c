#include "ways.h"

static int32_t nearest_facing(const PantinTurn *turn, double degrees)
{
    int32_t count = turn->profile->info->facing_count;
    double turns = (degrees - pantin_character_facing(turn->character, 0)->angle) / 360;
    return (int32_t)((turns - floor(turns)) * count + 0.5) % count;
}

/// The way that steering for an angle would really give.
static Way way_for(const PantinTurn *turn, double degrees, bool ortho)
{
    int32_t action = turn->mind->directive.action, facing = nearest_facing(turn, degrees);
    double heading = ortho ? pantin_character_facing(turn->character, facing)->angle
                           : degrees - pnw_gait(turn->profile, action, facing)->drift;
    double step = turn->profile->info->turn_step;
    if (step > 0) {
        double now = pantin_actor_heading(turn->actor, turn->character);
        heading = now + step * floor(pnw_turn(now, heading) / step + 0.5);
    }
    facing = nearest_facing(turn, heading);
    double angle = ortho ? pantin_character_facing(turn->character, facing)->angle : heading;
    return (Way){pnw_along(angle + pnw_gait(turn->profile, action, facing)->drift), heading};
}

void pnw_find_ways(const PantinTurn *turn, Vector toward, bool all, Ways *ways)
{
    bool ortho = pantin_actor_get(turn->actor, turn->character, PANTIN_MOVES_ORTHO) != 0;
    int32_t facings = turn->profile->info->facing_count;
    int32_t count = ortho && facings < MAX_WAYS ? facings : MAX_WAYS;
    double bearing = pantin_angle(toward.x, toward.y);
    if (!all && !ortho && turn->profile->info->turn_step == 0)
        count = 1;
    ways->count = 0;
    for (int32_t i = 0; i < count; i++) {
        Way way = way_for(turn, bearing + i * 360.0 / count, ortho);
        uint32_t same = 0;
        while (same < ways->count && dot(ways->at[same].direction, way.direction) < 1 - 1e-9)
            same++;
        if (same == ways->count)
            ways->at[ways->count++] = way;
    }
}

void pnw_split(const Ways *ways, Vector to, Leg legs[2])
{
    const Way *sides[2] = {NULL, NULL};
    for (uint32_t i = 0; i < ways->count; i++) {
        const Way **side = &sides[cross(ways->at[i].direction, to) < 0];
        if (!*side || dot(ways->at[i].direction, to) > dot((*side)->direction, to))
            *side = &ways->at[i];
    }
    for (int i = 0; i < 2; i++)
        legs[i] = sides[i] ? (Leg){*sides[i], most(0, dot(sides[i]->direction, to))} : (Leg){0};
    double spread = cross(legs[0].way.direction, legs[1].way.direction);
    if (spread > 1e-6) {
        legs[0].length = cross(to, legs[1].way.direction) / spread;
        legs[1].length = cross(legs[0].way.direction, to) / spread;
    }
    if (legs[1].length > legs[0].length) {
        Leg longer = legs[1];
        legs[1] = legs[0];
        legs[0] = longer;
    }
    if (spread <= 1e-6)
        legs[1].length = 0;
}

double pnw_turn_seconds(const PantinTurn *turn, double degrees)
{
    const PantinCharacterInfo *info = turn->profile->info;
    double changes = info->turn_step > 0 ? floor(fabs(degrees) / info->turn_step + 0.5) : fabs(degrees) > 0.01;
    return changes * info->turn_wait / PANTIN_TICKS_PER_SECOND;
}

double pnw_danger(const PantinTurn *turn, const Neighbour *neighbour, Vector from, Vector move, double start,
                  double seconds)
{
    const Body *other = neighbour->body;
    double radius = turn->body->shape.radius;
    Vector offset = plus(neighbour->offset, from);
    if (is_zero(other->velocity) || neighbour->shape.half_width > 0)
        return pnw_sweep(neighbour->shape, radius / 32, offset, move) < 1 ? INFINITY : 0;
    // Nobody can be foreseen for long, nor past their goal.
    double speed = length(other->velocity);
    double horizon = least(length(minus(other->goal, ground(other->position))), 16 * radius) / speed;
    offset = minus(offset, times(other->velocity, least(start, horizon)));
    move = minus(move, times(other->velocity, most(0, least(seconds, horizon - start))));
    if (dot(offset, move) >= 0)
        return 0;
    double safe = neighbour->shape.radius + radius / 4 + (turn->body->stride + other->stride) / 2;
    return most(0, 1 - pnw_nearest_pass(offset, move) / safe);
}
