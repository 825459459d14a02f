// town FILE.pchar: fifty random villagers stroll up and down. Space brings the next fifty, and Escape quits.
#include <stdio.h>
#include <stdlib.h>

#include "screen.h"

enum { COLUMNS = 10, VILLAGERS = 50, ACROSS = 38, DOWN = 44, STROLL_MS = 600 };

static void dress(const Screen *screen, PantinActor *const *villagers, uint32_t first_seed)
{
    for (uint32_t i = 0; i < VILLAGERS; i++)
        pantin_actor_randomise(villagers[i], screen->character, first_seed + i);
    printf("seeds %u to %u\n", first_seed, first_seed + VILLAGERS - 1);
    fflush(stdout);
}

/// Each stands, walks out, stands and walks home, at a time of its own.
static void stroll(const Screen *screen, PantinActor *villager, unsigned index)
{
    double at[3];
    pantin_actor_position(villager, screen->character, at);
    unsigned phase = (screen->time + 997 * index) / STROLL_MS % 8;
    double way = phase == 3 && at[0] < 2 ? 1 : phase == 7 && at[0] > -2 ? -1 : 0;
    pantin_actor_stick(villager, screen->character, way, 0, NULL);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: town FILE.pchar\n", stderr);
        return 2;
    }
    Screen screen = screen_open("Pantin town", argv[1]);
    PantinActor *villagers[VILLAGERS];
    for (int i = 0; i < VILLAGERS; i++)
        villagers[i] = screen_new_actor(&screen);
    uint32_t seed = 1;
    dress(&screen, villagers, seed);

    for (bool running = true; running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                running = false;
            else if (key == SDLK_SPACE)
                dress(&screen, villagers, seed += VILLAGERS);
        }
        PantinTicks ticks = screen_tick(&screen);
        screen_fill(&screen, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0x8fb573);
        for (unsigned i = 0; i < VILLAGERS; i++) {
            unsigned column = i % COLUMNS, row = i / COLUMNS;
            pantin_actor_update(villagers[i], screen.character, ticks, NULL);
            stroll(&screen, villagers[i], i);
            screen_draw(&screen, villagers[i], (float)(28 + column * ACROSS), (float)(58 + row * DOWN));
        }
        SDL_RenderPresent(screen.renderer);
    }
    for (int i = 0; i < VILLAGERS; i++)
        free(villagers[i]);
    screen_close(&screen);
    return 0;
}
