// Restores any bytes as a saved actor of two characters, one with a body and, if they are taken, plays on from them.
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"
#include "tests/runtime/scenario/brawl.h"
#include "tests/support/support.h"

static const PantinCharacter *load(const char *name)
{
    g_autofree char *path = support_source_path(name);
    g_autofree char *bytes = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return pantin_character_load(bytes, size, NULL);
}

static void restore_and_play(const PantinCharacter *character, const uint8_t *data, size_t size)
{
    g_autofree PantinActor *actor = g_malloc(pantin_actor_size(character));
    PantinError error;
    if (pantin_actor_restore(actor, pantin_actor_size(character), character, data, size, &error) != PANTIN_OK) {
        g_assert_true(error.code < 0 && error.message[0] != '\0');
        return;
    }
    g_autofree PantinActor *other = g_memdup2(actor, pantin_actor_size(character));
    Monkey monkey;
    monkey_init(&monkey, character, actor, size);
    brawl_play(&monkey, other, 10);
    monkey_play(&monkey, 20);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const PantinCharacter *scenario, *hero;
    if (!scenario) {
        scenario = load("tests/fixtures/version-1/runtime/scenario.pchar");
        hero = load("tests/fixtures/fuzz/pchar/hero");
    }
    restore_and_play(scenario, data, size);
    restore_and_play(hero, data, size);
    return 0;
}
