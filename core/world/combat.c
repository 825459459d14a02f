// Hit boxes against hurt boxes, and things in flight against whatever they meet.
#include "turn.h"

enum { MAX_BOXES = 32 };

static bool may_hurt(const Body *attacker, const Body *other)
{
    return (other->flags & PANTIN_OBJECT_ATTACKABLE) && realms_meet(attacker->realm, other->realm) &&
           (attacker->team == 0 || attacker->team != other->team);
}

static size_t boxes_of(const PantinWorld *world, uint32_t index, PantinBox boxes[MAX_BOXES])
{
    size_t count = pantin_actor_boxes(actor_at(world, index), world->objects[index].def.character, boxes, MAX_BOXES);
    return count < MAX_BOXES ? count : MAX_BOXES;
}

static bool touches(const PantinTurn *turn, uint32_t index, PantinHit *hit)
{
    const PantinWorld *world = turn->world;
    const Body *body = &world->bodies[index];
    const PantinCharacter *character = world->objects[index].def.character;
    const double *at = body->position;
    double radius = body->shape.radius;
    if (turn->profile->info->perspective == PANTIN_SIDE_VIEW &&
        fabs(at[1] - turn->position.y) > radius + turn->body->shape.radius)
        return false;
    // What has no hurt boxes at all is hurt anywhere in its body, or else in its bounding shape, stood upright.
    Vector half = body->shape.half_width > 0 ? (Vector){body->shape.half_width, body->shape.half_height}
                                             : (Vector){radius, radius};
    PantinBox whole = {at[0] - half.x, at[0] + half.x, at[1], at[2] - half.y, at[2] + half.y + least(half.x, half.y)};
    const PantinBodyInfo *size = character ? pantin_character_body(character) : NULL;
    return pantin_actor_test_hit(actor_at(world, turn->index), turn->character,
                                 character ? actor_at(world, index) : NULL, character,
                                 size && size->width > 0 && size->height > 0 ? NULL : &whole, hit);
}

static void hit_once(PantinTurn *turn, uint32_t index, const PantinHit *hit)
{
    Mind *mind = turn->mind;
    for (uint32_t i = 0; i < mind->struck_count; i++)
        if (mind->struck[i] == index)
            return;
    if (mind->struck_count == MAX_STRUCK) {
        turn->batch->overflowed = true;
        return;
    }
    Entry *entry = pnw_turn_entry(turn);
    if (!entry)
        return;
    mind->struck[mind->struck_count++] = index;
    *entry = (Entry){.kind = ENTRY_HIT, .blow = {turn->id, id_at(turn->world, index), *hit}};
}

static void strike_with(PantinTurn *turn, const PantinBox *box)
{
    const PantinWorld *world = turn->world;
    Vector corner = {most(turn->position.x - box->left, box->right - turn->position.x),
                     most(box->top - turn->body->position[2], turn->body->position[2] - box->bottom)};
    // In any view but the side, height is drawn as depth.
    corner.y += turn->profile->info->perspective == PANTIN_SIDE_VIEW ? 0 : fabs(turn->body->position[2]);
    // Twice as far, for an isometric view halves depth.
    double reach = 2 * (length(corner) + most(world->hurt_reach, 2 * world->grid.largest_radius));
    GridSearch search = pnw_grid_search(&world->grid, turn->body->region, turn->position, reach);
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        PantinId id = id_at(world, index);
        PantinHit hit;
        if (id != turn->id && id != turn->object->load && id != turn->object->source &&
            may_hurt(turn->body, &world->bodies[index]) && touches(turn, index, &hit) && hit.box == box->info)
            hit_once(turn, index, &hit);
    }
}

