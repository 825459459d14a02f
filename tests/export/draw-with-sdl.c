// draw-with-sdl FILE.pchar PICTURE.png: draws a character's first pose with the SDL examples' own code.
#include <SDL_image.h>
#include <stdlib.h>

#include "../../data/examples/sdl2/screen.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    Screen screen = screen_open("Pantin", argv[1]);
    PantinActor *actor = screen_new_actor(&screen);
    pantin_actor_set_position(actor, screen.character, 0, 0, 0);
    screen_fill(&screen, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0);
    screen_draw(&screen, actor, 48, 40);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 2 * 96, 2 * 64, 32, SDL_PIXELFORMAT_RGBA32);
    int failed = SDL_RenderReadPixels(screen.renderer, &picture->clip_rect, SDL_PIXELFORMAT_RGBA32, picture->pixels,
                                      picture->pitch) ||
                 IMG_SavePNG(picture, argv[2]);
    SDL_FreeSurface(picture);
    free(actor);
    screen_close(&screen);
    return failed;
}
