// Watching for neighbours.
#include "turn.h"

/// A neighbour this many of an actor's own radii away is near.
#define NEAR_RADII 3
/// A walker keeps this far from touching.
#define BREATH 0.01

static void keep_nearest(Neighbours *neighbours, const Neighbour *neighbour)
{
    if (neighbours->count < MAX_NEIGHBOURS) {
        neighbours->at[neighbours->count++] = *neighbour;
        return;
    }
    Neighbour *farthest = neighbours->at;
    for (uint32_t i = 1; i < MAX_NEIGHBOURS; i++)
        if (neighbours->at[i].gap > farthest->gap)
            farthest = &neighbours->at[i];
    if (neighbour->gap < farthest->gap)
        *farthest = *neighbour;
}

void pnw_find_neighbours(const PantinTurn *turn, double range, double fixed_range, Neighbours *neighbours)
{
    const Body *body = turn->body;
    neighbours->count = 0;
    if (!(body->flags & PANTIN_OBJECT_SOLID))
        return;
    GridSearch search = pnw_grid_search(&turn->world->grid, body->region, turn->position,
                                        body->shape.radius + most(range, fixed_range));
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *other = &turn->world->bodies[index];
        if (index == turn->index || !obstructs(other, body))
            continue;
        Neighbour neighbour = {other, minus(turn->position, ground(other->position)),
                               pnw_shape_sum(body->shape, other->shape)};
        neighbour.gap = pnw_gap(neighbour.shape, neighbour.offset);
        if (neighbour.gap <= (other->flags & PANTIN_OBJECT_FIXED ? fixed_range : range))
            keep_nearest(neighbours, &neighbour);
    }
}

static bool is_active(const PantinTurn *turn)
{
    for (uint32_t i = 0; i < turn->world->area_count; i++) {
        const PantinArea *area = &turn->world->areas[i];
        if (area->region == turn->body->region && turn->position.x >= area->left && turn->position.x <= area->right &&
            turn->position.y >= area->top && turn->position.y <= area->bottom)
            return true;
    }
    return turn->world->area_count == 0;
}

void pnw_look_around(PantinTurn *turn)
{
    Body *body = turn->body;
    body->tier = is_active(turn) ? PANTIN_TIER_WATCHING : PANTIN_TIER_ASLEEP;
    if (body->tier == PANTIN_TIER_ASLEEP)
        return;
    Neighbours neighbours;
    pnw_find_neighbours(turn, NEAR_RADII * body->shape.radius, body->shape.radius, &neighbours);
    if (neighbours.count > 0)
        body->tier = is_zero(turn->mind->push) ? PANTIN_TIER_AVOIDING : PANTIN_TIER_CONTACT;
    for (uint32_t i = 0; i < neighbours.count; i++)
        if (neighbours.at[i].gap < -BREATH)
            turn->batch->crowded |= (uint64_t)1 << turn->index % BATCH_SIZE;
    if (body->parked && !turn->mind->directive.active && pnw_give_way(turn, &neighbours))
        turn->mind->directive.active = true;
}

Passage pnw_passage(const PantinTurn *turn, Vector move)
{
    const Body *body = turn->body;
    if (is_zero(move) || !(body->flags & PANTIN_OBJECT_SOLID))
        return WAY_OPEN;
    // Two that each have twice their own move to spare cannot meet, whichever moves farther.
    double range = 2 * length(move) + BREATH;
    Passage passage = WAY_OPEN;
    GridSearch search =
        pnw_grid_search(&turn->world->grid, body->region, turn->position, 1.5 * (body->shape.radius + range));
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *other = &turn->world->bodies[index];
        if (index == turn->index || !obstructs(other, body))
            continue;
        Shape shape = pnw_shape_sum(body->shape, other->shape);
        Vector offset = minus(turn->position, ground(other->position));
        if (pnw_gap(shape, offset) > range)
            continue;
        if (pnw_sweep(shape, BREATH, offset, move) < 1)
            return WAY_SHUT;
        passage = WAY_CROWDED;
    }
    return passage;
}
