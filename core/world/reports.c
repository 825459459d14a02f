// What the world tells the game, and how it hears its actors.
#include "objects.h"

void pnw_report(PantinWorld *world, const PantinReport *report)
{
    if (world->report_count == world->def.report_capacity)
        world->overflow |= PANTIN_OVERFLOW_REPORTS;
    else
        world->reports[(world->first_report + world->report_count++) % world->def.report_capacity] = *report;
}

void pnw_report_on(PantinWorld *world, uint32_t index, PantinReport report)
{
    report.tick = world->time;
    report.object = id_at(world, index);
    for (int axis = 0; axis < 3; axis++)
        report.position[axis] = world->bodies[index].position[axis];
    pnw_report(world, &report);
}

size_t pantin_world_take_reports(PantinWorld *world, PantinReport *reports, size_t capacity)
{
    size_t count = 0;
    for (; count < capacity && world->report_count > 0; world->report_count--) {
        reports[count++] = world->reports[world->first_report];
        world->first_report = (world->first_report + 1) % world->def.report_capacity;
    }
    return count;
}

PantinReport pnw_event_report(PantinId id, PantinTicks tick, const PantinEvent *event)
{
    return (PantinReport){
        .kind = PANTIN_REPORT_EVENT,
        .tick = tick,
        .object = id,
        .position = {event->anchor[0], event->anchor[1], event->anchor[2]},
        .value = event->info->number,
        .name = event->name,
        .info = event->info,
    };
}

PantinChange pnw_event_spawn(PantinId id, const PantinActor *actor, const PantinCharacter *character,
                             const PantinEvent *event)
{
    return (PantinChange){
        .kind = PANTIN_CHANGE_ADD,
        .code = pantin_event_effect(character, event),
        .source = id,
        .vector = {event->anchor[0], event->anchor[1], event->anchor[2]},
        .value = pantin_actor_direction(actor, character),
        .name = event->info->spawn,
    };
}

void pnw_clip(const PantinWorld *world, PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    const char *kind = world->def.clip(id_at(world, context->actor), from, to, world->def.user);
    if (kind)
        pantin_actor_collide(actor, world->objects[context->actor].def.character, kind, context);
}

static void clip_now(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    pnw_clip(context->user, context, actor, from, to);
}

static void on_event_now(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    if (event->kind != PANTIN_EVENT_NAMED)
        return;
    PantinWorld *world = context->user;
    Object *object = &world->objects[event->actor];
    PantinReport report = pnw_event_report(id_at(world, event->actor), world->time, event);
    pnw_report(world, &report);
    pnw_on_event(object, world->bodies[event->actor].state, WHEN_EVENT, event->name);
    if (event->info->spawn) {
        PantinChange spawn = pnw_event_spawn(report.object, actor, object->def.character, event);
        if (pnw_change_is_valid(&spawn))
            pnw_apply(world, &spawn);
    }
}

PantinContext *pnw_context(PantinWorld *world, uint32_t index)
{
    world->context.actor = index;
    world->context.listener = on_event_now;
    world->context.clip = world->def.clip ? clip_now : NULL;
    world->context.user = world;
    world->context.level = level_of(world);
    return &world->context;
}

PantinActor *pantin_world_control(PantinWorld *world, PantinId id, PantinContext **context)
{
    if (world->in_first_half || !exists(world, id) || !world->objects[index_of(id)].profile)
        return NULL;
    if (context)
        *context = pnw_context(world, index_of(id));
    return actor_at(world, index_of(id));
}
