#include "core/footlock/backdrop.h"

#include "core/footlock/soles.h"

static bool never_changes(PnImage *const *pictures, guint count, int x, int y)
{
    for (guint i = 0; i < count; i++)
        if (!pn_image_is_solid(pictures[i], x, y) ||
            memcmp(pn_image_pixel(pictures[i], x, y), pn_image_pixel(pictures[0], x, y), 4) != 0)
            return false;
    return true;
}

static void *colour_key(const guint8 *pixel)
{
    return GUINT_TO_POINTER((guint)pixel[3] << 24 | pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static int widest_stretch(const PnImage *picture, PnRect area, GHashTable *colours)
{
    int widest = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x, stretch = 0; x < area.x + area.width; x++) {
            stretch = g_hash_table_contains(colours, colour_key(pn_image_pixel(picture, x, y))) ? stretch + 1 : 0;
            widest = MAX(widest, stretch);
        }
    }
    return widest;
}

bool pn_clear_backdrop(PnImage *const *pictures, guint count)
{
    PnRect first = pn_image_solid_bounds(pictures[0]);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int x = first.x, y = first.y + first.height - 1; x < first.x + first.width; x++)
        if (never_changes(pictures, count, x, y))
            g_hash_table_add(colours, colour_key(pn_image_pixel(pictures[0], x, y)));
    if (g_hash_table_size(colours) == 0 || widest_stretch(pictures[0], first, colours) <= first.height / 4)
        return false;
    for (guint i = 0; i < count; i++) {
        guint8 *end = pictures[i]->pixels + 4 * (gsize)pictures[i]->area.width * pictures[i]->area.height;
        for (guint8 *pixel = pictures[i]->pixels; pixel < end; pixel += 4)
            if (g_hash_table_contains(colours, colour_key(pixel)))
                memset(pixel, 0, 4);
    }
    return true;
}
