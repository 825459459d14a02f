// Making a world, and telling it about characters.
#include <string.h>

#include "../runtime/bytes.h"
#include "../runtime/maths.h"
#include "objects.h"

enum { MAX_CAPACITY = 1 << 24, MAX_ACTOR_SIZE = 1 << 16, MAX_CHANGES_PER_OBJECT = 1 << 12 };

/// Copies as much of a struct that starts with its own size as both sides know of.
static void copy_sized(void *to, size_t to_size, const void *from, size_t from_size)
{
    uint32_t size = (uint32_t)to_size;
    memcpy(to, from, to_size < from_size ? to_size : from_size);
    if (to_size >= sizeof size)
        memcpy(to, &size, sizeof size);
}

void pantin_world_defaults(PantinWorldDef *def, size_t size)
{
    static const PantinWorldDef defaults = {
        .capacity = 1024,
        .actor_size = 512,
        .changes_per_object = 4,
        .report_capacity = 4096,
        .step = PANTIN_TICKS_PER_SECOND / 60,
        .cell_size = 64,
        .gravity = 600,
    };
    memset(def, 0, size);
    copy_sized(def, size, &defaults, sizeof defaults);
}

void pantin_object_defaults(PantinObjectDef *def, size_t size)
{
    static const PantinObjectDef defaults = {
        .flags = PANTIN_OBJECT_SOLID | PANTIN_OBJECT_ATTACKABLE | PANTIN_OBJECT_BRAIN,
        .direction = PANTIN_UNSET,
        .radius = 8,
        .health = PANTIN_UNSET,
        .bounce = 4,
        .colour = 0xffffff,
    };
    memset(def, 0, size);
    copy_sized(def, size, &defaults, sizeof defaults);
}

/// The world and its arrays are one allocation.
static PantinWorld divide(const PantinWorldDef *def, PnrBlock *block)
{
    PantinWorld world = {.def = *def};
    pnr_take(block, 1, sizeof world);
    world.objects = pnr_take(block, def->capacity, sizeof *world.objects);
    world.bodies = pnr_take(block, def->capacity, sizeof *world.bodies);
    world.next_bodies = pnr_take(block, def->capacity, sizeof *world.bodies);
    world.actors = pnr_take(block, def->capacity, def->actor_size);
    world.next_actors = pnr_take(block, def->capacity, def->actor_size);
    world.found = pnr_take(block, def->capacity, sizeof *world.found);
    world.reports = pnr_take(block, def->report_capacity, sizeof *world.reports);
    world.grid = pnw_grid_new(def->capacity, def->cell_size, block);
    uint32_t batch_count = (def->capacity + BATCH_SIZE - 1) / BATCH_SIZE;
    world.batches = pnr_take(block, batch_count, sizeof *world.batches);
    for (uint32_t i = 0; i < batch_count; i++) {
        Batch batch = {.entries = pnr_take(block, def->changes_per_object, BATCH_SIZE * sizeof(Entry))};
        batch.spare = pnr_take(block, 1, def->actor_size);
        if (world.batches)
            world.batches[i] = batch;
    }
    return world;
}

PantinWorld *pantin_world_new(const PantinWorldDef *given)
{
    PantinWorldDef def;
    pantin_world_defaults(&def, sizeof def);
    if (given)
        copy_sized(&def, sizeof def, given, given->size);
    if (!pnr_within(def.capacity, 1, MAX_CAPACITY) || !pnr_within(def.actor_size, 1, MAX_ACTOR_SIZE) ||
        !pnr_within(def.changes_per_object, 1, MAX_CHANGES_PER_OBJECT) ||
        !pnr_within(def.report_capacity, 1, MAX_CAPACITY) || !pnr_within(def.step, 1, PANTIN_TICKS_PER_SECOND) ||
        !pnr_within(def.cell_size, 0.01, LARGEST_DISTANCE) || !pnr_within(def.gravity, 1, LARGEST_DISTANCE) ||
        !pnr_is_allocator(&def.allocator))
        return NULL;
    def.actor_size = (uint32_t)pnr_aligned(def.actor_size);

    PnrBlock block = {NULL, 0};
    divide(&def, &block);
    if (!pnr_allocate_block(&block, &def.allocator))
        return NULL;
    PantinWorld *world = (PantinWorld *)block.memory;
    *world = divide(&def, &block);
    world->identity = pnr_checksum((const uint8_t *)world, sizeof *world);
    pantin_context_defaults(&world->context, sizeof world->context);
    pnw_grid_begin(&world->grid, 0);
    return world;
}

