// Writes small Aseprite files, one pixel to a cel.
#pragma once

#include <glib.h>

typedef struct {
    const char
        *frames;      ///< a letter for each frame, which is the red of its pixels; "!" after one adds the event "step"
    const char *tags; ///< such as "idle 0 1,walk 2 4"; or NULL
    const char *layers; ///< such as "body,hair"; NULL is "body". A layer's first letter is its green and its column.
    int duration;       ///< 0 is 100 ms
    int box_x;          ///< if not 0, where the slice "hurtbox" lies
} Sprite;

void sprite_write(const char *path, Sprite sprite);
