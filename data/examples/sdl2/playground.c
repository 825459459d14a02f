// playground fighter.pchar: a side-view game with no code for any move. It knows the floor, the walls and the keys;
// the jumps, the kick from the top of a jump, the combo and the throw are all in the character.
//
// Arrows walk and steer in the air, Z runs, Space jumps, V jumps higher, X attacks, C throws and Escape quits.
// It prints each action that starts.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "screen.h"

enum { FLOOR = 208, WALL = 24, HALF_BODY = 10, STONES = 16 }; // the floor is a row of the window; the rest is in pixels
enum { STONE_SPEED = 260, AIR_SPEED = 70 };                   // pixels a second
enum { STEP = PANTIN_TICKS_PER_SECOND / 120 }; // a fixed step, so that walls and floors are met alike on any machine

static const struct {
    SDL_Keycode key;
    const char *input;
} buttons[] = {{SDLK_SPACE, "jump"}, {SDLK_v, "super-jump"}, {SDLK_x, "attack"}, {SDLK_c, "throw"}};

typedef struct {
    double x, z, speed; ///< a speed of 0 is no stone
} Stone;

typedef struct {
    Screen screen;
    PantinContext context;
    PantinActor *player, *dummy;
    uint32_t last_swing; ///< that hit the dummy
    Stone stones[STONES];
    int stone_count;
} Game;

static void clip(PantinContext *context, PantinActor *actor, const double from[3], double to[3])
{
    const PantinCharacter *character = ((Game *)context->user)->screen.character;
    double x = fmin(fmax(to[0], WALL + HALF_BODY), SCREEN_WIDTH - WALL - HALF_BODY);
    if (pantin_clip_floor(0, from, to))
        pantin_actor_collide(actor, character, "ground", context);
    if (x != to[0]) {
        to[0] = x;
        pantin_actor_collide(actor, character, "wall", context);
    }
}

static void hear(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    Game *game = context->user;
    if (event->kind == PANTIN_EVENT_ACTION_STARTED)
        printf("%s %s at %.0f, %.0f\n", actor == game->player ? "player" : "dummy", event->name, event->position[0],
               event->position[2]);
    fflush(stdout);
    if (event->kind == PANTIN_EVENT_NAMED && event->info->spawn) {
        double direction = pantin_actor_direction(actor, game->screen.character);
        game->stones[game->stone_count++ % STONES] =
            (Stone){event->anchor[0], event->anchor[2], STONE_SPEED * pantin_cos(direction)};
    }
}

static bool touches_dummy(const Game *game, PantinBox box)
{
    PantinBox boxes[8];
    size_t count = pantin_actor_boxes(game->dummy, game->screen.character, boxes, SDL_arraysize(boxes));
    for (size_t i = 0; i < SDL_min(count, SDL_arraysize(boxes)); i++)
        if (boxes[i].info->kind == PANTIN_BOX_HURT && box.left <= boxes[i].right && box.right >= boxes[i].left &&
            box.bottom <= boxes[i].top && box.top >= boxes[i].bottom)
            return true;
    return false;
}

static void hurt_dummy(Game *game)
{
    const PantinCharacter *character = game->screen.character;
    pantin_actor_collide(game->dummy, character, "hit", &game->context);
    pantin_actor_set_property(game->dummy, character, PANTIN_PROPERTY_GREEN, 0.3);
    pantin_actor_tween(game->dummy, character, PANTIN_PROPERTY_GREEN, 1, pantin_ticks_from_ms(300), PANTIN_CURVE_SINE);
}

static void land_blows(Game *game)
{
    const PantinCharacter *character = game->screen.character;
    PantinBox boxes[8];
    size_t count = pantin_actor_boxes(game->player, character, boxes, SDL_arraysize(boxes));
    uint32_t swing = pantin_actor_starts(game->player, character);
    for (size_t i = 0; i < SDL_min(count, SDL_arraysize(boxes)); i++) {
        if (boxes[i].info->kind == PANTIN_BOX_HIT && swing != game->last_swing && touches_dummy(game, boxes[i])) {
            game->last_swing = swing;
            hurt_dummy(game);
            pantin_actor_land_hit(game->player, character, &game->context);
        }
    }
}

static void fly(Game *game, Stone *stone)
{
    stone->x += stone->speed * STEP / PANTIN_TICKS_PER_SECOND;
    bool hits =
        touches_dummy(game, (PantinBox){.left = stone->x, .right = stone->x, .bottom = stone->z, .top = stone->z});
    if (hits)
        hurt_dummy(game);
    if (hits || stone->x < WALL || stone->x > SCREEN_WIDTH - WALL)
        stone->speed = 0;
}

static void step(Game *game)
{
    const PantinCharacter *character = game->screen.character;
    pantin_actor_update(game->player, character, STEP, &game->context);
    pantin_actor_update(game->dummy, character, STEP, &game->context);

    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    int push = keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT];
    pantin_actor_stick(game->player, character, push, 0, &game->context);
    if (push != 0 && keys[SDL_GetScancodeFromKey(SDLK_z)])
        pantin_actor_hold(game->player, character, "run", &game->context);
    else
        pantin_actor_rest(game->player, character, &game->context);
    double position[3];
    pantin_actor_position(game->player, character, position);
    if (position[2] > 0)
        pantin_actor_move(game->player, character, (double)push * AIR_SPEED * STEP / PANTIN_TICKS_PER_SECOND, 0, 0,
                          &game->context);

    land_blows(game);
    for (Stone *stone = game->stones; stone < game->stones + STONES; stone++)
        if (stone->speed != 0)
            fly(game, stone);
}

/// @return false to quit
static bool read_buttons(Game *game)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
            return false;
        for (size_t i = 0; i < SDL_arraysize(buttons); i++)
            if (key == buttons[i].key)
                pantin_actor_request(game->player, game->screen.character, buttons[i].input, &game->context);
    }
    return true;
}

static void draw(const Game *game)
{
    const Screen *screen = &game->screen;
    screen_fill(screen, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0x7a6652);
    screen_fill(screen, WALL, 0, SCREEN_WIDTH - 2 * WALL, FLOOR, 0xbfdcec);
    screen_draw(screen, game->dummy, 0, FLOOR);
    screen_draw(screen, game->player, 0, FLOOR);
    for (const Stone *stone = game->stones; stone < game->stones + STONES; stone++)
        if (stone->speed != 0)
            screen_fill(screen, (float)stone->x - 2, (float)(FLOOR - stone->z) - 2, 4, 4, 0x555a60);
    SDL_RenderPresent(screen->renderer);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: playground fighter.pchar\n", stderr);
        return 2;
    }
    Game game = {.screen = screen_open("Pantin playground", argv[1])};
    const PantinCharacter *character = game.screen.character;
    pantin_context_defaults(&game.context, sizeof game.context);
    game.context.clip = clip;
    game.context.listener = hear;
    game.context.user = &game;
    game.player = screen_new_actor(&game.screen);
    game.dummy = screen_new_actor(&game.screen);
    pantin_actor_set_position(game.player, character, 100, 0, 0);
    pantin_actor_set_position(game.dummy, character, 280, 0, 0);
    pantin_actor_set_heading(game.dummy, character, 180);
    pantin_actor_set_outfit(game.dummy, character, 1);

    for (PantinTicks owed = 0; read_buttons(&game); draw(&game))
        for (owed += screen_tick(&game.screen); owed >= STEP; owed -= STEP)
            step(&game);
    free(game.player);
    free(game.dummy);
    screen_close(&game.screen);
    return 0;
}
