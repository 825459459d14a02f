// The local sidestep: a short best-first search over legs that the actor can really walk. Neighbours who stand are
// walls; those who walk are a cost, by where they will be. Everyone leans to the right, so that two who meet head-on
// choose different sides and a crowd turns into a roundabout.
#include "ways.h"

#include <string.h>

enum { SIDE = 40, MAX_PLACES = 640, NO_PLACE = 0xffff };
/// The size of a cell, in legs. Each keeps only the best way into it.
#define CELL 0.7
/// A way that gets this many legs nearer the goal is far enough.
#define HORIZON 8
#define GREED 1.3
#define DANGER_COST 6
#define LEFT_COST 0.3
#define TURN_COST 0.4

typedef struct {
    float x, y; ///< from the actor
    float cost, left, seconds;
    uint16_t parent;
    uint8_t way;
    bool done;
} Place;

typedef struct {
    const PantinTurn *turn;
    const Neighbours *neighbours;
    Ways ways;
    Vector goal; ///< from the actor
    double within, leg;
    Place places[MAX_PLACES];
    uint16_t open[MAX_PLACES];
    uint32_t count, open_count;
    uint16_t cells[SIDE * SIDE];
} Search;

static Vector position_of(const Place *place)
{
    return (Vector){place->x, place->y};
}

static double distance_left(const Search *search, Vector from)
{
    Vector to = minus(search->goal, from);
    double direct = length(to);
    if (direct <= search->within)
        return 0;
    if (search->ways.count > 6)
        return direct;
    Leg legs[2];
    pnw_split(&search->ways, to, legs);
    return most(direct, legs[0].length + legs[1].length);
}

/// NULL beyond the edge of the search.
static uint16_t *cell_at(Search *search, Vector at)
{
    double column = at.x / (CELL * search->leg) + SIDE / 2.0 + 0.5,
           row = at.y / (CELL * search->leg) + SIDE / 2.0 + 0.5;
    return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? &search->cells[(int)row * SIDE + (int)column]
                                                                  : NULL;
}

static void offer(Search *search, uint16_t *cell, Place place)
{
    if (*cell != NO_PLACE && place.left > 0) {
        Place *rival = &search->places[*cell];
        if (!rival->done && place.cost + GREED * place.left < rival->cost + GREED * rival->left)
            *rival = place;
    } else if (search->count < MAX_PLACES) {
        *cell = search->open[search->open_count++] = (uint16_t)search->count;
        search->places[search->count++] = place;
    }
}

/// A leg stops at the first stride that ends at the goal.
static double leg_length(const Search *search, Vector from, Vector direction)
{
    double stride = search->turn->body->stride;
    Shape goal = {search->within * 0.98};
    double share = pnw_sweep(goal, 0, minus(from, search->goal), times(direction, search->leg));
    if (share >= 1 || share <= 0)
        return search->leg;
    return stride > 0 ? least(search->leg, stride * ceil(share * search->leg / stride)) : share * search->leg;
}

