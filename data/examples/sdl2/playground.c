// playground FILE.pchar: a side-view game with no physics and no code for any move. It knows a level and the buttons;
// gravity, jumps, combos, blocks, knockback and projectiles are all in the character. Try the fighter and the
// platformer.
//
// The arrows or a gamepad's stick walk, `buttons` has the rest, and Escape quits. It prints each action that starts.
#include <stdio.h>
#include <stdlib.h>

#include "screen.h"

enum { FLOOR = 216, EFFECTS = 32, DEAD_ZONE = 14000 }; // the floor is a row of the window
enum { STEP = PANTIN_TICKS_PER_SECOND / 120 }; // a fixed step, so that walls and floors are met alike on any machine

// Only the inputs that the character has are sent, so a key can serve both samples.
static const struct {
    SDL_Keycode key;
    SDL_GameControllerButton button;
    const char *input;
} buttons[] = {
    {SDLK_SPACE, SDL_CONTROLLER_BUTTON_A, "jump"},
    {SDLK_x, SDL_CONTROLLER_BUTTON_X, "attack"},
    {SDLK_c, SDL_CONTROLLER_BUTTON_B, "dash"},
    {SDLK_c, SDL_CONTROLLER_BUTTON_B, "throw"},
    {SDLK_f, SDL_CONTROLLER_BUTTON_Y, "heavy"},
    {SDLK_b, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "block"},
    {SDLK_z, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "run"},
    {SDLK_v, SDL_CONTROLLER_BUTTON_LEFTSTICK, "super-jump"},
};

static const PantinSolid solids[] = {
    {.left = -99, .right = 12, .top = 999},
    {.left = SCREEN_WIDTH - 12, .right = SCREEN_WIDTH + 99, .top = 999},
    {.left = 12, .right = 56, .top = 32},
    {.left = 130, .right = 200, .bottom = 36, .top = 40, .one_way = 1},
    {.left = 220, .right = 290, .bottom = 76, .top = 80, .one_way = 1},
    {.left = 320, .right = SCREEN_WIDTH - 12, .bottom = 104, .top = 120},
};
static const PantinLevel level = {solids, SDL_arraysize(solids), .has_floor = 1};

typedef struct {
    PantinActor *actor;
    const PantinActor *owner; ///< NULL while it is not in use
} Effect;

typedef struct {
    Screen screen;
    PantinContext context;
    PantinActor *player, *dummy;
    Effect effects[EFFECTS];
    bool arrows[4]; ///< keys and the gamepad's cross: left, right, up and down
    int lean[2];    ///< the gamepad's stick: -1, 0 or 1
} Game;

static void spawn(Game *game, const PantinActor *parent, int32_t action, const double position[3])
{
    const PantinCharacter *character = game->screen.character;
    for (Effect *effect = game->effects; effect < game->effects + EFFECTS; effect++) {
        if (!effect->owner) {
            effect->owner = parent == game->dummy ? game->dummy : game->player;
            pantin_actor_spawn(effect->actor, pantin_actor_size(character), character, parent, action, position,
                               &game->context);
            return;
        }
    }
}

static void on_event(PantinContext *context, PantinActor *actor, const PantinEvent *event)
{
    Game *game = context->user;
    const char *who = actor == game->player ? "player" : actor == game->dummy ? "dummy" : "effect";
    if (event->kind == PANTIN_EVENT_ACTION_STARTED)
        printf("%s %s at %.0f, %.0f\n", who, event->name, event->position[0], event->position[2]);
    fflush(stdout);
    int32_t action = pantin_event_effect(game->screen.character, event);
    if (action != PANTIN_NONE)
        spawn(game, actor, action, event->anchor);
}

static void strike_dummy(Game *game, PantinActor *attacker)
{
    const PantinCharacter *character = game->screen.character;
    pantin_actor_strike(attacker, character, game->dummy, character, 0, NULL, &game->context, &game->context);
}

static void step(Game *game)
{
    const PantinCharacter *character = game->screen.character;
    double position[3];
    pantin_actor_position(game->player, character, position);
    pantin_actor_face(game->dummy, character, position, &game->context);
    pantin_actor_update(game->player, character, STEP, &game->context);
    pantin_actor_update(game->dummy, character, STEP, &game->context);
    strike_dummy(game, game->player);
    for (Effect *effect = game->effects; effect < game->effects + EFFECTS; effect++) {
        if (!effect->owner)
            continue;
        pantin_actor_update(effect->actor, character, STEP, &game->context);
        if (effect->owner == game->player)
            strike_dummy(game, effect->actor);
        if (pantin_actor_spent(effect->actor, character))
            effect->owner = NULL;
    }
}

