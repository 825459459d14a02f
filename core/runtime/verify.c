// The checks that span several records of a character, and the fields that follow from the others.
#include <string.h>

#include "loaded.h"
#include "maths.h"

static bool corrupt(PantinError *error, const char *tag, int32_t record, const char *cause)
{
    return pnr_fail(error, PANTIN_ERROR_CORRUPT, "%s[%ld] %s", tag, (long)record, cause);
}

static bool verify_head(PantinCharacter *character, PantinError *error)
{
    PantinCharacterInfo *info = &character->head.info;
    info->facing_count = character->counts[PNR_FACINGS];
    info->action_count = character->counts[PNR_ACTIONS];
    info->activity_count = character->counts[PNR_ACTIVITIES];
    info->layer_count = character->counts[PNR_LAYERS];
    info->outfit_count = character->counts[PNR_OUTFITS];
    info->page_count = character->counts[PNR_PAGES];
    info->input_count = character->counts[PNR_INPUTS];
    if (info->layer_count > PNR_MAX_LAYERS || info->input_count > PNR_MAX_INPUTS)
        return corrupt(error, "HEAD", 0, "has too many layers or inputs");
    if (info->turn_step > 0 && info->turn_step < 0.1)
        return corrupt(error, "HEAD", 0, "turns by less than 0.1 degrees");
    if ((info->speed < 0 && info->speed != PANTIN_UNSET) ||
        (info->max_speed < info->min_speed && info->max_speed != PANTIN_UNSET))
        return corrupt(error, "HEAD", 0, "has a speed below its least");
    for (int32_t i = 0; i < info->facing_count; i++)
        character->facings[i].angle = pnr_wrap_degrees(character->facings[i].angle);
    for (int32_t i = 1; i < info->input_count; i++)
        if (strcmp(character->inputs[i - 1].name, character->inputs[i].name) >= 0)
            return corrupt(error, "INPT", i, "is out of order");
    return true;
}

static double drawn_speed(const PantinCharacter *character, const PnrAction *action, int32_t facing)
{
    double length = 0, ticks = 0;
    for (int32_t i = action->info.loop_from; i < action->info.frame_count; i++) {
        const double *offset = pnr_pose(character, action->first_frame + i, facing)->info.offset;
        length += sqrt(offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2]);
        ticks += character->frames[action->first_frame + i].info.duration;
    }
    // A gait too slight to see counts as still, so that no scale is infinite.
    return length < 1e-9 ? 0 : length * PANTIN_TICKS_PER_SECOND / ticks;
}

static int32_t plain_next(const PantinCharacter *character, const PnrAction *action, int32_t frame)
{
    int32_t next = pnr_next_frame(action, frame);
    bool is_plain = next != PANTIN_NONE && !action->info.smooth && character->frames[next].info.tweens.count == 0;
    return is_plain ? next : PANTIN_NONE;
}

static bool verify_actions(PantinCharacter *character, PantinError *error)
{
    int32_t frame = 0, facings = character->counts[PNR_FACINGS];
    for (int32_t i = 0; i < character->counts[PNR_ACTIONS]; i++) {
        PnrAction *action = &character->actions[i];
        if (action->info.frame_count > character->counts[PNR_FRAMES] - frame ||
            action->info.loop_from >= action->info.frame_count)
            return corrupt(error, "ACTN", i, "names a frame that is not there");
        action->first_frame = frame;
        for (; frame < action->first_frame + action->info.frame_count; frame++) {
            character->frames[frame].action = i;
            character->frames[frame].plain_next = plain_next(character, action, frame);
            action->info.duration += character->frames[frame].info.duration;
        }
        for (int32_t facing = 0; facing < facings; facing++)
            character->drawn_speeds[(size_t)i * facings + facing] = drawn_speed(character, action, facing);
    }
    return frame == character->counts[PNR_FRAMES] || corrupt(error, "FRAM", frame, "belongs to no action");
}

static bool verify_branches(const PantinCharacter *character, PantinError *error)
{
    for (int32_t i = 0; i < character->counts[PNR_BRANCHES]; i++) {
        const PnrBranch *branch = &character->branches[i];
        if (branch->info.kind == PANTIN_BRANCH_ACTION &&
            (branch->input == PANTIN_NONE || branch->info.action == PANTIN_NONE ||
             branch->info.frame >= character->actions[branch->info.action].info.frame_count))
            return corrupt(error, "BRCH", i, "leads nowhere");
    }
    return true;
}