static void expand(Search *search, uint16_t index)
{
    const PantinTurn *turn = search->turn;
    const Place place = search->places[index];
    Vector from = position_of(&place), ahead = pnw_unit(minus(search->goal, from), (Vector){1, 0});
    double speed = turn->mind->steering.speed;
    double heading = index ? search->ways.at[place.way].heading : pantin_actor_heading(turn->actor, turn->character);

    const Neighbour *near[MAX_NEIGHBOURS];
    uint32_t near_count = 0;
    for (uint32_t i = 0; i < search->neighbours->count; i++) {
        const Neighbour *neighbour = &search->neighbours->at[i];
        if (!is_zero(neighbour->body->velocity) ||
            pnw_gap(neighbour->shape, plus(neighbour->offset, from)) < 1.1 * search->leg)
            near[near_count++] = neighbour;
    }
    for (uint32_t w = 0; w < search->ways.count; w++) {
        const Way *way = &search->ways.at[w];
        double leg = leg_length(search, from, way->direction);
        Vector move = times(way->direction, leg), to = plus(from, move);
        uint16_t *cell = cell_at(search, to);
        if (!cell || (*cell != NO_PLACE && search->places[*cell].done && leg == search->leg))
            continue;
        double degrees = fabs(pnw_turn(heading, way->heading)), turning = pnw_turn_seconds(turn, degrees);
        double seconds = leg / speed + turning / 2, danger = 0;
        for (uint32_t i = 0; i < near_count && danger < INFINITY; i++) {
            danger += pnw_danger(turn, near[i], from, move, place.seconds, seconds);
            if (index == 0 && pnw_sweep(near[i]->shape, 0, near[i]->offset, move) < 1)
                danger += 0.5;
        }
        if (danger == INFINITY)
            continue;
        double cost = leg * (1 + DANGER_COST * danger + LEFT_COST * most(0, cross(way->direction, ahead))) +
                      search->leg * TURN_COST * least(1, degrees / 45) + turning * speed / 2;
        offer(search, cell,
              (Place){(float)to.x, (float)to.y, (float)(place.cost + cost), (float)distance_left(search, to),
                      (float)(place.seconds + seconds), index, (uint8_t)w});
    }
}

static uint16_t take_best(Search *search)
{
    uint32_t best = 0;
    double best_total = INFINITY;
    for (uint32_t i = 0; i < search->open_count; i++) {
        const Place *place = &search->places[search->open[i]];
        double total = place->cost + GREED * place->left;
        if (total < best_total) {
            best = i;
            best_total = total;
        }
    }
    uint16_t index = search->open[best];
    search->open[best] = search->open[--search->open_count];
    search->places[index].done = true;
    return index;
}

static bool sees_goal(const Search *search, Vector from)
{
    for (uint32_t i = 0; i < search->neighbours->count; i++) {
        const Neighbour *neighbour = &search->neighbours->at[i];
        if ((neighbour->body->flags & PANTIN_OBJECT_FIXED) &&
            pnw_sweep(neighbour->shape, 0, plus(neighbour->offset, from), minus(search->goal, from)) < 1)
            return false;
    }
    return true;
}

/// The place to walk to: the goal, one far enough with no wall before the goal, or failing those the nearest.
static uint16_t explore(Search *search)
{
    uint16_t nearest = 0;
    while (search->open_count > 0) {
        uint16_t index = take_best(search);
        const Place *place = &search->places[index];
        bool far_enough = length(position_of(place)) >= HORIZON * search->leg && place->left < search->places[0].left;
        if (place->left == 0 || (far_enough && sees_goal(search, position_of(place))))
            return index;
        if (place->left < search->places[nearest].left)
            nearest = index;
        if (search->count < MAX_PLACES)
            expand(search, index);
    }
    return nearest;
}

/// Keeps the corners of the way to a place, as many of the first as fit.
static void trace(const Search *search, uint16_t end, Route *route)
{
    *route = (Route){0};
    for (uint16_t index = end, after = end; index != 0; after = index, index = search->places[index].parent) {
        if (index != end && search->places[index].way == search->places[after].way)
            continue;
        memmove(route->points + 1, route->points, (MAX_ROUTE - 1) * sizeof *route->points);
        route->points[0] = plus(search->turn->position, position_of(&search->places[index]));
        route->count += route->count < MAX_ROUTE;
    }
}

void pnw_sidestep(PantinTurn *turn, const Neighbours *neighbours, Vector goal, double within, double leg, Route *route)
{
    Search search;
    search.turn = turn;
    search.neighbours = neighbours;
    search.goal = minus(goal, turn->position);
    search.within = within;
    search.leg = leg;
    search.count = search.open_count = 0;
    memset(search.cells, 0xff, sizeof search.cells);
    pnw_find_ways(turn, search.goal, true, &search.ways);
    Vector start = {0, 0};
    offer(&search, &search.cells[SIDE / 2 * SIDE + SIDE / 2], (Place){.left = (float)distance_left(&search, start)});
    trace(&search, explore(&search), route);
}
