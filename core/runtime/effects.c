// Projectiles and effects, and the flash of a frame.
#include <string.h>

#include "call.h"

#define LONGEST_FLIGHT ((PantinTicks)10 * PANTIN_TICKS_PER_SECOND)

int32_t pantin_event_effect(const PantinCharacter *character, const PantinEvent *event)
{
    int32_t action = event->info ? pantin_find_action(character, event->info->spawn) : PANTIN_NONE;
    return action > 0 && action != event->action ? action : PANTIN_NONE;
}

PantinResult pantin_actor_spawn(PantinActor *actor, size_t size, const PantinCharacter *character,
                                const PantinActor *parent, int32_t action, const double position[3],
                                PantinContext *context)
{
    if (!pnr_belongs(parent, character) || actor == parent || !pantin_character_action(character, action) ||
        !position || !pnr_is_position(position) || !pnr_is_context(context))
        return PANTIN_ERROR_ARGUMENT;
    PantinResult result = pnr_check_memory(actor, size, character);
    if (result != PANTIN_OK || pnr_interrupted_call(context, actor))
        return result != PANTIN_OK ? result : PANTIN_ERROR_BUSY;
    pnr_reset(actor, character);
    memcpy(actor->worn, parent->worn, character->extras_at - offsetof(PantinActor, worn));
    pnr_drop_activity(actor, character);
    const unsigned copied = PNR_ORTHO | UINT16_MAX << PNR_BAKED_SHIFT;
    actor->flags = (uint16_t)((actor->flags & ~copied) | (parent->flags & copied));
    actor->retinted = parent->retinted;
    actor->region = parent->region;
    actor->heading = actor->wanted = parent->heading;
    actor->facing = parent->facing;
    actor->speeds[PANTIN_VARY_SPEED] = actor->speeds[PANTIN_MIN_SPEED] = 0;
    actor->speeds[PANTIN_SPEED] = actor->speeds[PANTIN_MAX_SPEED] = PNR_UNSET;
    actor->role = character->body && character->actions[action].launches ? PNR_ROLE_THROWN : PNR_ROLE_EFFECT;
    if (actor->role == PNR_ROLE_THROWN)
        pnr_extras(actor, character)->is_airborne = true;
    pnr_place(actor, position);
    PnrCall call;
    pnr_begin(&call, actor, character, context);
    pnr_begin_action(&call, action, (PnrEntry){0, 0});
    return PANTIN_OK;
}

bool pantin_actor_spent(const PantinActor *actor, const PantinCharacter *character)
{
    if (!pnr_belongs(actor, character) || actor->role == PNR_ROLE_CHARACTER)
        return false;
    return actor->role == PNR_ROLE_SPENT || (actor->flags & PNR_FINISHED) ||
           pantin_actor_action(actor, character) == 0 ||
           (actor->now >= LONGEST_FLIGHT && pnr_current_action(actor, character)->info.loop);
}

uint32_t pantin_actor_flash(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_belongs(actor, character) ? pnr_frame_rules(character, pnr_frame(actor, character))->flash : 0;
}

size_t pantin_actors_flashes(const PantinActor *actors, size_t stride, size_t count, const uint32_t *order,
                             const PantinCharacter *character, uint32_t *colours, size_t capacity)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const PantinActor *actor = (const PantinActor *)((const char *)actors + (order ? order[i] : i) * stride);
        uint32_t colour = pantin_actor_flash(actor, character);
        for (size_t left = pantin_actor_draw(actor, character, NULL, 0); left > 0; left--, total++)
            if (total < capacity)
                colours[total] = colour;
    }
    return total;
}