static bool is_sound_step(const PantinCharacter *character, const PantinStepInfo *step)
{
    switch (step->kind) {
    case PANTIN_STEP_PLAY:
        return step->target < character->counts[PNR_ACTIONS] &&
               (step->duration == 0 || step->duration >= PANTIN_TICKS_PER_MS);
    case PANTIN_STEP_EVENT:
        return step->target < character->counts[PNR_EVENTS];
    case PANTIN_STEP_TWEEN:
        return step->target < PNR_PROPERTY_COUNT && step->duration >= PANTIN_TICKS_PER_MS;
    case PANTIN_STEP_ACTIVITY:
        return step->target < character->counts[PNR_ACTIVITIES];
    default:
        return true;
    }
}

static bool verify_steps(PantinCharacter *character, PantinError *error)
{
    for (int32_t i = 0; i < character->counts[PNR_STEPS]; i++) {
        character->steps[i].activity = PANTIN_NONE;
        if (!is_sound_step(character, &character->steps[i].info))
            return corrupt(error, "STEP", i, "has a bad target or duration");
    }
    for (int32_t activity = 0; activity < character->counts[PNR_ACTIVITIES]; activity++) {
        PNR_EACH(i, character->activities[activity].steps) {
            if (character->steps[i].activity != PANTIN_NONE)
                return corrupt(error, "STEP", i, "belongs to two activities");
            character->steps[i].activity = activity;
        }
    }
    return true;
}

static bool verify_wardrobe(PantinCharacter *character, PantinError *error)
{
    int32_t layers = character->counts[PNR_LAYERS], parts = 0;
    for (int32_t i = 0; i < layers; i++) {
        character->layers[i].first_part = parts;
        parts += character->layers[i].info.part_count;
    }
    if (parts != character->counts[PNR_PARTS])
        return pnr_fail(error, PANTIN_ERROR_CORRUPT, "PART: there are not as many as the layers say");
    if ((int64_t)layers * character->counts[PNR_OUTFITS] != character->counts[PNR_CHOICES])
        return pnr_fail(error, PANTIN_ERROR_CORRUPT, "CHOI: there must be one for each outfit and layer");
    for (int32_t i = 0; layers > 0 && i < character->counts[PNR_CHOICES]; i++)
        if (character->choices[i].part >= character->layers[i % layers].info.part_count)
            return corrupt(error, "CHOI", i, "names a part that is not there");
    return true;
}

static bool verify_art(PantinCharacter *character, PantinError *error)
{
    const int32_t *counts = character->counts;
    for (int32_t i = 0; i < counts[PNR_ORDERS]; i++) {
        PnrPlace *place = &character->orders[i];
        place->first_slot = character->layers[place->layer].first_part + place->layer;
    }
    for (int32_t i = 0; i < counts[PNR_POSES]; i++)
        if (character->poses[i].order > counts[PNR_ORDERS] - counts[PNR_LAYERS] ||
            character->poses[i].row > counts[PNR_SLOTS] - counts[PNR_LAYERS] - counts[PNR_PARTS])
            return corrupt(error, "POSE", i, "names an order or slots that are not there");
    for (int32_t i = 0; i < counts[PNR_CELS]; i++) {
        const PantinQuad *cel = &character->cels[i];
        if (cel->layer >= counts[PNR_LAYERS] || cel->page >= counts[PNR_PAGES])
            return corrupt(error, "CELS", i, "names a layer or page that is not there");
        if (cel->source_x + cel->source_width > character->pages[cel->page].width ||
            cel->source_y + cel->source_height > character->pages[cel->page].height)
            return corrupt(error, "CELS", i, "overhangs its page");
        character->has_tinted_cels |= (cel->red & cel->green & cel->blue) != 0xff;
    }
    if (counts[PNR_CELS] > INT32_MAX / (int32_t)sizeof(PantinQuad))
        return pnr_fail(error, PANTIN_ERROR_CORRUPT, "CELS: there are too many");
    for (int32_t i = 0; i < counts[PNR_SLOTS]; i++)
        character->slots[i] *= (int32_t)sizeof(PantinQuad);
    return true;
}

bool pnr_verify(PantinCharacter *character, PantinError *error)
{
    return verify_head(character, error) && verify_actions(character, error) && verify_branches(character, error) &&
           verify_steps(character, error) && verify_wardrobe(character, error) && verify_art(character, error);
}
