#include "core/gamepad/gamepad.h"

#include <SDL.h>
#include <math.h>
#include <stdbool.h>

enum { DEAD_ZONE = SDL_JOYSTICK_AXIS_MAX * 2 / 5, LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7 };
#define SECTOR 0.41421356 ///< the tangent of 22.5 degrees

static SDL_GameController *controllers[PN_MOST_GAMEPADS];
static int count;

static void start(void)
{
    static bool started;
    if (started)
        return;
    started = true;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // the window is not SDL's
    if (SDL_Init(SDL_INIT_GAMECONTROLLER) == 0)
        (void)atexit(SDL_Quit);
}

static void follow_plugs(void)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (SDL_GameControllerGetAttached(controllers[i]))
            controllers[kept++] = controllers[i];
        else
            SDL_GameControllerClose(controllers[i]);
    }
    count = kept;
    for (int i = 0; i < SDL_NumJoysticks() && count < PN_MOST_GAMEPADS; i++) {
        if (SDL_IsGameController(i) && !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)) &&
            (controllers[count] = SDL_GameControllerOpen(i)))
            count++;
    }
}

static int way(double along, double across)
{
    return hypot(along, across) < DEAD_ZONE || fabs(along) <= fabs(across) * SECTOR ? 0 : along > 0 ? 1 : -1;
}

static PnGamepad read_pad(SDL_GameController *controller)
{
    static const SDL_GameControllerButton buttons[] = {SDL_CONTROLLER_BUTTON_A,
                                                       SDL_CONTROLLER_BUTTON_B,
                                                       SDL_CONTROLLER_BUTTON_X,
                                                       SDL_CONTROLLER_BUTTON_Y,
                                                       SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                       SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                       SDL_CONTROLLER_BUTTON_INVALID,
                                                       SDL_CONTROLLER_BUTTON_INVALID,
                                                       SDL_CONTROLLER_BUTTON_BACK,
                                                       SDL_CONTROLLER_BUTTON_START,
                                                       SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                       SDL_CONTROLLER_BUTTON_RIGHTSTICK};
    PnGamepad pad = {SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_DPAD_RIGHT) -
                         SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_DPAD_LEFT),
                     SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
                         SDL_GameControllerGetButton(controller, SDL_CONTROLLER_BUTTON_DPAD_UP)};
    double x = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX);
    double y = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    if (!pad.x && !pad.y)
        pad = (PnGamepad){way(x, y), way(y, x)};
    for (unsigned i = 0; i < SDL_arraysize(buttons); i++)
        if (buttons[i] != SDL_CONTROLLER_BUTTON_INVALID && SDL_GameControllerGetButton(controller, buttons[i]))
            pad.buttons |= 1U << i;
    pad.buttons |= (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > DEAD_ZONE) << LEFT_TRIGGER;
    pad.buttons |= (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > DEAD_ZONE)
                   << RIGHT_TRIGGER;
    return pad;
}

int pn_gamepads_read(PnGamepad pads[PN_MOST_GAMEPADS])
{
    start();
    if (SDL_WasInit(SDL_INIT_GAMECONTROLLER)) {
        SDL_GameControllerUpdate();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        follow_plugs();
    }
    for (int i = 0; i < PN_MOST_GAMEPADS; i++)
        pads[i] = i < count ? read_pad(controllers[i]) : (PnGamepad){0};
    return count;
}
