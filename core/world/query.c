// Reading a world.
#include <string.h>

#include "objects.h"

PantinTicks pantin_world_time(const PantinWorld *world)
{
    return world->time;
}

PantinId pantin_world_next(const PantinWorld *world, PantinId after)
{
    for (uint64_t index = after ? (uint64_t)index_of(after) + 1 : 0; index < world->count; index++)
        if (world->bodies[index].used)
            return id_at(world, (uint32_t)index);
    return PANTIN_NOBODY;
}

bool pantin_world_object(const PantinWorld *world, PantinId id, PantinObjectInfo *info, size_t size)
{
    if (!exists(world, id))
        return false;
    const Object *object = &world->objects[index_of(id)];
    const Body *body = &world->bodies[index_of(id)];
    PantinObjectInfo all = {
        .size = (uint32_t)(size < sizeof all ? size : sizeof all),
        .flags = body->flags,
        .character = object->def.character,
        .actor = object->profile ? actor_at(world, index_of(id)) : NULL,
        .position = {body->position[0], body->position[1], body->position[2]},
        .radius = body->shape.radius,
        .width = 2 * body->shape.half_width,
        .height = 2 * body->shape.half_height,
        .health = object->health,
        .full_health = object->def.health,
        .target = body->target,
        .carrier = object->carrier,
        .load = object->load,
        .tag = object->def.tag,
        .state = body->state,
        .tier = body->tier,
        .life = body->life,
        .directed = body->directed,
        .realm = body->realm,
        .region = body->region,
        .team = body->team,
        .colour = object->def.colour,
    };
    if (object->profile && body->state != PANTIN_NONE)
        all.state_name = object->profile->brain.states[body->state].name;
    memset(info, 0, size);
    memcpy(info, &all, all.size);
    return true;
}

size_t pantin_world_find(const PantinWorld *world, int32_t region, double x, double y, double radius, PantinId *ids,
                         size_t capacity)
{
    if (!is_distance(x) || !is_distance(y) || !(radius >= 0))
        return 0;
    size_t count = 0;
    Vector centre = {x, y};
    GridSearch search = pnw_grid_search(&world->grid, region, centre, radius);
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *body = &world->bodies[index];
        if (body->life == PANTIN_AWAY || pnw_gap(body->shape, minus(centre, ground(body->position))) > radius)
            continue;
        if (count < capacity)
            ids[count] = id_at(world, index);
        count++;
    }
    return count;
}

static void put_point(Vector point, double *points, size_t capacity, size_t *count)
{
    if (*count < capacity) {
        points[2 * *count] = point.x;
        points[2 * *count + 1] = point.y;
    }
    ++*count;
}

size_t pantin_world_route(PantinWorld *world, PantinId id, double *points, size_t capacity)
{
    if (world->in_first_half || !exists(world, id) || !world->objects[index_of(id)].mind.directive.active)
        return 0;
    const Mind *mind = &world->objects[index_of(id)].mind;
    const Route *routes[] = {&mind->steering.sidestep, &mind->steering.route};
    size_t count = 0;
    for (size_t r = 0; r < 2; r++)
        for (uint32_t i = routes[r]->next; i < routes[r]->count; i++)
            put_point(routes[r]->points[i], points, capacity, &count);
    const Directive *directive = &mind->directive;
    uint32_t end = directive->count + (directive->loop ? directive->next : 0);
    for (uint32_t i = directive->next; i < end; i++)
        put_point(pnw_directive_point(directive, i % directive->count), points, capacity, &count);
    return count;
}
