// scenario FILE.pchar: plays the character for about an hour of its time, and prints one hash of all that happened.
// Every compiler, optimisation level and machine must print the same.
#include <stdio.h>
#include <stdlib.h>

#include "monkey.h"

static uint8_t bytes[1 << 22];
static uint64_t memory[256];

int main(int argc, char **argv)
{
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) {
        fputs("usage: scenario FILE.pchar\n", stderr);
        return 2;
    }
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    PantinError error;
    PantinCharacter *character = pantin_character_load(bytes, size, &error);
    if (!character) {
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
        return 1;
    }
    PantinActor *actor = (PantinActor *)memory;
    if (pantin_actor_init(actor, sizeof memory, character, NULL) != PANTIN_OK)
        return 1;

    Monkey monkey;
    monkey_init(&monkey, character, actor, 1);
    monkey_play(&monkey, 10000);
    monkey.context.clip = monkey_floor;
    monkey_play(&monkey, 10000);
    for (int i = 0; i < 1000; i++) {
        double angle = pantin_stick_angle(PANTIN_ISOMETRIC, i % 37 - 18, i % 23 - 11);
        monkey_hash(&monkey, &angle, sizeof angle);
    }
    monkey_hash(&monkey, bytes, pantin_actor_save(actor, character, bytes, sizeof bytes));
    printf("%016llx\n", (unsigned long long)monkey.hash);
    pantin_character_free(character);
    return 0;
}