/// Follows the stick event by event, so that a quick motion loses no step.
static void steer(Game *game, const SDL_Event *event, SDL_Keycode key, int button, bool is_down)
{
    static const int arrows[4][2] = {{SDLK_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                     {SDLK_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                     {SDLK_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                     {SDLK_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    for (int i = 0; i < 4; i++)
        if (key == arrows[i][0] || button == arrows[i][1])
            game->arrows[i] = is_down;
    if (event->type == SDL_CONTROLLERAXISMOTION && event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY)
        game->lean[event->caxis.axis] = (event->caxis.value > DEAD_ZONE) - (event->caxis.value < -DEAD_ZONE);
    pantin_actor_stick(game->player, game->screen.character, game->arrows[1] - game->arrows[0] + game->lean[0],
                       game->arrows[3] - game->arrows[2] + game->lean[1], &game->context);
}

static bool has_input(const PantinCharacter *character, const char *name)
{
    for (int32_t i = 0; pantin_character_input(character, i); i++)
        if (SDL_strcmp(pantin_character_input(character, i), name) == 0)
            return true;
    return false;
}

/// @return false to quit
static bool read_input(Game *game)
{
    const PantinCharacter *character = game->screen.character;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool is_key = (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && !event.key.repeat;
        bool is_button = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
        bool is_down = event.type == SDL_KEYDOWN || event.type == SDL_CONTROLLERBUTTONDOWN;
        SDL_Keycode key = is_key ? event.key.keysym.sym : SDLK_UNKNOWN;
        int button = is_button ? event.cbutton.button : SDL_CONTROLLER_BUTTON_INVALID;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
            return false;
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which); // SDL_Quit closes it
        steer(game, &event, key, button, is_down);
        for (size_t i = 0; i < SDL_arraysize(buttons); i++)
            if ((key == buttons[i].key || button == buttons[i].button) && has_input(character, buttons[i].input))
                (is_down ? pantin_actor_press : pantin_actor_lift)(game->player, character, buttons[i].input,
                                                                   &game->context);
    }
    return true;
}

static void draw_solid(const Screen *screen, PantinSolid solid)
{
    float x = (float)solid.left, y = (float)(FLOOR - solid.top), width = (float)(solid.right - solid.left);
    screen_fill(screen, x, y, width, (float)(solid.top - solid.bottom), solid.one_way ? 0x9a7048 : 0x7a6652);
    screen_fill(screen, x, y, width, 2, solid.one_way ? 0xd0a470 : 0x6aa850);
}

static void draw(const Game *game)
{
    const Screen *screen = &game->screen;
    screen_fill(screen, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0x8fbcd8);
    draw_solid(screen, (PantinSolid){.right = SCREEN_WIDTH, .bottom = FLOOR - SCREEN_HEIGHT});
    for (size_t i = 0; i < SDL_arraysize(solids); i++)
        draw_solid(screen, solids[i]);
    screen_draw(screen, game->dummy, 0, FLOOR);
    screen_draw(screen, game->player, 0, FLOOR);
    for (const Effect *effect = game->effects; effect < game->effects + EFFECTS; effect++)
        if (effect->owner)
            screen_draw(screen, effect->actor, 0, FLOOR);
    SDL_RenderPresent(screen->renderer);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: playground FILE.pchar\n", stderr);
        return 2;
    }
    Game game = {.screen = screen_open("Pantin playground", argv[1])};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    const PantinCharacter *character = game.screen.character;
    pantin_context_defaults(&game.context, sizeof game.context);
    game.context.level = &level;
    game.context.listener = on_event;
    game.context.user = &game;
    game.player = screen_new_actor(&game.screen);
    game.dummy = screen_new_actor(&game.screen);
    for (int i = 0; i < EFFECTS; i++)
        game.effects[i].actor = screen_new_actor(&game.screen);
    pantin_actor_set_position(game.player, character, 100, 0, 0);
    pantin_actor_set_position(game.dummy, character, 260, 0, 0);
    pantin_actor_set_outfit(game.dummy, character, 1);

    for (PantinTicks owed = 0; read_input(&game); draw(&game))
        for (owed += screen_tick(&game.screen); owed >= STEP; owed -= STEP)
            step(&game);
    for (int i = 0; i < EFFECTS; i++)
        free(game.effects[i].actor);
    free(game.player);
    free(game.dummy);
    screen_close(&game.screen);
    return 0;
}
