// The life of an object, from being added to being removed.
#include "objects.h"

enum { USUAL_HEALTH = 100 };

Profile *pnw_find_profile(const PantinWorld *world, const PantinCharacter *character)
{
    Profile *profile = world->profiles;
    while (profile && profile->character != character)
        profile = profile->next;
    return profile;
}

void pnw_refresh_flags(PantinWorld *world, uint32_t index)
{
    const Object *object = &world->objects[index];
    Body *body = &world->bodies[index];
    body->flags = body->life == PANTIN_ALIVE ? object->def.flags : 0;
    body->stature = object->profile && object->profile->stature > 0 ? object->profile->stature : 2 * body->shape.radius;
    if (object->carrier || object->mind.flying)
        body->flags &= ~(uint32_t)(PANTIN_OBJECT_SOLID | PANTIN_OBJECT_BRAIN | PANTIN_OBJECT_PORTABLE);
    if (!object->profile || object->profile->brain.state_count == 0)
        body->flags &= ~(uint32_t)PANTIN_OBJECT_BRAIN;
}

void pnw_place(PantinWorld *world, uint32_t index, const double position[3])
{
    const PantinCharacter *character = world->objects[index].def.character;
    for (int axis = 0; axis < 3; axis++)
        world->bodies[index].position[axis] = position[axis];
    if (character)
        pantin_actor_set_position(actor_at(world, index), character, position[0], position[1], position[2]);
    pnw_grid_moved(&world->grid, index, ground(position));
}

/// Gives an object the body and the mind that its definition says it starts with.
static void begin(PantinWorld *world, uint32_t index)
{
    Object *object = &world->objects[index];
    const PantinObjectDef *def = &object->def;
    Body *body = &world->bodies[index];
    *body = (Body){
        .shape = {def->radius},
        .region = def->region,
        .realm = def->realm,
        .team = def->team,
        .used = true,
        .tier = PANTIN_TIER_WATCHING,
        .state = PANTIN_NONE,
    };
    if (def->width > 0 && def->height > 0)
        body->shape = (Shape){length((Vector){def->width, def->height}) / 2, def->width / 2, def->height / 2};
    Vector flight = times(pnw_along(most(def->direction, 0)), def->speed);
    object->health = def->health;
    object->mind = (Mind){
        .random = world->def.seed ^ id_at(world, index) * 0x9e3779b97f4a7c15U,
        .settle_into = PANTIN_NONE,
        .last_gait = PANTIN_NONE,
        .remove_at = def->lifetime > 0 ? world->time + def->lifetime : 0,
        .flight = {flight.x, flight.y},
        .flying = def->speed > 0,
    };
    pnw_refresh_flags(world, index);
    pnw_grid_add(&world->grid, (GridEntry){ground(def->position), body->shape.radius, def->region, index});
    pnw_place(world, index, def->position);
    if (def->character && def->direction != PANTIN_UNSET)
        pantin_actor_set_heading(actor_at(world, index), def->character, def->direction);
}

PantinId pnw_add(PantinWorld *world, const PantinObjectDef *def, bool reports_events)
{
    if (!world->first_free && world->count == world->def.capacity) {
        world->overflow |= PANTIN_OVERFLOW_OBJECTS;
        return PANTIN_NOBODY;
    }
    uint32_t index = world->first_free ? world->first_free - 1 : world->count++;
    Object *object = &world->objects[index];
    world->first_free = object->next_free;
    *object = (Object){.generation = object->generation % UINT32_MAX + 1, .def = *def};
    if (def->character) {
        object->profile = pnw_find_profile(world, def->character);
        pantin_actor_init(actor_at(world, index), world->def.actor_size, def->character, NULL);
        pantin_actor_set_region(actor_at(world, index), def->character, def->region);
    }
    if (def->health == PANTIN_UNSET)
        object->def.health =
            object->profile && object->profile->brain.health > 0 ? object->profile->brain.health : USUAL_HEALTH;
    begin(world, index);
    // Its first frame is entered again, now that its events have a place.
    if (def->character && reports_events && pantin_character_frame(def->character, REST_ACTION, 0)->events.count > 0)
        pantin_actor_play(actor_at(world, index), def->character, REST_ACTION, pnw_context(world, index));
    return id_at(world, index);
}

void pnw_revive(PantinWorld *world, uint32_t index)
{
    Object *object = &world->objects[index];
    Directive directive = object->mind.directive;
    begin(world, index);
    directive.next = 0;
    if (directive.given && directive.active)
        pnw_direct(&object->mind, directive);
    const PantinCharacter *character = object->def.character;
    if (character)
        pantin_actor_seek(actor_at(world, index), character, REST_ACTION, 0, PANTIN_NONE);
    for (int32_t i = 0; character && pantin_character_variable(character, i); i++)
        pantin_actor_set_variable(actor_at(world, index), character, i, pantin_character_variable(character, i)->value);
    pnw_report_on(world, index, (PantinReport){.kind = PANTIN_REPORT_RESPAWNED});
}

void pnw_remove(PantinWorld *world, uint32_t index)
{
    pnw_report_on(world, index, (PantinReport){.kind = PANTIN_REPORT_REMOVED});
    world->bodies[index] = (Body){.life = PANTIN_AWAY};
    world->objects[index].next_free = world->first_free;
    world->first_free = index + 1;
}

void pnw_collide(PantinWorld *world, uint32_t index, const char *kind)
{
    const PantinCharacter *character = world->objects[index].def.character;
    if (character)
        pantin_actor_collide(actor_at(world, index), character, kind, pnw_context(world, index));
}

Vector pnw_forward(const PantinWorld *world, uint32_t index)
{
    const PantinObjectDef *def = &world->objects[index].def;
    return pnw_along(def->character ? pantin_actor_direction(actor_at(world, index), def->character)
                                    : most(def->direction, 0));
}
