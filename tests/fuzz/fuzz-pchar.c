// Loads any bytes as a .pchar and, if they are taken, plays the character, saves it and restores it.
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/fuzz.h"
#include "tests/runtime/scenario/brawl.h"

static void draw_as_a_crowd(const PantinActor *actor, size_t actor_size, const PantinCharacter *character)
{
    PantinQuad alone[256], in_a_crowd[256];
    size_t count = pantin_actor_draw(actor, character, alone, 256);
    if (pantin_actors_draw(actor, actor_size, 1, NULL, character, in_a_crowd, 256) != count ||
        memcmp((const char *)alone, (const char *)in_a_crowd, count * sizeof *alone) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    PantinError error;
    PantinCharacter *character = pantin_character_load(data, size, &error);
    if (!character) {
        if (error.code >= 0 || error.message[0] == '\0')
            abort();
        return 0;
    }
    size_t actor_size = pantin_actor_size(character);
    PantinActor *actor = malloc(actor_size);
    if (pantin_actor_init(actor, actor_size, character, NULL) != PANTIN_OK)
        abort();
    draw_as_a_crowd(actor, actor_size, character);
    Monkey monkey;
    monkey_init(&monkey, character, actor, size);
    monkey_play(&monkey, 20);
    pantin_actor_rebind(actor, actor_size, character, actor, character);
    monkey.context.clip = monkey_floor;
    monkey_play(&monkey, 20);
    draw_as_a_crowd(actor, actor_size, character);
    PantinActor *other = malloc(actor_size);
    pantin_actor_spawn(other, actor_size, character, actor,
                       (int32_t)size % pantin_character_info(character)->action_count, (double[]){9, 0, 2}, NULL);
    brawl_play(&monkey, other, 20);
    if (pantin_actor_rebind(actor, actor_size, character, actor, character) != PANTIN_OK)
        abort();
    free(other);
    free(actor);
    pantin_character_free(character);
    return 0;
}
