// Preloaded into the editor, this plugs in one of SDL's virtual gamepads. The file that PANTIN_GAMEPAD names holds its
// state: the left stick's x and y, and a bit for each of SDL's buttons.
#include <SDL.h>
#include <stdio.h>

void SDL_GameControllerUpdate(void)
{
    static SDL_Joystick *joystick;
    if (!joystick)
        joystick = SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0));
    FILE *file = fopen(getenv("PANTIN_GAMEPAD"), "r");
    char line[64], *at = line;
    if (file && fgets(line, sizeof line, file)) {
        for (int axis = 0; axis < 2; axis++)
            SDL_JoystickSetVirtualAxis(joystick, axis, (Sint16)strtol(at, &at, 10));
        long buttons = strtol(at, NULL, 10);
        for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; button++)
            SDL_JoystickSetVirtualButton(joystick, button, buttons >> button & 1);
    }
    if (file)
        (void)fclose(file);
    SDL_JoystickUpdate();
}
