// walker FILE.pchar: walks any exported character with the arrow keys. The digits play its first nine actions, O
// changes its outfit, and Escape quits. It prints each action that starts.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "screen.h"

enum { TILE = 32 };

static void clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    if (pantin_clip_floor(0, from, to))
        pantin_actor_collide(actor, ((Screen *)context->user)->character, "ground", context);
}

static void print_start(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    (void)context;
    (void)actor;
    if (event->kind == PANTIN_EVENT_ACTION_STARTED)
        printf("%s at %.0f, %.0f\n", event->name, event->position[0], event->position[1]);
    fflush(stdout);
}

/// The camera follows the actor over a chequered ground.
static void draw(const Screen *screen, const PantinActor *actor)
{
    double position[3], at[2];
    pantin_actor_position(actor, screen->character, position);
    pantin_project(pantin_character_info(screen->character)->perspective, position, at);
    float left = floorf(SCREEN_WIDTH / 2.0F - (float)at[0]), top = floorf(SCREEN_HEIGHT * 0.6F - (float)at[1]);
    for (int row = -2; row * TILE < SCREEN_HEIGHT + 2 * TILE; row++)
        for (int column = -2; column * TILE < SCREEN_WIDTH + 2 * TILE; column++)
            screen_fill(screen, column * TILE + fmodf(left, 2 * TILE), row * TILE + fmodf(top, 2 * TILE), TILE, TILE,
                        (row + column) % 2 ? 0x8fb573 : 0x9cc07f);
    screen_draw(screen, actor, left, top);
    SDL_RenderPresent(screen->renderer);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: walker FILE.pchar\n", stderr);
        return 2;
    }
    Screen screen = screen_open("Pantin walker", argv[1]);
    const PantinCharacter *character = screen.character;
    PantinActor *actor = screen_new_actor(&screen);
    PantinContext context;
    pantin_context_defaults(&context, sizeof context);
    context.listener = print_start;
    context.clip = clip;
    context.user = &screen;
    int outfit = 0, outfit_count = pantin_character_info(character)->outfit_count;

    for (bool running = true; running;) {
        pantin_actor_update(actor, character, screen_tick(&screen), &context);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                running = false;
            else if (key >= SDLK_1 && key <= SDLK_9)
                pantin_actor_play(actor, character, key - SDLK_1, &context);
            else if (key == SDLK_o && outfit_count > 0)
                pantin_actor_set_outfit(actor, character, ++outfit % outfit_count);
        }
        const Uint8 *keys = SDL_GetKeyboardState(NULL);
        pantin_actor_stick(actor, character, keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
                           keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP], &context);
        draw(&screen, actor);
    }
    free(actor);
    screen_close(&screen);
    return 0;
}
