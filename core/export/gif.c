// Animated GIF, through cgif. Each frame has a palette of its own, so art with few colours in a frame keeps them all.
#include "core/export/strips.h"

#include <cgif.h>
#include <pantin/pantin.h>

#include "core/image/palette.h"

enum {
    TICKS_PER_UNIT = PANTIN_TICKS_PER_SECOND / 100,
    LEAST_DELAY = 2, ///< browsers hold a frame of 0 or 1 units for 10
};

static int append_bytes(void *gif, const uint8_t *data, const size_t size)
{
    g_byte_array_append(gif, data, size);
    return 0;
}

static bool add_frame(CGIF *encoder, const PnMovie *movie, guint shot, gint64 delay, PnGifLoss *loss)
{
    g_autoptr(PnImage) image = pn_movie_draw(movie, shot);
    PnColourMap palette;
    g_autofree guint8 *indices = image ? pn_palette_reduce(image, &palette) : NULL;
    if (!indices)
        return false;
    *loss |= (palette.lost_colours ? PN_GIF_LOST_COLOURS : 0) | (palette.lost_alpha ? PN_GIF_LOST_SOFT_EDGES : 0);

    CGIF_FrameConfig frame = {
        .pLocalPalette = &palette.colours[0][0],
        .numLocalPaletteEntries = palette.count,
        .pImageData = indices,
        .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE,
    };
    for (; delay > 0; delay -= frame.delay) {
        frame.delay = MIN(delay, G_MAXUINT16);
        cgif_addframe(encoder, &frame);
    }
    return true;
}

GBytes *pn_gif_encode(const PnMovie *movie, PnGifLoss *loss)
{
    g_autoptr(GByteArray) gif = g_byte_array_new();
    CGIF *encoder = cgif_newgif(&(CGIF_Config){
        .attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE | CGIF_ATTR_HAS_TRANSPARENCY |
                     (movie->loop ? 0 : CGIF_ATTR_NO_LOOP),
        .width = movie->area.width,
        .height = movie->area.height,
        .numLoops = CGIF_INFINITE_LOOP,
        .pWriteFn = append_bytes,
        .pContext = gif,
    });

    // Rounding the running total keeps the whole as long as it should be. A frame too short to show gives its time to
    // the next, and the last frame always shows.
    gint64 total = 0, ticks = 0, written = 0;
    for (guint shot = 0; shot < movie->count; shot++)
        total += movie->shots[shot].ticks;
    total = MAX((total + TICKS_PER_UNIT / 2) / TICKS_PER_UNIT, LEAST_DELAY);
    bool whole = encoder != NULL;
    for (guint shot = 0; whole && shot < movie->count; shot++) {
        ticks += movie->shots[shot].ticks;
        gint64 end = (ticks + TICKS_PER_UNIT / 2) / TICKS_PER_UNIT;
        end = shot + 1 < movie->count ? MIN(end, total - LEAST_DELAY) : total;
        if (end * TICKS_PER_UNIT != ticks)
            *loss |= PN_GIF_LOST_TIMING;
        if (end - written < LEAST_DELAY) {
            *loss |= PN_GIF_LOST_FRAMES;
            continue;
        }
        whole = add_frame(encoder, movie, shot, end - written, loss);
        written = end;
    }
    return encoder && cgif_close(encoder) == CGIF_OK && whole ? g_byte_array_free_to_bytes(g_steal_pointer(&gif))
                                                              : NULL;
}
