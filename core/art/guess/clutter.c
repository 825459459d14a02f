#include "core/art/guess/clutter.h"

#include <stdlib.h>

#include "core/image/islands.h"

enum { LEAST_SIDE = 8, LEAST_LETTERS = 3, LEAST_LETTER_HEIGHT = 4 };

static guint32 colour_of(const guint8 *pixel)
{
    return (guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

bool pn_image_is_opaque(const PnImage *image)
{
    gsize count = (gsize)image->area.width * image->area.height;
    for (gsize i = 0; i < count; i++)
        if (image->pixels[4 * i + 3] < 255)
            return false;
    return MIN(image->area.width, image->area.height) >= LEAST_SIDE;
}

/// The share of some pixels that have a colour.
static double share_of(const PnImage *image, PnRect area, guint32 colour)
{
    gint64 count = 0;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            count += colour_of(pn_image_pixel(image, x, y)) == colour;
    return (double)count / area.width / area.height;
}

PnColour pn_guess_key(const PnImage *image)
{
    // Figures may stand on the bottom edge and fill the sides, but hardly the top corners.
    PnRect all = image->area;
    guint32 colour = colour_of(image->pixels);
    double share = share_of(image, all, colour), top = share_of(image, (PnRect){all.x, all.y, all.width, 1}, colour);
    double sides = MIN(share_of(image, (PnRect){all.x, all.y, 1, all.height}, colour),
                       share_of(image, (PnRect){all.x + all.width - 1, all.y, 1, all.height}, colour));
    return share > 0.2 && share < 1 && top > 0.3 && sides > 0.3 ? colour : NAN;
}

static bool is_alike(const guint8 *a, const guint8 *b)
{
    return a && b && abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]) <= 24;
}

/// The colour that the solid pixels in a piece's box all have, more or less; or NULL.
static const guint8 *ink_of(const PnImage *image, PnRect area)
{
    const guint8 *first = NULL;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const guint8 *pixel = pn_image_pixel(image, x, y);
            if (pixel[3] < 128)
                continue;
            first = first ? first : pixel;
            if (!is_alike(pixel, first))
                return NULL;
        }
    }
    return first;
}

static int compare_baselines(const void *a, const void *b)
{
    PnRect left = ((const PnIsland *)a)->area, right = ((const PnIsland *)b)->area;
    int order = left.y + left.height - right.y - right.height;
    return order ? order : left.x - right.x;
}

static bool follows(PnRect before, PnRect after)
{
    int gap = after.x - before.x - before.width, height = MAX(before.height, after.height);
    return before.y + before.height == after.y + after.height && gap >= 0 && 2 * gap <= height &&
           2 * MIN(before.height, after.height) > height;
}

GArray *pn_take_lettering(const PnImage *image, GArray *pieces)
{
    GArray *letters = g_array_new(false, false, sizeof(PnIsland));
    g_autoptr(GArray) figures = g_array_new(false, false, sizeof(PnIsland));
    g_autoptr(GArray) plain = g_array_new(false, false, sizeof(PnIsland));
    for (guint i = 0; i < pieces->len; i++) {
        PnIsland piece = g_array_index(pieces, PnIsland, i);
        g_array_append_val(piece.area.height >= LEAST_LETTER_HEIGHT && ink_of(image, piece.area) ? plain : figures,
                           piece);
    }
    g_autoptr(GArray) loose = g_array_new(false, false, sizeof(PnIsland));
    gint64 figure = pn_islands_typical(figures).pixels;
    g_array_sort(plain, compare_baselines);
    const PnIsland *all = (const PnIsland *)plain->data;
    for (guint first = 0, end; first < plain->len; first = end) {
        gint64 largest = all[first].pixels;
        for (end = first + 1; end < plain->len && follows(all[end - 1].area, all[end].area); end++)
            largest = MAX(largest, all[end].pixels);
        g_array_append_vals(end - first >= LEAST_LETTERS && largest < figure ? letters : loose, all + first,
                            end - first);
    }
    // Letters that touch, or that hang below the line, are known by their ink.
    PnRect model = pn_islands_typical(letters).area;
    for (guint i = 0; i < loose->len; i++) {
        PnIsland piece = g_array_index(loose, PnIsland, i);
        bool is_letter = model.width && piece.area.height < 2 * model.height &&
                         is_alike(ink_of(image, piece.area), ink_of(image, model));
        g_array_append_val(is_letter ? letters : figures, piece);
    }
    g_array_set_size(pieces, 0);
    g_array_append_vals(pieces, figures->data, figures->len);
    return letters;
}
