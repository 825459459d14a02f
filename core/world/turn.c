#include "turn.h"

#include <string.h>

#define LOOK_INTERVAL TICKS_OF_MS(100)
#define BOUNCE_SECONDS 0.05

Entry *pnw_turn_entry(PantinTurn *turn)
{
    Batch *batch = turn->batch;
    if (batch->count < turn->world->def.changes_per_object * BATCH_SIZE)
        return &batch->entries[batch->count++];
    batch->overflowed = true;
    return NULL;
}

PantinResult pantin_turn_change(PantinTurn *turn, const PantinChange *change)
{
    if (!change || !pnw_change_is_valid(change))
        return PANTIN_ERROR_ARGUMENT;
    Entry *entry = pnw_turn_entry(turn);
    if (!entry)
        return PANTIN_ERROR_MEMORY;
    *entry = (Entry){.kind = ENTRY_CHANGE, .change = *change};
    entry->change.source = turn->id;
    return PANTIN_OK;
}

static void add_report(PantinTurn *turn, PantinReport report)
{
    Entry *entry = pnw_turn_entry(turn);
    if (entry)
        *entry = (Entry){.kind = ENTRY_REPORT, .report = report};
}

void pnw_turn_report(PantinTurn *turn, PantinReport report)
{
    report.tick = turn->world->time;
    report.object = turn->id;
    memcpy(report.position, turn->body->position, sizeof report.position);
    add_report(turn, report);
}

static void on_event(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    if (event->kind != PANTIN_EVENT_NAMED)
        return;
    PantinTurn *turn = context->user;
    PantinTicks since = event->tick - pantin_actor_time(actor_at(turn->world, turn->index), turn->character);
    add_report(turn, pnw_event_report(turn->id, turn->world->time + since, event));
    pnw_on_event(turn->object, turn->body->state, WHEN_EVENT, event->name);
    if (event->info->spawn) {
        PantinChange spawn = pnw_event_spawn(turn->id, actor, turn->character, event);
        pantin_turn_change(turn, &spawn);
    }
}

static void clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    PantinTurn *turn = context->user;
    Vector wanted = ground(to);
    pnw_clip(turn->world, context, actor, from, to);
    if (turn->body->directed && !is_zero(minus(wanted, ground(to))))
        turn->mind->steering.blocked = true;
}

/// Whether a time comes in this step; if so, forgets it.
static bool is_due(const PantinTurn *turn, PantinTicks *at)
{
    bool due = *at != 0 && *at <= turn->world->time + turn->world->def.step;
    if (due)
        *at = 0;
    return due;
}

static void keep_time(PantinTurn *turn)
{
    Mind *mind = turn->mind;
    if (is_due(turn, &mind->timer_at))
        pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_SIGNAL, .target = turn->id, .name = mind->timer_name});
    if (is_due(turn, &mind->respawn_at))
        pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_RESPAWN, .target = turn->id});
    if (is_due(turn, &mind->remove_at))
        pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_REMOVE, .target = turn->id});
}

/// Plays the actor on by one step, in `action` if it may.
/// @return its root motion
static Vector play(PantinTurn *turn, int32_t action)
{
    if (action != PANTIN_NONE)
        pnw_change_action(turn, action);
    pantin_actor_update(turn->actor, turn->character, turn->world->def.step, &turn->context);
    pantin_actor_position(turn->actor, turn->character, turn->body->position);
    return minus(ground(turn->body->position), turn->position);
}

/// Tries a step of the travel action. If it leads into something, takes it back and stands instead.
static Vector walk(PantinTurn *turn, int32_t action, Passage *passage)
{
    uint32_t entry_count = turn->batch->count;
    uint64_t triggered = turn->mind->triggered;
    memcpy(turn->batch->spare, turn->actor, turn->profile->actor_size);
    Vector move = pnw_mind_goal(turn, play(turn, action));
    *passage = pnw_passage(turn, move);
    if (*passage != WAY_SHUT)
        return move;
    turn->batch->count = entry_count;
    turn->mind->triggered = triggered;
    memcpy(turn->actor, turn->batch->spare, turn->profile->actor_size);
    turn->body->velocity = (Vector){0, 0};
    pnw_note_blocked(turn->mind, turn->world->time);
    return play(turn, REST_ACTION);
}

static Vector take_push(PantinTurn *turn)
{
    Vector *push = &turn->mind->push;
    Vector part = length(*push) < 0.1 ? *push : times(*push, least(1, step_seconds(turn->world) / BOUNCE_SECONDS));
    *push = minus(*push, part);
    const PantinBodyInfo *body = turn->character ? pantin_character_body(turn->character) : NULL;
    const double *from = turn->body->position;
    double to[3] = {from[0] + part.x, from[1] + part.y, from[2]};
    if (pantin_level_clip(level_of(turn->world), body ? body->width : 0, body ? body->height : 0, from, to))
        part.x = to[0] - from[0];
    return part;
}