void pantin_world_free(PantinWorld *world)
{
    if (!world)
        return;
    for (Profile *profile = world->profiles, *next; profile; profile = next) {
        next = profile->next;
        pnw_profile_free(profile, &world->def.allocator);
    }
    for (Definition *definition = world->newest_definition, *older; definition; definition = older) {
        older = definition->older;
        pnr_release(&world->def.allocator, definition);
    }
    pnr_release(&world->def.allocator, world);
}

PantinResult pantin_world_set_active_areas(PantinWorld *world, const PantinArea *areas, uint32_t count)
{
    if (count > PANTIN_MAX_AREAS || (count > 0 && !areas))
        return PANTIN_ERROR_ARGUMENT;
    for (uint32_t i = 0; i < count; i++)
        world->areas[i] = areas[i];
    world->area_count = count;
    return PANTIN_OK;
}

PantinResult pantin_world_set_level(PantinWorld *world, const PantinLevel *level)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    if (level && level->solid_count > 0 && !level->solids)
        return PANTIN_ERROR_ARGUMENT;
    world->level = level ? *level : (PantinLevel){0};
    world->has_level = level != NULL;
    return PANTIN_OK;
}

static PantinResult meet_character(PantinWorld *world, const PantinCharacter *character, PantinError *error)
{
    if (pantin_actor_size(character) > world->def.actor_size)
        return pnr_error(error, PANTIN_ERROR_MEMORY, "the character needs more than the world's actor_size");
    Profile *profile = pnw_find_profile(world, character);
    if (!profile) {
        PantinError fault;
        profile = pnw_profile_new(character, &world->def.allocator, &fault);
        if (!profile)
            return pnr_error(error, (PantinResult)fault.code, "%s", fault.message);
        profile->next = world->profiles;
        world->profiles = profile;
    }
    world->hurt_reach = most(world->hurt_reach, profile->hurt_reach);
    return PANTIN_OK;
}

static bool in_range(const PantinObjectDef *def)
{
    const double sizes[] = {def->radius, def->width, def->height, def->bounce, def->speed, def->damage};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        if (!pnr_within(sizes[i], 0, LARGEST_DISTANCE))
            return false;
    return is_distance(def->position[0]) && is_distance(def->position[1]) && is_distance(def->position[2]) &&
           def->radius > 0 && (def->direction == PANTIN_UNSET || pnr_within(def->direction, 0, 360)) &&
           (def->health == PANTIN_UNSET || (def->health > 0 && is_distance(def->health))) &&
           pnr_within((double)def->lifetime, 0, PANTIN_MAX_DURATION) &&
           pnr_within((double)def->respawn, 0, PANTIN_MAX_DURATION) && def->realm >= PANTIN_EVERY_REALM;
}

/// Brings a definition up to this version's size, checks it and meets its character.
static PantinResult admit(PantinWorld *world, const PantinObjectDef *given, PantinObjectDef *def, PantinError *error)
{
    pantin_object_defaults(def, sizeof *def);
    if (world->in_first_half)
        return pnr_error(error, PANTIN_ERROR_BUSY, "the world is in the middle of a step");
    if (given)
        copy_sized(def, sizeof *def, given, given->size);
    if (!given || !in_range(def))
        return pnr_error(error, PANTIN_ERROR_ARGUMENT, "a setting of the object is out of range");
    return def->character ? meet_character(world, def->character, error) : PANTIN_OK;
}

