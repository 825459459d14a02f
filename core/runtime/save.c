// Writes an actor with names in place of indices, and times counted from now.
#include "bytes.h"
#include "motion.h"
#include "saved.h"
#include "wardrobe.h"

static uint32_t saved_flags(const PantinActor *actor, const PantinCharacter *character)
{
    bool plain = character->head.info.outfit_count == 0 && pnr_wears(actor, character, PANTIN_NONE);
    return (actor->has_hit ? PNR_SAVED_HIT : 0) | (actor->flags & PNR_HOLD_SPENT ? PNR_SAVED_HOLD_SPENT : 0) |
           (actor->flags & PNR_CALLBACK_SPENT ? PNR_SAVED_CALLBACK_SPENT : 0) |
           (actor->flags & PNR_FINISHED ? PNR_SAVED_FINISHED : 0) |
           (actor->flags & PNR_STEP_TIMED ? PNR_SAVED_STEP_TIMED : 0) |
           (actor->held != PNR_NO_INPUT ? PNR_SAVED_HOLDING : 0) | (plain ? PNR_SAVED_PLAIN_OUTFIT : 0) |
           (character->counts[PNR_PALETTES] > 0 ? PNR_SAVED_PALETTES : 0) | (actor->faces ? PNR_SAVED_FACES : 0) |
           (uint32_t)actor->role << PNR_SAVED_ROLE_SHIFT | (actor->flags & PNR_ATTENDED ? PNR_SAVED_EXTRAS : 0) |
           (pnr_stun_left(actor) > 0 ? PNR_SAVED_STUNNED : 0) | (uint32_t)actor->stick << PNR_SAVED_STICK_SHIFT;
}

/// A setting that the game has left alone is flagged, so that it follows the character through edits.
static void write_settings(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    const PantinCharacterInfo *info = &character->head.info;
    const double authored[] = {info->vary_speed, info->speed, info->min_speed, info->max_speed, info->moves_ortho};
    for (int setting = 0; setting <= PANTIN_MOVES_ORTHO; setting++) {
        double value = pantin_actor_get(actor, character, setting);
        write_32(writer, pnr_to_decimal(value) != pnr_to_decimal(authored[setting]));
        write_doubles(writer, &value, 1);
    }
}

static void write_heading(Writer *writer, const PantinActor *actor)
{
    write_32(writer, actor->heading);
    write_32(writer, actor->wanted);
    write_32(writer, actor->facing);
    write_32(writer, actor->scale_facing);
    write_32(writer, actor->flags & PNR_TURN_WAITING ? pnr_ticks_until(actor, actor->turn_end) : 0);
}

static void write_frame(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    double position[3];
    pantin_actor_position(actor, character, position);
    write_text(writer, pnr_current_action(actor, character)->info.name);
    write_32(writer, (uint32_t)pantin_actor_frame(actor, character));
    write_32(writer, pnr_frame_duration(actor, character));
    write_32(writer, (uint32_t)pantin_actor_frame_left(actor, character));
    write_doubles(writer, position, 3);
    write_doubles(writer, actor->position, 3);
    write_32(writer, actor->flags & PNR_GLIDING ? (uint32_t)actor->now - actor->moved_at : 0);
}

static void write_inputs(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    write_text(writer, pantin_actor_waiting(actor, character));
    write_32(writer, actor->flags & PNR_REQUEST_WAITING ? pnr_ticks_until(actor, actor->request_end) : 0);
    write_text(writer, pnr_input_name(character, actor->held));
}

static void write_step(Writer *writer, const PantinCharacter *character, int32_t step, uint32_t left)
{
    const PantinActivityInfo *activity = &character->activities[character->steps[step].activity];
    write_text(writer, activity->name);
    write_32(writer, (uint32_t)(step - activity->steps.first));
    write_32(writer, left);
}

static void write_activity(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    const PnrLevel *levels = pnr_levels(actor, character);
    int32_t depth = 0;
    while (depth < character->head.nesting && levels[depth].passes > 0)
        depth++;
    write_32(writer, actor->step == PANTIN_NONE ? 0 : (uint32_t)depth + 1);
    for (int32_t i = 0; i < depth; i++)
        write_step(writer, character, levels[i].step, levels[i].passes);
    if (actor->step != PANTIN_NONE)
        write_step(writer, character, actor->step,
                   actor->flags & PNR_STEP_TIMED ? pnr_ticks_until(actor, actor->step_left) : actor->step_left);
}

static void write_tweens(Writer *writer, const PantinActor *actor)
{
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++) {
        const PnrTween rest = {.to = actor->tweens[i].to},
                       *tween = actor->tweens[i].duration > 0 ? &actor->tweens[i] : &rest;
        write_doubles(writer, (const double[]){pnr_from_decimal(tween->from), pnr_from_decimal(tween->to)}, 2);
        write_32(writer, tween->duration);
        write_32(writer, pnr_tween_left(actor, tween));
        write_32(writer, tween->curve);
        write_32(writer, tween->paused);
    }
}

static void write_wardrobe(Writer *writer, const PantinActor *actor, const PantinCharacter *character)
{
    const char *outfit = NULL;
    for (int32_t i = 0; !outfit && i < character->head.info.outfit_count; i++)
        if (pnr_wears(actor, character, i))
            outfit = character->outfits[i].info.name;
    write_text(writer, outfit);
    write_32(writer, (uint32_t)character->head.info.layer_count);
    for (int32_t layer = 0; layer < character->head.info.layer_count; layer++) {
        const PantinPartInfo *part =
            pantin_character_part(character, layer, pantin_actor_part(actor, character, layer));
        write_text(writer, character->layers[layer].info.name);
        write_text(writer, part ? part->name : NULL);
        write_32(writer, pantin_actor_tint(actor, character, layer));
        if (character->counts[PNR_PALETTES] > 0)
            write_text(writer, pnr_worn_palette(actor, character, layer));
    }
}

size_t pantin_actor_save(const PantinActor *actor, const PantinCharacter *character, void *bytes, size_t capacity)
{
    if (!pnr_belongs(actor, character))
        return 0;
    Writer writer = {bytes, bytes ? capacity : 0, 0};
    write_bytes(&writer, PNR_SAVED_MAGIC, sizeof PNR_SAVED_MAGIC - 1);
    write_32(&writer, PNR_SAVED_VERSION);
    write_32(&writer, 0); // the size, once it is known
    write_32(&writer, (uint32_t)actor->now);
    write_32(&writer, (uint32_t)(actor->now >> 32));
    write_32(&writer, saved_flags(actor, character));
    write_32(&writer, actor->region);
    write_32(&writer, actor->starts);
    write_settings(&writer, actor, character);
    write_heading(&writer, actor);
    write_frame(&writer, actor, character);
    write_inputs(&writer, actor, character);
    write_activity(&writer, actor, character);
    write_tweens(&writer, actor);
    write_wardrobe(&writer, actor, character);
    write_text(&writer, character->head.info.name);
    if (actor->flags & PNR_ATTENDED)
        pnr_write_extras(&writer, actor, character);
    if (writer.size <= writer.capacity)
        pnr_put_32(writer.bytes + 12, (uint32_t)writer.size);
    return writer.size;
}
