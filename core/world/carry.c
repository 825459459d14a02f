// Picking up, carrying, putting down and throwing.
#include "objects.h"

/// How steeply a throw rises.
#define THROW_LIFT 0.4

void pnw_ride(PantinWorld *world, uint32_t index)
{
    const Object *load = &world->objects[index];
    if (!load->carrier)
        return;
    uint32_t carrier = index_of(load->carrier);
    const Body *body = &world->bodies[carrier];
    const PantinCharacter *character = world->objects[carrier].def.character;
    double at[3];
    if (!character || !load->anchor || !pantin_actor_anchor(actor_at(world, carrier), character, load->anchor, at)) {
        at[0] = body->position[0];
        at[1] = body->position[1];
        at[2] = body->position[2] + 2 * body->shape.radius;
    }
    pnw_place(world, index, at);
}

bool pnw_pick_up(PantinWorld *world, PantinId carrier_id, PantinId load_id, const char *anchor)
{
    if (!exists(world, carrier_id) || !exists(world, load_id) || carrier_id == load_id)
        return false;
    Object *carrier = &world->objects[index_of(carrier_id)], *load = &world->objects[index_of(load_id)];
    const Body *below = &world->bodies[index_of(carrier_id)], *above = &world->bodies[index_of(load_id)];
    if (below->life != PANTIN_ALIVE || !(above->flags & PANTIN_OBJECT_PORTABLE) || carrier->load || carrier->carrier ||
        load->load || below->region != above->region || !realms_meet(below->realm, above->realm))
        return false;
    carrier->load = load_id;
    load->carrier = carrier_id;
    load->anchor = anchor;
    pnw_refresh_flags(world, index_of(load_id));
    pnw_ride(world, index_of(load_id));
    pnw_report_on(world, index_of(load_id), (PantinReport){.kind = PANTIN_REPORT_PICKED_UP, .other = carrier_id});
    return true;
}

static void release(PantinWorld *world, uint32_t index)
{
    Object *load = &world->objects[index];
    pnw_report_on(world, index, (PantinReport){.kind = PANTIN_REPORT_RELEASED, .other = load->carrier});
    world->objects[index_of(load->carrier)].load = PANTIN_NOBODY;
    load->carrier = PANTIN_NOBODY;
    pnw_refresh_flags(world, index);
}

/// Whether anything solid but the carrier is in the way of setting its load down.
static bool is_shut(const PantinWorld *world, uint32_t carrier, const Body *load, Vector move)
{
    Vector from = ground(world->bodies[carrier].position);
    GridSearch search = pnw_grid_search(&world->grid, load->region, from, 2 * load->shape.radius + length(move));
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *other = &world->bodies[index];
        if (index != carrier && obstructs(other, load) &&
            pnw_sweep(pnw_shape_sum(load->shape, other->shape), 0, minus(from, ground(other->position)), move) < 1)
            return true;
    }
    return false;
}

bool pnw_put_down(PantinWorld *world, uint32_t carrier)
{
    if (!world->objects[carrier].load)
        return false;
    uint32_t load = index_of(world->objects[carrier].load);
    const Body *body = &world->bodies[carrier];
    Vector move = times(pnw_forward(world, carrier), body->shape.radius + world->bodies[load].shape.radius + 1);
    Body placed = world->bodies[load];
    placed.position[2] = world->has_level ? body->position[2] : 0;
    if (is_shut(world, carrier, &placed, move))
        return false;
    double to[3] = {body->position[0] + move.x, body->position[1] + move.y, placed.position[2]};
    if (pantin_level_clip(level_of(world), 0, 0, body->position, to) & PANTIN_CONTACT_WALL)
        return false;
    // It comes to rest on whatever is under it.
    double rest[3] = {to[0], to[1], -LARGEST_DISTANCE};
    pnw_place(world, load, pantin_level_clip(level_of(world), 0, 0, to, rest) ? rest : to);
    release(world, load);
    return true;
}

bool pnw_drop(PantinWorld *world, uint32_t carrier, double speed)
{
    if (!world->objects[carrier].load)
        return false;
    uint32_t load = index_of(world->objects[carrier].load);
    Mind *mind = &world->objects[load].mind;
    Vector flight = times(pnw_forward(world, carrier), speed);
    mind->flight[0] = flight.x;
    mind->flight[1] = flight.y;
    mind->flight[2] = fabs(speed) * THROW_LIFT;
    mind->flying = mind->falling = true;
    world->objects[load].source = id_at(world, carrier);
    release(world, load);
    return true;
}

void pnw_land(PantinWorld *world, PantinId id)
{
    if (!exists(world, id))
        return;
    Object *object = &world->objects[index_of(id)];
    object->mind.flying = object->mind.falling = false;
    object->source = PANTIN_NOBODY;
    pnw_refresh_flags(world, index_of(id));
    pnw_collide(world, index_of(id), "ground");
}
