#include "core/export/movie.h"

#include <string.h>

PnImage *pn_movie_draw(const PnMovie *movie, guint shot)
{
    PnImage *view = pn_image_try_new(movie->area, NULL);
    if (!view)
        return NULL;
    pn_image_copy(view, movie->shots[shot].image, movie->shots[shot].x, movie->shots[shot].y);
    if (movie->background[3] == 0)
        return view;

    guint8 *end = view->pixels + (gsize)4 * movie->area.width * movie->area.height;
    for (guint8 *pixel = view->pixels; pixel < end; pixel += 4) {
        guint8 mixed[4];
        memcpy(mixed, movie->background, 4);
        pn_pixel_over(mixed, pixel);
        memcpy(pixel, mixed, 4);
    }
    return view;
}
