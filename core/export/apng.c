// Animated PNG. Every frame fills the canvas and replaces the last, which all viewers play alike.
#include "core/export/strips.h"

#include <pantin/pantin.h>
#include <string.h>
#include <zlib.h>

enum { COLOUR_TYPE_RGBA = 6, FILTER_NONE = 0, DISPOSE_NONE = 0, BLEND_SOURCE = 0 };

/// A delay is a fraction of a second, with 16 bits above and below. Most durations are exact in its lowest terms.
static void append_delay(GByteArray *control, gint64 ticks)
{
    gint64 above = ticks, below = PANTIN_TICKS_PER_SECOND;
    for (int prime = 2; prime <= 5; prime++) {
        for (; above % prime == 0 && below % prime == 0; below /= prime)
            above /= prime;
    }
    if (above > G_MAXUINT16 || below > G_MAXUINT16) {
        below = CLAMP((gint64)G_MAXUINT16 * PANTIN_TICKS_PER_SECOND / ticks, 1, G_MAXUINT16);
        above = MIN((ticks * below + PANTIN_TICKS_PER_SECOND / 2) / PANTIN_TICKS_PER_SECOND, G_MAXUINT16);
    }
    pn_png_append_number(control, above, 2);
    pn_png_append_number(control, below, 2);
}

/// Appends a chunk that is a list of 32-bit numbers, then `rest`.
static void append_numbers(GByteArray *png, const char *type, const guint32 *numbers, guint count, const guint8 *rest,
                           gsize rest_size)
{
    g_autoptr(GByteArray) data = g_byte_array_new();
    for (guint i = 0; i < count; i++)
        pn_png_append_number(data, numbers[i], 4);
    g_byte_array_append(data, rest, rest_size);
    pn_png_append_chunk(png, type, data->data, data->len);
}

static guint8 *compress_pixels(const PnImage *image, uLongf *size)
{
    gsize stride = (gsize)4 * image->area.width, rows_size = (stride + 1) * image->area.height;
    g_autofree guint8 *rows = g_try_malloc(rows_size);
    *size = compressBound(rows_size);
    g_autofree guint8 *compressed = g_try_malloc(*size);
    if (!rows || !compressed)
        return NULL;
    for (int y = 0; y < image->area.height; y++) {
        rows[y * (stride + 1)] = FILTER_NONE;
        memcpy(rows + y * (stride + 1) + 1, image->pixels + y * stride, stride);
    }
    return compress(compressed, size, rows, rows_size) == Z_OK ? g_steal_pointer(&compressed) : NULL;
}

static bool append_frame(GByteArray *png, const PnMovie *movie, guint shot, guint32 *sequence)
{
    g_autoptr(GByteArray) timing = g_byte_array_new();
    append_delay(timing, movie->shots[shot].ticks);
    g_byte_array_append(timing, (const guint8[]){DISPOSE_NONE, BLEND_SOURCE}, 2);
    const guint32 place[] = {(*sequence)++, movie->area.width, movie->area.height, 0, 0};
    append_numbers(png, "fcTL", place, G_N_ELEMENTS(place), timing->data, timing->len);

    g_autoptr(PnImage) image = pn_movie_draw(movie, shot);
    uLongf size;
    g_autofree guint8 *compressed = image ? compress_pixels(image, &size) : NULL;
    if (!compressed)
        return false;
    if (shot == 0)
        pn_png_append_chunk(png, "IDAT", compressed, size);
    else
        append_numbers(png, "fdAT", (const guint32[]){(*sequence)++}, 1, compressed, size);
    return true;
}

GBytes *pn_apng_encode(const PnMovie *movie)
{
    g_autoptr(GByteArray) png = g_byte_array_append(g_byte_array_new(), (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    const guint8 kind[] = {8, COLOUR_TYPE_RGBA, 0, 0, 0};
    append_numbers(png, "IHDR", (const guint32[]){movie->area.width, movie->area.height}, 2, kind, sizeof kind);
    append_numbers(png, "acTL", (const guint32[]){movie->count, movie->loop ? 0 : 1}, 2, NULL, 0);
    guint32 sequence = 0;
    for (guint shot = 0; shot < movie->count; shot++) {
        if (!append_frame(png, movie, shot, &sequence))
            return NULL;
    }
    pn_png_append_chunk(png, "IEND", NULL, 0);
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}
