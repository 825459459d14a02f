// Hit boxes against hurt boxes, and things in flight against whatever they meet.
#include "turn.h"

enum { MAX_BOXES = 32 };

typedef struct {
    double left, right, top, bottom;
} Rectangle;

static bool may_hurt(const Body *attacker, const Body *other)
{
    return (other->flags & PANTIN_OBJECT_ATTACKABLE) && realms_meet(attacker->realm, other->realm) &&
           (attacker->team == 0 || attacker->team != other->team);
}

/// Boxes meet when they overlap as they are drawn.
static Rectangle on_screen(PantinPerspective perspective, const PantinBox *box)
{
    double top_left[2], bottom_right[2];
    pantin_project(perspective, (double[]){box->left, box->y, box->top}, top_left);
    pantin_project(perspective, (double[]){box->right, box->y, box->bottom}, bottom_right);
    return (Rectangle){top_left[0], bottom_right[0], top_left[1], bottom_right[1]};
}

static bool overlap(Rectangle a, Rectangle b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static size_t boxes_of(const PantinWorld *world, uint32_t index, PantinBox boxes[MAX_BOXES])
{
    size_t count = pantin_actor_boxes(actor_at(world, index), world->objects[index].def.character, boxes, MAX_BOXES);
    return count < MAX_BOXES ? count : MAX_BOXES;
}

static bool touches(const PantinTurn *turn, const PantinBox *hit, uint32_t index)
{
    const Body *body = &turn->world->bodies[index];
    const Profile *profile = turn->world->objects[index].profile;
    PantinPerspective perspective = (PantinPerspective)turn->profile->info->perspective;
    const double *at = body->position;
    double radius = body->shape.radius;
    if (perspective == PANTIN_SIDE_VIEW && fabs(at[1] - hit->y) > radius + turn->body->shape.radius)
        return false;
    Rectangle blow = on_screen(perspective, hit);
    if (!profile || profile->hurt_reach == 0) {
        // What has no hurt boxes at all is hurt anywhere in its bounding shape, stood upright.
        Vector half = body->shape.half_width > 0 ? (Vector){body->shape.half_width, body->shape.half_height}
                                                 : (Vector){radius, radius};
        PantinBox whole = {at[0] - half.x, at[0] + half.x, at[1], at[2] - half.y,
                           at[2] + half.y + least(half.x, half.y)};
        return overlap(blow, on_screen(perspective, &whole));
    }
    PantinBox boxes[MAX_BOXES];
    for (size_t i = boxes_of(turn->world, index, boxes); i > 0; i--)
        if (boxes[i - 1].info->kind == PANTIN_BOX_HURT && overlap(blow, on_screen(perspective, &boxes[i - 1])))
            return true;
    return false;
}

static void hit_once(PantinTurn *turn, uint32_t index, double damage)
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
    *entry = (Entry){
        .kind = ENTRY_HIT,
        .change = {PANTIN_CHANGE_DAMAGE, .target = id_at(turn->world, index), .source = turn->id, .value = damage},
    };
}

static void strike_with(PantinTurn *turn, const PantinBox *box)
{
    const PantinWorld *world = turn->world;
    Vector corner = {most(turn->position.x - box->left, box->right - turn->position.x), most(box->top, -box->bottom)};
    // Twice as far, for an isometric view halves depth.
    double reach = 2 * (length(corner) + most(world->hurt_reach, 2 * world->grid.largest_radius));
    GridSearch search = pnw_grid_search(&world->grid, turn->body->region, turn->position, reach);
    for (uint32_t index; pnw_grid_next(&search, &index);) {
        PantinId id = id_at(world, index);
        if (id != turn->id && id != turn->object->load && id != turn->object->source &&
            may_hurt(turn->body, &world->bodies[index]) && touches(turn, box, index))
            hit_once(turn, index, box->info->damage);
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
static PantinId first_in_flight(const PantinTurn *turn, Vector *move)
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
        if (index == turn->index || id_at(world, index) == turn->object->source || !(wall || may_hurt(body, other)))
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
    PantinId met = is_zero(move) ? PANTIN_NOBODY : first_in_flight(turn, &move);
    if (met) {
        mind->flight[0] = mind->flight[1] = 0;
        pnw_turn_report(turn, (PantinReport){.kind = PANTIN_REPORT_CONTACT, .other = met});
        pantin_turn_change(turn,
                           &(PantinChange){PANTIN_CHANGE_DAMAGE, .target = met, .value = turn->object->def.damage});
        if (!mind->falling)
            pantin_turn_change(turn, &(PantinChange){PANTIN_CHANGE_REMOVE, .target = turn->id});
    }
    if (mind->falling) {
        mind->flight[2] -= turn->world->def.gravity * seconds;
        double *position = turn->body->position, from[3] = {0, 0, position[2]};
        position[2] += mind->flight[2] * seconds;
        Entry *entry = pantin_clip_floor(0, from, position) ? pnw_turn_entry(turn) : NULL;
        if (entry)
            *entry = (Entry){.kind = ENTRY_LANDING, .change.target = turn->id};
    }
    return move;
}
