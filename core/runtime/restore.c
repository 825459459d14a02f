// Reads a saved actor into a character that may have changed since.
#include "bytes.h"
#include "call.h"
#include "saved.h"
#include "wardrobe.h"

static uint32_t smaller(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/// The game's own settings go in first; then the character's, wherever they still agree with those.
static void read_settings(Reader *reader)
{
    PantinActor *actor = reader->actor;
    bool own[PANTIN_MOVES_ORTHO + 1];
    double values[PANTIN_MOVES_ORTHO + 1];
    for (int setting = 0; setting <= PANTIN_MOVES_ORTHO; setting++) {
        own[setting] = read_32(reader, 1);
        double saved = read_double(reader, PNR_MAX_SPEED);
        values[setting] = own[setting] ? saved : pantin_actor_get(actor, reader->character, setting);
    }
    actor->speeds[PANTIN_MIN_SPEED] = 0;
    actor->speeds[PANTIN_MAX_SPEED] = PNR_UNSET;
    for (int setting = 0; setting <= PANTIN_MOVES_ORTHO; setting++)
        if (own[setting])
            expect(reader, pantin_actor_set(actor, reader->character, setting, values[setting]) == PANTIN_OK);
    for (int setting = 0; setting <= PANTIN_MOVES_ORTHO; setting++)
        if (!own[setting])
            pantin_actor_set(actor, reader->character, setting, values[setting]);
}

/// @return the facing in which the frame took its scale
static uint8_t read_heading(Reader *reader)
{
    PantinActor *actor = reader->actor;
    const PantinCharacterInfo *info = &reader->character->head.info;
    uint32_t last_facing = (uint32_t)info->facing_count - 1;
    actor->heading = read_32(reader, PNR_FULL_TURN - 1);
    actor->wanted = read_32(reader, PNR_FULL_TURN - 1);
    uint32_t facing = smaller(read_32(reader, PNR_MAX_FACINGS - 1), last_facing);
    actor->facing = (uint8_t)pnr_nearest_facing(reader->character, actor->heading, (int32_t)facing);
    uint32_t scale_facing = smaller(read_32(reader, PNR_MAX_FACINGS - 1), last_facing);
    uint32_t wait = smaller(read_32(reader, PANTIN_MAX_DURATION), (uint32_t)info->turn_wait);
    if (wait > 0) {
        actor->flags |= PNR_TURN_WAITING;
        actor->turn_end = pnr_deadline(actor, wait);
    }
    return (uint8_t)scale_facing;
}

static void read_position(Reader *reader)
{
    PantinActor *actor = reader->actor;
    for (int axis = 0; axis < 3; axis++)
        reader->position[axis] = read_double(reader, 1e300);
    for (int axis = 0; axis < 3; axis++)
        actor->position[axis] = read_double(reader, 1e300);
    uint32_t glided = read_32(reader, PNR_MAX_PACED_DURATION);
    if (actor->flags & PNR_GLIDING)
        actor->moved_at = (uint32_t)actor->now - glided;
}

/// A glide carries on from where it began only if that still leads to the same place.
static void check_position(const Reader *reader)
{
    PantinActor *actor = reader->actor;
    const double *position = reader->position;
    double reached[3];
    pantin_actor_position(actor, reader->character, reached);
    if (reached[0] != position[0] || reached[1] != position[1] || reached[2] != position[2]) {
        pnr_settle(actor, reader->character);
        pnr_place(actor, position);
    }
}

static void read_frame(Reader *reader, uint8_t scale_facing)
{
    PantinActor *actor = reader->actor;
    const PantinCharacter *character = reader->character;
    const char *name = read_text(reader);
    int32_t index = pantin_find_action(character, name);
    const PnrAction *action = &character->actions[index == PANTIN_NONE ? 0 : index];
    uint32_t saved = read_32(reader, INT32_MAX), frame = smaller(saved, (uint32_t)action->info.frame_count - 1);
    if (index == PANTIN_NONE || frame != saved)
        mismatch(reader, PANTIN_MISMATCH_ACTION, index == PANTIN_NONE ? "action" : "frame of", name);
    uint32_t duration = read_32(reader, PNR_MAX_PACED_DURATION), left = read_32(reader, duration);
    pnr_show_frame(actor, character, action, action->first_frame + (index == PANTIN_NONE ? 0 : (int32_t)frame));
    if (index == PANTIN_NONE || !expect(reader, duration > 0))
        return;
    actor->scale_facing = scale_facing;
    pnr_retime(actor, character, left > 0 ? left : 1, duration);
    // An action that has since been given somewhere to go ends its frame on the next tick, and goes there.
    if ((reader->flags & PNR_SAVED_FINISHED) && pnr_frame(actor, character) == pnr_last_frame(action) &&
        !action->info.loop && (action->info.next == PANTIN_NONE || (reader->flags & PNR_SAVED_STUNNED))) {
        pnr_stop_gliding(actor, character);
        actor->flags |= PNR_FINISHED;
        actor->frame_end = 0;
        pnr_resume_gliding(actor, character);
    }
}

static PnrHeldInput find_input(Reader *reader, const char *name)
{
    PnrHeldInput input = name ? pnr_held_input(reader->character, name) : PNR_UNKNOWN_INPUT;
    if (name && input == PNR_UNKNOWN_INPUT)
        mismatch(reader, PANTIN_MISMATCH_INPUT, "input", name);
    return input;
}

static void read_inputs(Reader *reader)
{
    PantinActor *actor = reader->actor;
    const char *waiting = read_text(reader);
    uint32_t buffer = (uint32_t)reader->character->head.info.input_buffer;
    uint32_t wait =
        smaller(read_32(reader, PANTIN_MAX_DURATION), buffer > 0 ? buffer : !!(reader->flags & PNR_SAVED_EXTRAS));
    const char *held = read_text(reader);
    if (wait > 0) {
        actor->flags |= PNR_REQUEST_WAITING;
        actor->request = find_input(reader, waiting);
        actor->request_end = pnr_deadline(actor, wait);
    }
    if (reader->flags & PNR_SAVED_HOLDING)
        actor->held = find_input(reader, held);
    actor->stick = reader->flags >> PNR_SAVED_STICK_SHIFT & 3;
    expect(reader, actor->stick != PNR_STICK_BACKING || actor->faces);
}

/// The step is PANTIN_NONE if it is no longer there, or no longer of that kind.
static PnrLevel read_step(Reader *reader, PantinStepKind kind, const char **name)
{
    const PantinCharacter *character = reader->character;
    *name = read_text(reader);
    const PantinActivityInfo *activity = pantin_character_activity(character, pantin_find_activity(character, *name));
    int32_t step = (int32_t)read_32(reader, INT32_MAX);
    uint32_t left = read_32(reader, PNR_MAX_TIMES);
    bool found = activity && step < activity->steps.count &&
                 character->steps[activity->steps.first + step].info.kind == (int32_t)kind;
    return (PnrLevel){found ? activity->steps.first + step : PANTIN_NONE, left > 0 ? left : 1};
}

static bool resume_step(Reader *reader, PnrLevel saved)
{
    PantinActor *actor = reader->actor;
    const PantinStepInfo *step = pantin_character_step(reader->character, saved.step);
    bool timed = reader->flags & PNR_SAVED_STEP_TIMED;
    if (!step || timed != (step->duration > 0) || (!timed && (actor->flags & PNR_FINISHED)))
        return false;
    uint32_t left = smaller(saved.passes, (uint32_t)(timed ? step->duration : step->times));
    actor->step = saved.step;
    actor->step_left = timed ? pnr_deadline(actor, left) : left;
    actor->flags |= timed ? PNR_STEP_TIMED : 0;
    return true;
}

static void read_activity(Reader *reader)
{
    int32_t count = (int32_t)read_32(reader, PNR_MAX_NESTING + 1);
    if (count == 0)
        return;
    const char *name;
    bool whole = count - 1 <= reader->character->head.nesting;
    for (int32_t depth = 0; depth < count - 1; depth++) {
        PnrLevel level = read_step(reader, PANTIN_STEP_ACTIVITY, &name);
        whole = whole && level.step != PANTIN_NONE;
        if (whole)
            pnr_levels(reader->actor, reader->character)[depth] = level;
    }
    if (!resume_step(reader, read_step(reader, PANTIN_STEP_PLAY, &name)) || !whole) {
        pnr_drop_activity(reader->actor, reader->character);
        mismatch(reader, PANTIN_MISMATCH_ACTIVITY, "step of", name);
    }
}

static void read_tweens(Reader *reader)
{
    for (int i = 0; i < PNR_PROPERTY_COUNT; i++) {
        PnrTween tween = {.from = pnr_to_decimal(read_double(reader, PNR_MAX_VALUE))};
        tween.to = pnr_to_decimal(read_double(reader, PNR_MAX_VALUE));
        tween.duration = read_32(reader, PANTIN_MAX_DURATION);
        uint32_t left = read_32(reader, tween.duration);
        tween.curve = read_32(reader, PANTIN_CURVE_SINE);
        tween.paused = read_32(reader, 1);
        tween.end = tween.paused ? left : pnr_deadline(reader->actor, left);
        reader->actor->tweens[i] = left > 0 ? tween : (PnrTween){.to = tween.to};
    }
    pnr_review_tweens(reader->actor);
}

/// An actor that wore exactly one of the outfits wears it as it now is.
static void read_wardrobe(Reader *reader)
{
    const PantinCharacter *character = reader->character;
    const char *outfit_name = read_text(reader);
    int32_t outfit = pantin_find_outfit(character, outfit_name);
    if (outfit_name && outfit == PANTIN_NONE)
        mismatch(reader, PANTIN_MISMATCH_OUTFIT, "outfit", outfit_name);
    for (uint32_t count = read_32(reader, PNR_MAX_LAYERS); count > 0; count--) {
        const char *layer_name = read_text(reader), *name = read_text(reader);
        int32_t layer = pantin_find_layer(character, layer_name);
        uint32_t tint = read_32(reader, 0xffffff);
        int32_t part = pantin_find_part(character, layer, name);
        const char *palette_name = reader->flags & PNR_SAVED_PALETTES ? read_text(reader) : NULL;
        int32_t palette =
            palette_name ? pnr_find_wearable(character, pnr_part(character, layer, part), palette_name) : PANTIN_NONE;
        if (layer == PANTIN_NONE)
            mismatch(reader, PANTIN_MISMATCH_LAYER, "layer", layer_name);
        else if (name && part == PANTIN_NONE)
            mismatch(reader, PANTIN_MISMATCH_PART, "part", name);
        else if (palette_name && palette == PANTIN_NONE)
            mismatch(reader, PANTIN_MISMATCH_PART, "palette", palette_name);
        if (reader->flags & PNR_SAVED_PLAIN_OUTFIT)
            continue;
        if (part != PANTIN_NONE || !name)
            pantin_actor_set_part(reader->actor, character, layer, part);
        if (palette != PANTIN_NONE)
            pantin_actor_set_palette(reader->actor, character, layer, palette);
        pantin_actor_set_tint(reader->actor, character, layer, tint);
    }
    if (outfit != PANTIN_NONE)
        pantin_actor_set_outfit(reader->actor, character, outfit);
}

static void read_actor(Reader *reader)
{
    PantinActor *actor = reader->actor;
    pnr_reset(actor, reader->character);
    actor->now = read_32(reader, UINT32_MAX);
    actor->now |= (PantinTicks)read_32(reader, INT32_MAX / 2) << 32;
    uint32_t flags = reader->flags = read_32(reader, UINT32_MAX);
    actor->region = (uint16_t)read_32(reader, UINT16_MAX);
    actor->starts = (uint16_t)read_32(reader, UINT16_MAX);
    actor->has_hit = (flags & PNR_SAVED_HIT) != 0;
    actor->faces = (flags & PNR_SAVED_FACES) != 0;
    actor->role = flags >> PNR_SAVED_ROLE_SHIFT & 3;
    actor->flags |= (flags & PNR_SAVED_HOLD_SPENT ? PNR_HOLD_SPENT : 0) |
                    (flags & PNR_SAVED_CALLBACK_SPENT ? PNR_CALLBACK_SPENT : 0);
    read_settings(reader);
    read_frame(reader, read_heading(reader));
    read_position(reader);
    read_inputs(reader);
    read_activity(reader);
    read_tweens(reader);
    read_wardrobe(reader);
    const char *name = reader->offset < reader->size ? read_text(reader) : NULL; // release 1.0 wrote none
    if (name && strcmp(name, reader->character->head.info.name) != 0)
        mismatch(reader, PANTIN_MISMATCH_NAME, "character", name);
    uint32_t stop = flags & PNR_SAVED_EXTRAS ? pnr_read_extras(reader) : 0;
    check_position(reader);
    pnr_set_stop(actor, reader->character, stop);
    pnr_steer(actor, reader->character, actor->wanted);
}

static PantinResult check_header(const uint8_t *bytes, size_t size, PantinError *error)
{
    size_t magic = sizeof PNR_SAVED_MAGIC - 1;
    if (size > 0 && (!bytes || memcmp(bytes, PNR_SAVED_MAGIC, size < magic ? size : magic) != 0))
        return pnr_error(error, PANTIN_ERROR_FORMAT, "this is not a saved actor");
    if (size < PNR_SAVED_HEADER_SIZE || pnr_get_32(bytes + 12) > size)
        return pnr_error(error, PANTIN_ERROR_TRUNCATED, "the saved actor is cut short");
    if (pnr_get_32(bytes + 8) > PNR_SAVED_VERSION)
        return pnr_error(error, PANTIN_ERROR_VERSION, "the saved actor needs a later libpantin");
    if (pnr_get_32(bytes + 8) == 0 || pnr_get_32(bytes + 12) < PNR_SAVED_HEADER_SIZE)
        return pnr_error(error, PANTIN_ERROR_CORRUPT, "the saved actor's header is damaged");
    return PANTIN_OK;
}

/// @param actor NULL to only check
/// @return PantinMismatch bits, or an error
static int32_t restore(PantinActor *actor, const PantinCharacter *character, const uint8_t *bytes, size_t size,
                       PantinError *error)
{
    PantinResult result = check_header(bytes, size, error);
    if (result != PANTIN_OK)
        return result;
    // The actor is built aside, so that a failure leaves the game's as it was.
    PantinActor *draft = pnr_allocate(&character->allocator, pantin_actor_size(character));
    if (!draft)
        return pnr_error(error, PANTIN_ERROR_MEMORY, "there is not enough memory to restore the actor");
    if (error)
        *error = (PantinError){PANTIN_OK, ""};
    Reader reader = {bytes,          pnr_get_32(bytes + 12), PNR_SAVED_HEADER_SIZE,
                     .actor = draft, .character = character, .error = error};
    read_actor(&reader);
    if (reader.fault == 0 && actor)
        memcpy(actor, draft, pantin_actor_size(character));
    pnr_release(&character->allocator, draft);
    if (reader.fault == 0)
        return reader.mismatches;
    return pnr_error(error, PANTIN_ERROR_CORRUPT, "the saved actor is damaged near byte %lu",
                     (unsigned long)reader.fault);
}

int32_t pantin_check_save(const PantinCharacter *character, const void *bytes, size_t byte_count, PantinError *error)
{
    return character ? restore(NULL, character, bytes, byte_count, error)
                     : pnr_error(error, PANTIN_ERROR_ARGUMENT, "there is no character");
}

PantinResult pantin_actor_restore(PantinActor *actor, size_t size, const PantinCharacter *character, const void *bytes,
                                  size_t byte_count, PantinError *error)
{
    PantinResult result = pnr_check_memory(actor, size, character);
    if (result != PANTIN_OK)
        return pnr_error(error, result, "the memory cannot hold an actor of this character");
    int32_t outcome = restore(actor, character, bytes, byte_count, error);
    return outcome < 0 ? outcome : PANTIN_OK;
}

PantinResult pantin_actor_rebind(PantinActor *actor, size_t size, const PantinCharacter *character,
                                 const PantinActor *old_actor, const PantinCharacter *old_character)
{
    if (!character || !pnr_belongs(old_actor, old_character))
        return PANTIN_ERROR_ARGUMENT;
    if (old_actor->flags & PNR_IN_CALLBACK)
        return PANTIN_ERROR_BUSY;
    size_t byte_count = pantin_actor_save(old_actor, old_character, NULL, 0);
    void *bytes = pnr_allocate(&character->allocator, byte_count);
    if (!bytes)
        return PANTIN_ERROR_MEMORY;
    pantin_actor_save(old_actor, old_character, bytes, byte_count);
    PantinResult result = pantin_actor_restore(actor, size, character, bytes, byte_count, NULL);
    pnr_release(&character->allocator, bytes);
    return result;
}
