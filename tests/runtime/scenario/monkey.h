// Plays any character at random, from a seed, and hashes all that a game could see. It uses only the public header and
// the C library, so that the property tests, the fuzzers and builds for other machines can share it.
#pragma once

#include <pantin/pantin.h>
#include <string.h>

typedef struct {
    const PantinCharacter *character;
    PantinActor *actor;
    PantinContext context;
    uint64_t chance, hash;
} Monkey;

/// FNV-1a.
static inline void monkey_hash(Monkey *monkey, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        monkey->hash = (monkey->hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3u;
}

static inline void monkey_listen(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    (void)actor;
    monkey_hash(context->user, event, offsetof(PantinEvent, name));
    monkey_hash(context->user, event->name, strlen(event->name));
}

/// A floor at z = 0, for `context.clip`.
static inline void monkey_floor(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    (void)from;
    if (to[2] < 0) {
        to[2] = 0;
        pantin_actor_collide(actor, ((Monkey *)context->user)->character, "ground", context);
    }
}

/// Takes over an actor that has been made already.
static inline void monkey_init(Monkey *monkey, const PantinCharacter *character, PantinActor *actor, uint64_t seed)
{
    *monkey = (Monkey){.character = character, .actor = actor, .chance = seed, .hash = 0xcbf29ce484222325u};
    pantin_context_defaults(&monkey->context, sizeof monkey->context);
    monkey->context.listener = monkey_listen;
    monkey->context.user = monkey;
}

static inline int32_t monkey_pick(Monkey *monkey, int32_t count)
{
    return (int32_t)(pantin_random(&monkey->chance) * count);
}

/// Makes one call, now and then with a bad argument. It draws the same numbers whatever the actor's state.
static inline void monkey_call(Monkey *monkey)
{
    static const char *const kinds[] = {"hit", "ground", "wall"};
    const PantinCharacter *character = monkey->character;
    const PantinCharacterInfo *info = pantin_character_info(character);
    PantinActor *actor = monkey->actor;
    PantinContext *context = &monkey->context;
    const char *input = pantin_character_input(character, monkey_pick(monkey, info->input_count + 1));
    int32_t call = monkey_pick(monkey, 24), number = monkey_pick(monkey, 1000000);
    double share = pantin_random(&monkey->chance);
    PantinResult result;
    if (call < 4)
        result = pantin_actor_steer(actor, character, number % 2 ? share * 720 - 360 : number % 360, context);
    else if (call < 9)
        result = pantin_actor_request(actor, character, input ? input : "unheard of", context);
    else if (call == 9)
        result = pantin_actor_hold(actor, character, input ? input : "unheard of", context);
    else if (call == 10)
        result = pantin_actor_release(actor, character, context);
    else if (call == 11)
        result = pantin_actor_play(actor, character, number % (info->action_count + 1), context);
    else if (call < 14)
        result = pantin_actor_start(actor, character, number % (info->activity_count + 1), context);
    else if (call == 14)
        result = pantin_actor_collide(actor, character, kinds[number % 3], context);
    else if (call == 15)
        result = pantin_actor_land_hit(actor, character, context);
    else if (call == 16)
        result = pantin_actor_set(actor, character, PANTIN_VARY_SPEED, share * 3 - 1.1);
    else if (call == 17)
        result = pantin_actor_set(actor, character, 1 + number % 3, share < 0.4 ? PANTIN_UNSET : share * 300 - 110);
    else if (call == 18)
        result = pantin_actor_set(actor, character, PANTIN_MOVES_ORTHO, number % 2);
    else if (call == 19)
        result = pantin_actor_tween(actor, character, number % 8, share * 2, number / 16, number / 8 % 4);
    else if (call == 20)
        result = pantin_actor_pause_tween(actor, character, number % 8, share < 0.4);
    else if (call == 21)
        result = pantin_actor_move(actor, character, share, -share / 3, number % 5, context);
    else if (call == 22)
        result = pantin_actor_randomise(actor, character, (uint32_t)number);
    else
        result = pantin_actor_set_outfit(actor, character, number % (info->outfit_count + 1));
    int32_t code = result;
    monkey_hash(monkey, &code, sizeof code);
}

/// How long to wait before the next call. Round times are common, so that things fall due together.
static inline PantinTicks monkey_wait(Monkey *monkey)
{
    int32_t ticks = monkey_pick(monkey, 40000);
    return ticks % 5 == 0 ? 0 : ticks % 2 ? ticks : ticks / 900 * 900;
}

static inline void monkey_look(Monkey *monkey)
{
    PantinQuad quads[256];
    PantinBox boxes[4];
    double position[3];
    monkey_hash(monkey, quads, pantin_actor_draw(monkey->actor, monkey->character, quads, 256) * sizeof *quads);
    size_t count = pantin_actor_boxes(monkey->actor, monkey->character, boxes, 4);
    for (size_t i = 0; i < count && i < 4; i++)
        monkey_hash(monkey, &boxes[i], offsetof(PantinBox, info));
    pantin_actor_anchor(monkey->actor, monkey->character, "head", position);
    monkey_hash(monkey, position, sizeof position);
    PantinTicks opens = pantin_actor_opens_in(monkey->actor, monkey->character, "attack");
    monkey_hash(monkey, &opens, sizeof opens);
}

/// Updates, calls and looks, `rounds` times.
static inline void monkey_play(Monkey *monkey, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        pantin_actor_update(monkey->actor, monkey->character, monkey_wait(monkey), &monkey->context);
        monkey_call(monkey);
        monkey_look(monkey);
    }
}
