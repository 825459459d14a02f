// The draw list, and the pose's anchors and boxes in the world.
#include "state.h"

/// How the doll's properties carry picture space: scaled, turned, then shifted.
typedef struct {
    PnrTurn turn; ///< with the scale in it
    double shift[2];
} Transform;

static Transform doll_transform(const PantinActor *actor, const PantinCharacter *character)
{
    if (!(actor->flags & PNR_STYLED))
        return (Transform){{1, 0}, {0, 0}};
    PnrTurn turn = pnr_turn(pantin_actor_property(actor, character, PANTIN_PROPERTY_ROTATION));
    double scale = pantin_actor_property(actor, character, PANTIN_PROPERTY_SCALE);
    return (Transform){{turn.cos * scale, turn.sin * scale},
                       {pantin_actor_property(actor, character, PANTIN_PROPERTY_X),
                        pantin_actor_property(actor, character, PANTIN_PROPERTY_Y)}};
}

static void transform_point(const Transform *transform, double point[2])
{
    pnr_rotate(transform->turn, point);
    point[0] += transform->shift[0];
    point[1] += transform->shift[1];
}

static void turn_vector(PnrTurn turn, float *x, float *y)
{
    double vector[2] = {*x, *y};
    pnr_rotate(turn, vector);
    *x = (float)vector[0];
    *y = (float)vector[1];
}

static uint8_t multiply(unsigned a, unsigned b)
{
    return (uint8_t)((a * b + 127) / 255);
}

static uint8_t fade(uint8_t channel, double factor)
{
    return (uint8_t)pnr_clamp(channel * factor + 0.5, 0, 255);
}

/// Serves any actor and any capacity.
static size_t draw_in_full(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads,
                           size_t capacity)
{
    const PnrPose *pose = pnr_pose(character, actor->frame, actor->facing);
    double position[3], screen[2];
    pantin_actor_position(actor, character, position);
    pantin_project(character->head.info.perspective, position, screen);
    Transform transform = doll_transform(actor, character);
    double red = pantin_actor_property(actor, character, PANTIN_PROPERTY_RED),
           green = pantin_actor_property(actor, character, PANTIN_PROPERTY_GREEN),
           blue = pantin_actor_property(actor, character, PANTIN_PROPERTY_BLUE),
           alpha = pantin_actor_property(actor, character, PANTIN_PROPERTY_ALPHA);
    size_t count = 0;
    for (int32_t i = 0; i < character->head.info.layer_count; i++) {
        PnrPlace place = character->orders[pose->order + i];
        PnrWorn worn = actor->worn[place.layer];
        int32_t cel = character->slots[pose->row + place.first_slot + (worn >> 24)];
        if (cel == PANTIN_NONE || count++ >= capacity)
            continue;
        PantinQuad quad = character->cels[cel];
        if (actor->flags & PNR_STYLED) {
            turn_vector(transform.turn, &quad.x, &quad.y);
            turn_vector(transform.turn, &quad.ux, &quad.uy);
            turn_vector(transform.turn, &quad.vx, &quad.vy);
        }
        quad.x += (float)(screen[0] + transform.shift[0]);
        quad.y += (float)(screen[1] + transform.shift[1]);
        quad.red = fade(multiply(quad.red, worn & 0xff), red);
        quad.green = fade(multiply(quad.green, worn >> 8 & 0xff), green);
        quad.blue = fade(multiply(quad.blue, worn >> 16 & 0xff), blue);
        quad.alpha = fade(quad.alpha, alpha);
        quads[count - 1] = quad;
    }
    return count;
}

size_t pantin_actors_draw(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                          const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const PantinActor *actor = (const PantinActor *)((const char *)actors + (order ? order[i] : i) * stride);
        size_t room = total < capacity ? capacity - total : 0;
        total += draw_in_full(actor, character, room > 0 ? quads + total : NULL, room);
    }
    return total;
}

size_t pantin_actor_draw(const PantinActor *actor, const PantinCharacter *character, PantinQuad *quads, size_t capacity)
{
    return pantin_actors_draw(actor, 0, 1, NULL, character, quads, capacity);
}

bool pnr_locate_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name, double position[3])
{
    const PantinAnchorInfo *anchor = pnr_find_anchor(character, pnr_pose(character, actor->frame, actor->facing), name);
    if (!anchor)
        return false;
    Transform transform = doll_transform(actor, character);
    double point[2] = {anchor->x, anchor->y};
    transform_point(&transform, point);
    position[0] += point[0];
    position[2] -= point[1];
    return true;
}

bool pantin_actor_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name,
                         double position[3])
{
    pantin_actor_position(actor, character, position);
    return name && pnr_locate_anchor(actor, character, name, position);
}

static PantinBox locate_box(const PantinBoxInfo *info, const Transform *transform, const double position[3])
{
    PantinBox box = {
        .left = HUGE_VAL, .right = -HUGE_VAL, .y = position[1], .bottom = HUGE_VAL, .top = -HUGE_VAL, .info = info};
    for (int corner = 0; corner < 4; corner++) {
        double point[2] = {info->x + (corner & 1 ? info->width : 0), info->y + (corner & 2 ? info->height : 0)};
        transform_point(transform, point);
        double x = position[0] + point[0], z = position[2] - point[1];
        box.left = x < box.left ? x : box.left;
        box.right = x > box.right ? x : box.right;
        box.bottom = z < box.bottom ? z : box.bottom;
        box.top = z > box.top ? z : box.top;
    }
    return box;
}

size_t pantin_actor_boxes(const PantinActor *actor, const PantinCharacter *character, PantinBox *boxes, size_t capacity)
{
    PantinSpan span = pnr_pose(character, actor->frame, actor->facing)->info.boxes;
    Transform transform = doll_transform(actor, character);
    double position[3];
    pantin_actor_position(actor, character, position);
    for (size_t i = 0; i < (size_t)span.count && i < capacity; i++)
        boxes[i] = locate_box(&character->boxes[span.first + i], &transform, position);
    return (size_t)span.count;
}
