// Applies changes, one at a time.
#include <string.h>

#include "objects.h"

enum { EFFECT_RADIUS = 2 };

bool pnw_change_is_valid(const PantinChange *change)
{
    const double numbers[] = {change->centre[0], change->centre[1], change->radius, change->vector[0],
                              change->vector[1], change->vector[2], change->value};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (!is_distance(numbers[i]))
            return false;
    const uint32_t named = 1 << PANTIN_CHANGE_PLAY | 1 << PANTIN_CHANGE_REQUEST | 1 << PANTIN_CHANGE_START |
                           1 << PANTIN_CHANGE_TIMER | 1 << PANTIN_CHANGE_SIGNAL | 1 << PANTIN_CHANGE_ADD;
    return change->kind >= 0 && change->kind <= PANTIN_CHANGE_GAME && (change->name || !(named >> change->kind & 1)) &&
           change->ticks >= 0 && change->ticks <= PANTIN_MAX_DURATION;
}

/// Ends whatever carrying it has a part in.
static void let_go(PantinWorld *world, uint32_t index)
{
    pnw_drop(world, index, 0);
    if (world->objects[index].carrier)
        pnw_drop(world, index_of(world->objects[index].carrier), 0);
}

static void set_life(PantinWorld *world, uint32_t index, PantinLife life, PantinTicks respawn)
{
    let_go(world, index);
    Body *body = &world->bodies[index];
    body->life = (uint8_t)life;
    body->directed = body->parked = body->pressing = false;
    world->objects[index].mind.respawn_at = respawn > 0 ? world->time + respawn : 0;
    pnw_refresh_flags(world, index);
}

static void die(PantinWorld *world, uint32_t index, PantinId killer)
{
    world->objects[index].health = 0;
    set_life(world, index, PANTIN_DEAD, world->objects[index].def.respawn);
    pnw_report_on(world, index, (PantinReport){.kind = PANTIN_REPORT_DIED, .other = killer});
    pnw_collide(world, index, "death");
}

static bool damage(PantinWorld *world, uint32_t index, const PantinChange *change)
{
    Object *object = &world->objects[index];
    if (!(world->bodies[index].flags & PANTIN_OBJECT_ATTACKABLE))
        return false;
    object->health = least(object->health - change->value, object->def.health);
    pnw_report_on(world, index,
                  (PantinReport){.kind = PANTIN_REPORT_DAMAGE, .other = change->source, .value = change->value});
    if (change->value >= 0)
        pnw_collide(world, index, "hit");
    if (object->health <= 0)
        die(world, index, change->source);
    return true;
}

void pnw_apply_blow(PantinWorld *world, const Blow *blow)
{
    uint32_t index = index_of(blow->target), attacker = index_of(blow->source);
    if (!exists(world, blow->target) || !(world->bodies[index].flags & PANTIN_OBJECT_ATTACKABLE))
        return;
    const PantinHit *hit = &blow->hit;
    Object *object = &world->objects[index];
    bool is_there = exists(world, blow->source);
    // An effect's blow is its owner's.
    PantinReport report = {.code = hit->index + 1, .value = hit->damage};
    report.other = is_there && world->objects[attacker].is_effect ? world->objects[attacker].source : blow->source;
    object->health = least(object->health - hit->damage, object->def.health);
    report.kind = PANTIN_REPORT_BLOCKED;
    if (hit->blocked)
        pnw_report_on(world, index, report);
    report.kind = PANTIN_REPORT_DAMAGE;
    if (!hit->blocked || hit->damage > 0)
        pnw_report_on(world, index, report);
    if (object->def.character)
        pantin_actor_take_hit(actor_at(world, index), object->def.character, hit, pnw_context(world, index));
    if (object->health <= 0)
        die(world, index, report.other);
    if (is_there)
        pantin_actor_deal_hit(actor_at(world, attacker), world->objects[attacker].def.character, hit,
                              pnw_context(world, attacker));
}