/// Makes a move that nothing can contest, and leaves any other for the second half.
static void offer_move(PantinTurn *turn, Vector move, Passage passage)
{
    double *position = turn->body->position;
    Vector played = ground(position);
    uint64_t bit = (uint64_t)1 << turn->index % BATCH_SIZE;
    if (passage != WAY_OPEN)
        turn->batch->crowded |= bit;
    if (turn->batch->crowded & bit) {
        turn->mind->move = move;
        position[0] = turn->position.x;
        position[1] = turn->position.y;
        return;
    }
    if (!is_zero(move))
        turn->batch->longest_move = most(turn->batch->longest_move, length(move));
    if (is_zero(minus(move, minus(played, turn->position))) && !turn->mind->flying)
        return;
    position[0] = turn->position.x + move.x;
    position[1] = turn->position.y + move.y;
    if (turn->actor)
        pantin_actor_set_position(turn->actor, turn->character, position[0], position[1], position[2]);
}

/// Looks, thinks and steers.
/// @return the action to be in, or PANTIN_NONE
static int32_t decide(PantinTurn *turn)
{
    const PantinWorldDef *def = &turn->world->def;
    Body *body = turn->body;
    bool free = !turn->object->carrier && !turn->mind->flying;
    if (turn->looks && free && !(body->flags & PANTIN_OBJECT_FIXED))
        pnw_look_around(turn);
    bool thinks = body->flags & PANTIN_OBJECT_THINKS;
    if (body->flags & PANTIN_OBJECT_BRAIN) {
        pnw_run_brain(turn);
        thinks |= turn->profile->brain.states[body->state].conduct == DOES_CUSTOM;
    }
    if (thinks && def->think)
        def->think(turn->world, turn->id, turn, def->user);
    if (!turn->actor)
        return PANTIN_NONE;
    pnw_strike(turn);
    return free ? pnw_serve_directive(turn) : PANTIN_NONE;
}

static void take_turn(PantinTurn *turn)
{
    Body *body = turn->body;
    keep_time(turn);
    body->velocity = (Vector){0, 0};
    if (body->life == PANTIN_AWAY)
        return;
    int32_t action = body->life == PANTIN_ALIVE ? decide(turn) : PANTIN_NONE;

    Vector move = {0, 0};
    Passage passage = WAY_OPEN;
    bool walks = turn->actor && !is_zero(body->velocity);
    if (walks)
        move = walk(turn, action, &passage);
    else if (turn->actor)
        move = pnw_mind_goal(turn, play(turn, action));
    if (turn->mind->flying)
        move = plus(move, pnw_fly(turn));
    if (turn->object->is_effect)
        pnw_mind_effect(turn, move);
    // The world moves what is carried or thrown, so its own body gathers no speed.
    if (turn->actor && (turn->mind->flying || turn->object->carrier))
        pantin_actor_set_velocity(turn->actor, turn->character, 0, 0, 0);
    bool pushed = !is_zero(turn->mind->push);
    if (pushed)
        move = plus(move, take_push(turn));
    if (!walks || pushed || passage == WAY_SHUT)
        passage = pnw_passage(turn, move);
    if (turn->object->carrier)
        turn->batch->carried |= (uint64_t)1 << turn->index % BATCH_SIZE;
    offer_move(turn, move, passage);
}

void pnw_take_turns(PantinWorld *world, uint32_t batch_index)
{
    // A copy, so that threads do not write next to each other.
    Batch batch = {.entries = world->batches[batch_index].entries, .spare = world->batches[batch_index].spare};
    PantinTurn turn = {.world = world, .batch = &batch};
    pantin_context_defaults(&turn.context, sizeof turn.context);
    turn.context.listener = on_event;
    turn.context.clip = world->def.clip ? clip : NULL;
    turn.context.user = &turn;
    turn.context.level = level_of(world);
    uint32_t period = world->def.step < LOOK_INTERVAL ? (uint32_t)(LOOK_INTERVAL / world->def.step) : 1;
    uint32_t phase = (uint32_t)(world->steps % period);

    for (uint32_t i = batch_index * BATCH_SIZE; i < (batch_index + 1) * BATCH_SIZE && i < world->count; i++) {
        turn.body = &world->next_bodies[i];
        *turn.body = world->bodies[i];
        if (!turn.body->used)
            continue;
        turn.index = turn.context.actor = i;
        turn.id = id_at(world, i);
        turn.object = &world->objects[i];
        turn.mind = &turn.object->mind;
        turn.position = ground(turn.body->position);
        turn.looks = i % period == phase || world->steps == 0;
        turn.profile = turn.object->profile;
        turn.character = turn.profile ? turn.profile->character : NULL;
        turn.actor = turn.profile ? (PantinActor *)(world->next_actors + (size_t)i * world->def.actor_size) : NULL;
        if (turn.actor)
            memcpy(turn.actor, actor_at(world, i), turn.profile->actor_size);
        take_turn(&turn);
    }
    world->batches[batch_index] = batch;
}