PantinId pantin_world_add(PantinWorld *world, const PantinObjectDef *given, PantinError *error)
{
    PantinObjectDef def;
    if (admit(world, given, &def, error) != PANTIN_OK)
        return PANTIN_NOBODY;
    PantinId id = pnw_add(world, &def, true);
    if (!id)
        pnr_error(error, PANTIN_ERROR_MEMORY, "the world is full");
    return id;
}

PantinResult pantin_world_define(PantinWorld *world, const char *name, const PantinObjectDef *given, PantinError *error)
{
    if (!name)
        return pnr_error(error, PANTIN_ERROR_ARGUMENT, "a definition needs a name");
    PantinObjectDef def;
    PantinResult result = admit(world, given, &def, error);
    if (result != PANTIN_OK)
        return result;
    Definition *definition = pnr_allocate(&world->def.allocator, sizeof *definition + strlen(name) + 1);
    if (!definition)
        return pnr_error(error, PANTIN_ERROR_MEMORY, "there is no memory for the definition");
    definition->next = world->definitions;
    definition->older = world->newest_definition;
    definition->def = def;
    memcpy(definition->name, name, strlen(name) + 1);
    world->definitions = world->newest_definition = definition;
    return PANTIN_OK;
}

static int32_t find_state(const Brain *brain, const char *name)
{
    for (uint32_t i = 0; i < brain->state_count; i++)
        if (strcmp(brain->states[i].name, name) == 0)
            return (int32_t)i;
    return PANTIN_NONE;
}

/// The brain takes up the state of the same name again, and a directive of the game's goes on.
static void rebind_mind(Object *object, Body *body, const Profile *profile)
{
    Mind *mind = &object->mind;
    if (body->state != PANTIN_NONE)
        body->state = find_state(&profile->brain, object->profile->brain.states[body->state].name);
    mind->triggered = 0;
    mind->settle_into = PANTIN_NONE;
    mind->last_gait = profile->info->travel_action;
    mind->directive.action = profile->info->travel_action;
    mind->directive.active &= mind->directive.given && mind->directive.action != PANTIN_NONE;
    mind->steering.has_leg = false;
    if (!mind->directive.active) {
        mind->directive.points = NULL;
        mind->arrived = body->parked = false;
    }
}

PantinResult pantin_world_rebind(PantinWorld *world, const PantinCharacter *old_character,
                                 const PantinCharacter *character, PantinError *error)
{
    if (!old_character || !character || world->in_first_half)
        return pnr_error(error, PANTIN_ERROR_ARGUMENT, "rebinding needs two characters, between steps");
    Profile *old = pnw_find_profile(world, old_character);
    if (!old || old_character == character)
        return PANTIN_OK;
    PantinResult result = meet_character(world, character, error);
    // The next actors are free between steps, so a failure on the way changes nothing.
    size_t size = world->def.actor_size;
    for (uint32_t i = 0; i < world->count && result == PANTIN_OK; i++)
        if (world->bodies[i].used && world->objects[i].profile == old)
            result = pantin_actor_rebind((PantinActor *)(world->next_actors + i * size), size, character,
                                         actor_at(world, i), old_character);
    if (result != PANTIN_OK)
        return pnw_find_profile(world, character) ? pnr_error(error, result, "%s", pantin_result_text(result)) : result;

    const Profile *profile = pnw_find_profile(world, character);
    for (uint32_t i = 0; i < world->count; i++) {
        Object *object = &world->objects[i];
        if (!world->bodies[i].used || object->profile != old)
            continue;
        memcpy(actor_at(world, i), world->next_actors + i * size, profile->actor_size);
        rebind_mind(object, &world->bodies[i], profile);
        object->profile = profile;
        object->def.character = character;
        pnw_refresh_flags(world, i); // it may have gained or lost a brain
    }
    for (Definition *definition = world->definitions; definition; definition = definition->next)
        if (definition->def.character == old_character)
            definition->def.character = character;
    Profile **link = &world->profiles;
    while (*link != old)
        link = &(*link)->next;
    *link = old->next;
    pnw_profile_free(old, &world->def.allocator);
    world->identity++;
    return PANTIN_OK;
}
