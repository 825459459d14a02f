// A sequence of timed pictures, and the animated picture files made of one. All of these give NULL for want of memory.
#pragma once

#include "core/image/image.h"

typedef struct {
    const PnImage *image;
    int x, y; ///< how far it is moved
    gint64 ticks;
} PnShot;

typedef struct {
    PnRect area; ///< what is in view
    const PnShot *shots;
    guint count;
    bool loop;
    guint8 background[4];
} PnMovie;

/// One shot over the background, filling the view.
PnImage *pn_movie_draw(const PnMovie *movie, guint shot);

GBytes *pn_apng_encode(const PnMovie *movie);

/// What a GIF could not hold.
typedef enum {
    PN_GIF_LOST_COLOURS = 1 << 0,
    PN_GIF_LOST_SOFT_EDGES = 1 << 1,
    PN_GIF_LOST_TIMING = 1 << 2,
    PN_GIF_LOST_FRAMES = 1 << 3,
} PnGifLoss;
/// @param loss has flags added to it
GBytes *pn_gif_encode(const PnMovie *movie, PnGifLoss *loss);