void pnw_strike(PantinTurn *turn)
{
    // A swing is a series of frames with hit boxes, within one start of an action.
    const PantinActor *actor = actor_at(turn->world, turn->index);
    Mind *mind = turn->mind;
    if (!turn->profile->hits[pantin_actor_action(actor, turn->character)])
        return;
    uint32_t swing = pantin_actor_starts(actor, turn->character);
    if (swing != mind->swing)
        mind->struck_count = 0;
    mind->swing = swing;
    PantinBox boxes[MAX_BOXES];
    size_t count = boxes_of(turn->world, turn->index, boxes);
    bool swinging = false;
    for (size_t i = 0; i < count; i++) {
        if (boxes[i].info->kind == PANTIN_BOX_HIT) {
            swinging = true;
            strike_with(turn, &boxes[i]);
        }
    }
    if (!swinging)
        mind->struck_count = 0;
}

/// Shortens a move in flight to the first wall or victim.
/// @return its id, or PANTIN_NOBODY
static PantinId first_in_flight(const PantinTurn *turn, Vector *move, bool hurts)
{
    const PantinWorld *world = turn->world;
    const Body *body = turn->body;
    PantinId first = PANTIN_NOBODY;
    double first_share = 1;
    GridSearch search =
        pnw_grid_search(&world->grid, body->region, turn->position, 2 * body->shape.radius + length(*move));
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        const Body *other = &world->bodies[index];
        bool wall = (other->flags & PANTIN_OBJECT_FIXED) && obstructs(other, body);
        if (index == turn->index || id_at(world, index) == turn->object->source ||
            !(wall || (hurts && may_hurt(body, other))))
            continue;
        Shape shape = pnw_shape_sum(body->shape, other->shape);
        Vector offset = minus(turn->position, ground(other->position));
        double share = !wall && pnw_gap(shape, offset) < 0 ? 0 : pnw_sweep(shape, 0, offset, *move);
        if (share < first_share) {
            first_share = share;
            first = id_at(world, index);
        }
    }
    *move = times(*move, first_share);
    return first;
}

Vector pnw_fly(PantinTurn *turn)
{
    Mind *mind = turn->mind;
    double seconds = step_seconds(turn->world);
    Vector move = times(ground(mind->flight), seconds);
    PantinId met = is_zero(move) ? PANTIN_NOBODY : first_in_flight(turn, &move, true);
    if (met) {
        mind->flight[0] = mind->flight[1] = 0;
        pnw_turn_report(turn, (PantinReport){.kind = PANTIN_REPORT_CONTACT, .other = met});
        pantin_turn_change(turn,
                           &(PantinChange){PANTIN_CHANGE_DAMAGE, .target = met, .value = turn->object->def.damage});
        if (!mind->falling)
            pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_REMOVE, .target = turn->id});
    }
    if (mind->falling)
        mind->flight[2] -= turn->world->def.gravity * seconds;
    static const PantinLevel flat = {.has_floor = 1};
    double *position = turn->body->position;
    double to[3] = {position[0] + move.x, position[1], position[2] + (mind->falling ? mind->flight[2] * seconds : 0)};
    uint32_t contacts = pantin_level_clip(turn->world->has_level ? level_of(turn->world) : &flat, 0, 0, position, to);
    position[2] = to[2];
    if (contacts & PANTIN_CONTACT_CEILING)
        mind->flight[2] = 0;
    if (contacts & PANTIN_CONTACT_WALL) {
        move.x = to[0] - position[0];
        mind->flight[0] = mind->flight[1] = 0;
        if (!mind->falling)
            pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_REMOVE, .target = turn->id});
    }
    Entry *entry = contacts & PANTIN_CONTACT_GROUND ? pnw_turn_entry(turn) : NULL;
    if (entry)
        *entry = (Entry){.kind = ENTRY_LANDING, .change.target = turn->id};
    return move;
}

void pnw_mind_effect(PantinTurn *turn, Vector move)
{
    if (!is_zero(move) && first_in_flight(turn, &move, false))
        pantin_actor_collide(turn->actor, turn->character, "wall", &turn->context);
    if (pantin_actor_spent(turn->actor, turn->character))
        pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_REMOVE, .target = turn->id});
}
