// allocations FILE.pchar: prints how many times the library allocated while loading, and then while playing.
// Link it with --wrap=malloc, --wrap=calloc and --wrap=realloc.
#include <stdio.h>

#include "../scenario/monkey.h"

static int count;

void *__real_malloc(size_t size);
void *__real_calloc(size_t number, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size)
{
    count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t number, size_t size)
{
    count++;
    return __real_calloc(number, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    count++;
    return __real_realloc(memory, size);
}

int main(int argc, char **argv)
{
    static uint8_t bytes[1 << 20];
    static uint64_t memory[256];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file)
        return 2;
    PantinCharacter *character = pantin_character_load(bytes, fread(bytes, 1, sizeof bytes, file), NULL);
    int loading = count;
    if (pantin_actor_init((PantinActor *)memory, sizeof memory, character, NULL) != PANTIN_OK)
        return 1;
    Monkey monkey;
    monkey_init(&monkey, character, (PantinActor *)memory, 1);
    monkey.context.clip = monkey_floor;
    monkey_play(&monkey, 5000);
    pantin_actors_update(monkey.actor, sizeof memory, 1, character, PANTIN_TICKS_PER_SECOND, &monkey.context);
    printf("%d %d\n", loading, count - loading);
    return 0;
}