static bool command_actor(PantinWorld *world, uint32_t index, const PantinChange *change)
{
    const PantinCharacter *character = world->objects[index].def.character;
    if (!character)
        return false;
    PantinActor *actor = actor_at(world, index);
    PantinContext *context = pnw_context(world, index);
    switch (change->kind) {
    case PANTIN_CHANGE_PLAY:
        return pantin_actor_play(actor, character, pantin_find_action(character, change->name), context) >= 0;
    case PANTIN_CHANGE_START:
        return pantin_actor_start(actor, character, pantin_find_activity(character, change->name), context) >= 0;
    case PANTIN_CHANGE_REQUEST:
        return pantin_actor_request(actor, character, change->name, context) >= 0;
    default:
        return pantin_actor_steer(actor, character, change->value, context) >= 0;
    }
}

static bool change_living(PantinWorld *world, uint32_t index, const PantinChange *change)
{
    Object *object = &world->objects[index];
    switch (change->kind) {
    case PANTIN_CHANGE_GO_TO:
        return pnw_give_directive(world, index, ground(change->vector), NULL, 1, false);
    case PANTIN_CHANGE_DAMAGE:
        return damage(world, index, change);
    case PANTIN_CHANGE_DIE:
        die(world, index, change->source);
        return true;
    case PANTIN_CHANGE_SIGNAL:
        pnw_on_event(object, world->bodies[index].state, WHEN_SIGNAL, change->name);
        pnw_report_on(world, index,
                      (PantinReport){.kind = PANTIN_REPORT_SIGNAL, .other = change->source, .name = change->name});
        return true;
    case PANTIN_CHANGE_PICK_UP:
        return pnw_pick_up(world, id_at(world, index), change->other, change->name);
    case PANTIN_CHANGE_BE_PICKED_UP:
        return pnw_pick_up(world, change->other, id_at(world, index), change->name);
    case PANTIN_CHANGE_PUT_DOWN:
        return pnw_put_down(world, index);
    case PANTIN_CHANGE_DROP:
        return pnw_drop(world, index, change->value);
    default:
        return command_actor(world, index, change);
    }
}

/// The source's definition, or NULL. One that has just been removed, such as a bomb, still has it.
static const PantinObjectDef *source_of(const PantinWorld *world, const PantinChange *change)
{
    uint32_t index = index_of(change->source);
    return index < world->count && id_at(world, index) == change->source ? &world->objects[index].def : NULL;
}

static bool may_reach(const PantinWorld *world, const PantinChange *change, uint32_t index)
{
    const PantinObjectDef *source = source_of(world, change);
    return change->kind == PANTIN_CHANGE_SIGNAL || change->kind == PANTIN_CHANGE_START ||
           change->kind == PANTIN_CHANGE_GO_TO || !source || realms_meet(source->realm, world->bodies[index].realm);
}

static bool change_object(PantinWorld *world, PantinId id, const PantinChange *change)
{
    uint32_t index = index_of(id);
    if (!exists(world, id) || !may_reach(world, change, index))
        return false;
    Mind *mind = &world->objects[index].mind;
    const double *at = world->bodies[index].position;
    switch (change->kind) {
    case PANTIN_CHANGE_MOVE_TO:
        pnw_place(world, index, change->vector);
        return true;
    case PANTIN_CHANGE_MOVE_BY:
        pnw_place(world, index, (double[]){at[0], at[1], at[2] + change->vector[2]});
        pnw_move(world, index, ground(change->vector));
        return true;
    case PANTIN_CHANGE_RESPAWN:
        set_life(world, index, PANTIN_AWAY, change->ticks);
        if (change->ticks == 0)
            pnw_revive(world, index);
        return true;
    case PANTIN_CHANGE_TIMER:
        mind->timer_at = world->time + (change->ticks > 0 ? change->ticks : 1);
        mind->timer_name = change->name;
        return true;
    case PANTIN_CHANGE_REMOVE:
        let_go(world, index);
        pnw_remove(world, index);
        return true;
    default:
        return world->bodies[index].life == PANTIN_ALIVE && change_living(world, index, change);
    }
}

