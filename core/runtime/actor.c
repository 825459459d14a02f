// Making an actor, placing it in an action, and reading it.
#include <string.h>

#include "call.h"
#include "wardrobe.h"

_Static_assert(sizeof(PantinActor) + 8 * sizeof(PnrWorn) <= 256, "an actor of eight layers fits in 256 bytes");

size_t pantin_actor_size(const PantinCharacter *character)
{
    return (size_t)pnr_aligned(sizeof(PantinActor) + character->head.info.layer_count * sizeof(PnrWorn) +
                               character->head.nesting * sizeof(PnrLevel) +
                               (character->has_details ? character->head.info.layer_count * sizeof(PnrDetail) : 0)) +
           character->extras_size;
}

PantinResult pnr_check_memory(const PantinActor *actor, size_t size, const PantinCharacter *character)
{
    if (!actor || !character || (uintptr_t)actor % _Alignof(PantinActor) != 0)
        return PANTIN_ERROR_ARGUMENT;
    return size < pantin_actor_size(character) ? PANTIN_ERROR_MEMORY : PANTIN_OK;
}

bool pnr_is_stride(const PantinCharacter *character, size_t stride)
{
    return stride >= pantin_actor_size(character) && stride % _Alignof(PantinActor) == 0;
}

void pnr_reset(PantinActor *actor, const PantinCharacter *character)
{
    const PantinCharacterInfo *info = &character->head.info;
    memset(actor, 0, pantin_actor_size(character));
    actor->frame_id = character->first_frame_id;
    actor->step = PANTIN_NONE;
    actor->heading = actor->wanted = pnr_angle(character->facings[0].angle);
    actor->speeds[PANTIN_VARY_SPEED] = pnr_to_decimal(info->vary_speed);
    actor->speeds[PANTIN_SPEED] = pnr_to_decimal(info->speed);
    actor->speeds[PANTIN_MIN_SPEED] = pnr_to_decimal(info->min_speed);
    actor->speeds[PANTIN_MAX_SPEED] = pnr_to_decimal(info->max_speed);
    actor->flags = info->moves_ortho ? PNR_ORTHO : 0;
    pnr_reset_properties(actor);
    pnr_reset_extras(actor, character);
    pantin_actor_set_outfit(actor, character, info->outfit_count > 0 ? 0 : PANTIN_NONE);
}

PantinResult pantin_actor_init(PantinActor *actor, size_t size, const PantinCharacter *character,
                               PantinContext *context)
{
    PantinResult result = pnr_is_context(context) ? pnr_check_memory(actor, size, character) : PANTIN_ERROR_ARGUMENT;
    if (result != PANTIN_OK)
        return result;
    if (pnr_interrupted_call(context, actor))
        return PANTIN_ERROR_BUSY;
    pnr_reset(actor, character);
    PnrCall call;
    pnr_begin(&call, actor, character, context);
    pnr_begin_action(&call, 0, (PnrEntry){0, 0});
    return PANTIN_OK;
}

bool pantin_actor_belongs(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character);
}

PantinResult pantin_actor_seek(PantinActor *actor, const PantinCharacter *character, int32_t action, int32_t frame,
                               int32_t facing)
{
    if (!pnr_belongs(actor, character) ||
        !pantin_character_pose(character, action, frame, facing == PANTIN_NONE ? 0 : facing))
        return PANTIN_ERROR_ARGUMENT;
    if (actor->flags & PNR_IN_CALLBACK)
        return PANTIN_ERROR_BUSY;
    pnr_calm(actor, character);
    pnr_drop_activity(actor, character);
    pnr_drop_request(actor, character);
    actor->held = PNR_NO_INPUT;
    actor->stick = PNR_STICK_CENTRED;
    actor->has_hit = false;
    if (facing != PANTIN_NONE) {
        actor->heading = actor->wanted = pnr_angle(character->facings[facing].angle);
        actor->facing = (uint8_t)facing;
    }
    const PnrAction *record = &character->actions[action];
    pnr_show_frame(actor, character, record, record->first_frame + frame);
    pnr_steer(actor, character, actor->wanted);
    return PANTIN_OK;
}

PantinResult pantin_actor_set_region(PantinActor *actor, const PantinCharacter *character, int32_t region)
{
    if (!pnr_belongs(actor, character) || !pnr_is_index(region, UINT16_MAX + 1))
        return PANTIN_ERROR_ARGUMENT;
    actor->region = (uint16_t)region;
    return PANTIN_OK;
}

int32_t pantin_actor_region(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? actor->region : PANTIN_NONE;
}

PantinTicks pantin_actor_time(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? actor->now : 0;
}

int32_t pantin_actor_action(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? character->frames[pnr_frame(actor, character)].action : PANTIN_NONE;
}

int32_t pantin_actor_frame(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character)
               ? pnr_frame(actor, character) - pnr_current_action(actor, character)->first_frame
               : PANTIN_NONE;
}

PantinTicks pantin_actor_frame_left(const PantinActor *actor, const PantinCharacter *character)
{
    return !pnr_belongs(actor, character) || (actor->flags & PNR_FINISHED) ? 0
                                                                           : pnr_ticks_until(actor, actor->frame_end);
}

uint32_t pantin_actor_starts(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? actor->starts : 0;
}

int32_t pantin_actor_facing(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? actor->facing : PANTIN_NONE;
}

const char *pantin_actor_waiting(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? pnr_input_name(character, actor->request) : NULL;
}

const char *pantin_actor_held(const PantinActor *actor, const PantinCharacter *character)
{
    if (!pnr_belongs(actor, character))
        return NULL;
    return pnr_input_name(character, actor->held != PNR_NO_INPUT ? actor->held : pnr_stick_input(actor, character));
}
