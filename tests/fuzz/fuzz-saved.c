// Restores any bytes as a saved actor of the scenario's character and, if they are taken, plays on from them.
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"
#include "tests/runtime/scenario/monkey.h"
#include "tests/support/support.h"

static const PantinCharacter *scenario(void)
{
    static PantinCharacter *character;
    if (!character) {
        g_autofree char *path = support_source_path("tests/fixtures/version-1/runtime/scenario.pchar");
        g_autofree char *bytes = NULL;
        gsize size;
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        character = pantin_character_load(bytes, size, NULL);
    }
    return character;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const PantinCharacter *character = scenario();
    g_autofree PantinActor *actor = g_malloc(pantin_actor_size(character));
    PantinError error;
    if (pantin_actor_restore(actor, pantin_actor_size(character), character, data, size, &error) != PANTIN_OK) {
        g_assert_true(error.code < 0 && error.message[0] != '\0');
        return 0;
    }
    Monkey monkey;
    monkey_init(&monkey, character, actor, size);
    monkey_play(&monkey, 20);
    return 0;
}