static bool change_area(PantinWorld *world, const PantinChange *change)
{
    const PantinObjectDef *source = source_of(world, change);
    if (change->source && !source)
        return false;
    size_t count = pantin_world_find(world, source ? source->region : change->code, change->centre[0],
                                     change->centre[1], change->radius, world->found, world->def.capacity);
    bool any = false;
    for (size_t i = 0; i < count; i++)
        if (world->found[i] != change->source)
            any |= change_object(world, world->found[i], change);
    return any;
}

/// An event's change has the effect's action as its `code`.
static bool add_effect(PantinWorld *world, const PantinChange *change)
{
    const Object *parent = exists(world, change->source) ? &world->objects[index_of(change->source)] : NULL;
    const PantinCharacter *character = parent ? parent->def.character : NULL;
    if (!character || change->code <= 0 || change->code != pantin_find_action(character, change->name))
        return false;
    PantinObjectDef def;
    pantin_object_defaults(&def, sizeof def);
    def.flags = 0;
    def.character = character;
    def.radius = EFFECT_RADIUS;
    def.realm = parent->def.realm;
    def.region = parent->def.region;
    def.team = parent->def.team;
    memcpy(def.position, change->vector, sizeof def.position);
    PantinId id = pnw_add(world, &def, false), owner = parent->is_effect ? parent->source : change->source;
    if (!id)
        return false;
    world->objects[index_of(id)].source = owner;
    world->objects[index_of(id)].is_effect = true;
    pnw_report_on(world, index_of(id),
                  (PantinReport){.kind = PANTIN_REPORT_ADDED, .other = owner, .name = change->name});
    // Effects that spawn each other in their first frames must not do so without end.
    uint32_t caller = world->context.actor;
    PantinContext *context = parent->is_effect && world->context.reserved ? NULL : pnw_context(world, index_of(id));
    pantin_actor_spawn(actor_at(world, index_of(id)), world->def.actor_size, character,
                       actor_at(world, index_of(change->source)), change->code, change->vector, context);
    world->context.actor = caller;
    return true;
}

static bool add(PantinWorld *world, const PantinChange *change)
{
    const Definition *definition = world->definitions;
    while (definition && strcmp(definition->name, change->name) != 0)
        definition = definition->next;
    if (!definition)
        return add_effect(world, change);
    PantinObjectDef def = definition->def;
    memcpy(def.position, change->vector, sizeof def.position);
    def.direction = change->value - 360 * floor(change->value / 360);
    const PantinObjectDef *source = source_of(world, change);
    if (source) {
        def.realm = source->realm;
        def.region = source->region;
        def.team = source->team;
    }
    PantinId id = pnw_add(world, &def, false);
    if (!id)
        return false;
    world->objects[index_of(id)].source = change->source;
    pnw_report_on(world, index_of(id),
                  (PantinReport){.kind = PANTIN_REPORT_ADDED, .other = change->source, .name = definition->name});
    return true;
}

bool pnw_apply(PantinWorld *world, const PantinChange *change)
{
    if (change->kind == PANTIN_CHANGE_ADD)
        return add(world, change);
    if (change->kind != PANTIN_CHANGE_GAME)
        return change->radius > 0 ? change_area(world, change) : change_object(world, change->target, change);
    if (change->target && !exists(world, change->target))
        return false;
    pnw_report(world, &(PantinReport){
                          .kind = PANTIN_REPORT_GAME,
                          .code = change->code,
                          .tick = world->time,
                          .object = change->target,
                          .other = change->source,
                          .position = {change->vector[0], change->vector[1], change->vector[2]},
                          .value = change->value,
                          .name = change->name,
                          .colour = change->colour,
                      });
    return true;
}

PantinResult pantin_world_apply(PantinWorld *world, const PantinChange *change)
{
    if (world->in_first_half)
        return PANTIN_ERROR_BUSY;
    if (!change || !pnw_change_is_valid(change))
        return PANTIN_ERROR_ARGUMENT;
    return pnw_apply(world, change) ? PANTIN_OK : PANTIN_REFUSED;
}
