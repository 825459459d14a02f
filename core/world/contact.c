// The last word on every move: solid things never enter each other, and those that meet bounce apart.
#include "objects.h"

#define SKIN 0.001
/// A touch that follows the last within this time is the same contact.
#define CONTACT_MEMORY TICKS_OF_MS(250)

typedef struct {
    double share; ///< of the move that can be made
    bool met;
    uint32_t other;
} Meeting;

static Meeting first_meeting(const PantinWorld *world, uint32_t index, Vector move)
{
    const Body *body = &world->bodies[index];
    Vector from = ground(body->position);
    Meeting meeting = {.share = 1};
    GridSearch search = pnw_grid_search(&world->grid, body->region, from, 2 * body->shape.radius + length(move));
    for (uint32_t i; pnw_grid_next(&search, &i);) {
        const Body *other = &world->bodies[i];
        if (i == index || !obstructs(other, body))
            continue;
        Shape shape = pnw_shape_sum(body->shape, other->shape);
        Vector offset = minus(from, ground(other->position));
        double share = pnw_sweep(shape, SKIN, offset, move);
        if (share < meeting.share || (!meeting.met && pnw_gap(shape, offset) < -SKIN))
            meeting = (Meeting){share, true, i};
    }
    return meeting;
}

/// Notes a touch, and says whether it starts a contact.
static bool is_fresh(Object *object, PantinId other, PantinTicks now)
{
    bool second = object->touches[0].other != other;
    bool fresh = object->touches[second].other != other || now - object->touches[second].at > CONTACT_MEMORY;
    if (second)
        object->touches[1] = object->touches[0];
    object->touches[0].other = other;
    object->touches[0].at = now;
    return fresh;
}

static void feel(PantinWorld *world, uint32_t index, uint32_t other, Vector normal, double depth)
{
    Object *object = &world->objects[index];
    Body *body = &world->bodies[index];
    bool wall = world->bodies[other].flags & PANTIN_OBJECT_FIXED;
    if (body->flags & PANTIN_OBJECT_FIXED)
        return;
    body->tier = PANTIN_TIER_CONTACT;
    double distance = wall ? depth : object->def.bounce + depth / 2;
    if (distance > 0)
        object->mind.push = times(normal, distance);
    if (is_fresh(object, id_at(world, other), world->time)) {
        pnw_report_on(world, index, (PantinReport){.kind = PANTIN_REPORT_CONTACT, .other = id_at(world, other)});
        pnw_collide(world, index, wall ? "wall" : "bump");
    }
}

static void advance(PantinWorld *world, uint32_t index, Vector move)
{
    const double *at = world->bodies[index].position;
    pnw_place(world, index, (double[]){at[0] + move.x, at[1] + move.y, at[2]});
}

void pnw_move(PantinWorld *world, uint32_t index, Vector move)
{
    const Body *body = &world->bodies[index];
    Meeting meeting = body->flags & PANTIN_OBJECT_SOLID ? first_meeting(world, index, move) : (Meeting){.share = 1};
    const Body *other = &world->bodies[meeting.other];
    if (!meeting.met) {
        advance(world, index, move);
        return;
    }
    Shape shape = pnw_shape_sum(body->shape, other->shape);
    double depth = -pnw_gap(shape, minus(ground(body->position), ground(other->position)));
    if (depth <= SKIN && (body->directed || body->parked) && (other->directed || other->parked)) {
        // Both were avoiding, and stepped for the same spot at once: the later holds its step.
        advance(world, index, (Vector){0, 0});
        return;
    }
    advance(world, index, times(move, meeting.share));
    Vector normal = pnw_normal(shape, minus(ground(body->position), ground(other->position)));
    if (other->flags & PANTIN_OBJECT_FIXED) {
        Vector slide = times(right_of(normal), dot(right_of(normal), move) * (1 - meeting.share));
        advance(world, index, times(slide, first_meeting(world, index, slide).share));
    }
    depth = depth > SKIN ? depth + 2 * SKIN : 0;
    feel(world, index, meeting.other, normal, depth);
    feel(world, meeting.other, index, times(normal, -1), depth);
}
