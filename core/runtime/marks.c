// The pose's anchors and boxes, in the world.
#include <string.h>

#include "state.h"

static void transform_point(const PnrTransform *transform, double point[2])
{
    pnr_rotate(transform->turn, point);
    point[0] += transform->shift[0];
    point[1] += transform->shift[1];
}

bool pnr_locate_anchor(const PantinActor *actor, const PantinCharacter *character, const char *name, double position[3])
{
    const PantinAnchorInfo *anchor =
        pnr_find_anchor(character, pnr_pose(character, pnr_frame(actor, character), actor->facing), name);
    if (!anchor)
        return false;
    PnrTransform transform = pnr_doll_transform(actor, character);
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
    return name && pnr_belongs(actor, character) && pnr_locate_anchor(actor, character, name, position);
}

static PantinBox locate_box(const PantinBoxInfo *info, const PnrTransform *transform, const double position[3])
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

static bool wears(const PantinActor *actor, const PantinCharacter *character, const char *name)
{
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        const PantinPartInfo *part =
            pantin_character_part(character, layer, pantin_actor_part(actor, character, layer));
        if (part && (strcmp(part->name, name) == 0 || (part->item && strcmp(part->item, name) == 0)))
            return true;
    }
    return false;
}

static bool is_there(const PantinActor *actor, const PantinCharacter *character, const PantinBoxInfo *info)
{
    return !info->rules->item || wears(actor, character, info->rules->item);
}

bool pnr_locate_box(const PantinActor *actor, const PantinCharacter *character, int32_t index, PantinBox *box)
{
    PnrTransform transform = pnr_doll_transform(actor, character);
    double position[3];
    pantin_actor_position(actor, character, position);
    *box = locate_box(&character->boxes[index], &transform, position);
    return is_there(actor, character, box->info);
}

size_t pantin_actor_boxes(const PantinActor *actor, const PantinCharacter *character, PantinBox *boxes, size_t capacity)
{
    if (!pnr_belongs(actor, character))
        return 0;
    PantinSpan span = pnr_pose(character, pnr_frame(actor, character), actor->facing)->info.boxes;
    PnrTransform transform = pnr_doll_transform(actor, character);
    double position[3];
    pantin_actor_position(actor, character, position);
    size_t count = 0;
    PNR_EACH(i, span)
        if (is_there(actor, character, &character->boxes[i]) && count++ < capacity)
            boxes[count - 1] = locate_box(&character->boxes[i], &transform, position);
    return count;
}
