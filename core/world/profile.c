#include "profile.h"

#include <pantin/actor.h>
#include <pantin/body.h>
#include <string.h>

#include "geometry.h"

static void note_boxes(Profile *profile, int32_t action, PantinSpan boxes)
{
    for (int32_t i = 0; i < boxes.count; i++) {
        const PantinBoxInfo *box = pantin_character_box(profile->character, boxes.first + i);
        Vector corner = {most(-box->x, box->x + box->width), most(-box->y, box->y + box->height)};
        if (box->kind == PANTIN_BOX_HIT)
            profile->hits[action] = true;
        else if (box->kind == PANTIN_BOX_HURT || box->kind == PANTIN_BOX_GUARD)
            profile->hurt_reach = most(profile->hurt_reach, length(corner));
    }
}

static void measure(Profile *profile, int32_t action, int32_t facing, Gait *gait)
{
    const PantinActionInfo *info = pantin_character_action(profile->character, action);
    Vector total = {0, 0};
    double drawn = 0;
    for (int32_t frame = 0; frame < info->frame_count; frame++) {
        const PantinPoseInfo *pose = pantin_character_pose(profile->character, action, frame, facing);
        Vector offset = ground(pose->offset);
        note_boxes(profile, action, pose->boxes);
        if (!info->smooth)
            gait->stride = most(gait->stride, length(offset));
        if (info->loop && frame < info->loop_from)
            continue;
        total = plus(total, offset);
        drawn += sqrt(dot(offset, offset) + pose->offset[2] * pose->offset[2]);
    }
    if (length(total) > 1e-6) {
        double angle = pantin_character_facing(profile->character, facing)->angle;
        gait->drift = pnw_turn(angle, pantin_angle(total.x, total.y));
        gait->speed = length(total) / drawn;
    }
}

static double stature(const PantinCharacter *character)
{
    const PantinBodyInfo *body = pantin_character_body(character);
    if (body && body->height > 0)
        return body->height;
    double top = 0;
    PantinSpan boxes = pantin_character_pose(character, 0, 0, 0)->boxes;
    for (int32_t i = 0; i < boxes.count; i++) {
        const PantinBoxInfo *box = pantin_character_box(character, boxes.first + i);
        top = box->kind == PANTIN_BOX_HURT ? most(top, -box->y) : top;
    }
    return top;
}

Profile *pnw_profile_new(const PantinCharacter *character, const PantinAllocator *allocator, PantinError *error)
{
    const PantinCharacterInfo *info = pantin_character_info(character);
    size_t gaits = (size_t)info->action_count * (size_t)info->facing_count;
    Profile *profile =
        pnr_allocate(allocator, sizeof *profile + (uint64_t)gaits * sizeof(Gait) + info->action_count * sizeof(bool));
    if (!profile) {
        pnr_error(error, PANTIN_ERROR_MEMORY, "there is no memory for the character");
        return NULL;
    }
    *profile = (Profile){.character = character,
                         .info = info,
                         .actor_size = pantin_actor_size(character),
                         .stature = stature(character),
                         .hits = (bool *)(profile->gaits + gaits)};
    if (pnw_brain_load(&profile->brain, character, allocator, error) != PANTIN_OK) {
        pnw_profile_free(profile, allocator);
        return NULL;
    }
    Gait *gait = profile->gaits;
    for (int32_t action = 0; action < info->action_count; action++)
        for (int32_t facing = 0; facing < info->facing_count; facing++)
            measure(profile, action, facing, gait++);
    return profile;
}

void pnw_profile_free(Profile *profile, const PantinAllocator *allocator)
{
    pnr_release(allocator, profile->brain.states);
    pnr_release(allocator, profile);
}

static bool in_group(const PantinCharacter *character, const PantinActionInfo *action, const char *group)
{
    for (int32_t i = 0; i < action->groups.count; i++)
        if (strcmp(pantin_character_word(character, action->groups.first + i), group) == 0)
            return true;
    return false;
}

static bool any_leads_to(const PantinCharacter *character, PantinSpan branches, int32_t to)
{
    const PantinActionInfo *action = pantin_character_action(character, to);
    for (int32_t i = 0; i < branches.count; i++) {
        const PantinBranchInfo *branch = pantin_character_branch(character, branches.first + i);
        bool leads =
            branch->kind == PANTIN_BRANCH_ANY ||
            (branch->kind == PANTIN_BRANCH_GROUP ? in_group(character, action, branch->name)
                                                 : branch->action == to || !strcmp(branch->name, action->name));
        if (leads && !branch->after_hit)
            return true;
    }
    return false;
}

bool pnw_has_branch(const Profile *profile, int32_t from, int32_t to)
{
    const PantinActionInfo *action = pantin_character_action(profile->character, from);
    for (int32_t frame = 0; frame < action->frame_count; frame++)
        if (any_leads_to(profile->character, pantin_character_frame(profile->character, from, frame)->branches, to))
            return true;
    return any_leads_to(profile->character, action->branches, to);
}
