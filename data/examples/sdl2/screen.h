// What the examples share: a window, a character with its textures, and a clock. Each function ends the program
// with a message if it fails.
#ifndef SCREEN_H
#define SCREEN_H

#include <SDL.h>
#include <pantin/pantin.h>

enum { SCREEN_WIDTH = 400, SCREEN_HEIGHT = 240 };

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    PantinCharacter *character;
    const char *path;
    SDL_Texture **pages; ///< each page and its silhouette; NULL until it is needed
    Uint32 time;
} Screen;

/// Opens a window and loads a .pchar file, whose pictures lie beside it. The path must outlive the screen.
Screen screen_open(const char *title, const char *path);
void screen_close(Screen *screen);

/// Free it with free().
PantinActor *screen_new_actor(const Screen *screen);
/// The time since the last call. It waits a little if that is less than a frame.
PantinTicks screen_tick(Screen *screen);
void screen_fill(const Screen *screen, float x, float y, float width, float height, Uint32 colour);
/// @param x, y where the world's origin falls in the window
void screen_draw(const Screen *screen, const PantinActor *actor, float x, float y);

#endif
