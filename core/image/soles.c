#include "core/image/soles.h"

enum { SOLID_ALPHA = 200, MOST_SOLES = 24, NOTHING = G_MININT / 2 };

bool pn_image_is_solid(const PnImage *image, int x, int y)
{
    return pn_rect_contains(image->area, x, y) && pn_image_pixel(image, x, y)[3] >= SOLID_ALPHA;
}

PnRect pn_image_solid_bounds(const PnImage *image)
{
    PnRect bounds = {0};
    for (int y = image->area.y; y < image->area.y + image->area.height; y++) {
        int left = image->area.x, right = left + image->area.width - 1;
        while (left <= right && !pn_image_is_solid(image, left, y))
            left++;
        while (left < right && !pn_image_is_solid(image, right, y))
            right--;
        bounds = pn_rect_union(bounds, (PnRect){left, y, right - left + 1, 1});
    }
    return bounds;
}

/// The lowest solid row of each column, with an empty column at either end.
static int *underside(const PnImage *image, int top)
{
    PnRect area = image->area;
    int *rows = g_new0(int, area.width + 2);
    for (int column = 0; column < area.width + 2; column++) {
        int y = area.y + area.height - 1;
        while (y >= top && !pn_image_is_solid(image, area.x + column - 1, y))
            y--;
        rows[column] = y >= top ? y : NOTHING;
    }
    return rows;
}

/// Two feet that touch make one flat stretch, in which only their colours tell them apart.
static void add_colour_runs(const PnImage *image, PnSole flat, GArray *soles)
{
    for (int left = flat.left, right; left <= flat.right; left = right + 1) {
        const guint8 *colour = pn_image_pixel(image, left, flat.y);
        for (right = left; right < flat.right && memcmp(pn_image_pixel(image, right + 1, flat.y), colour, 3) == 0;)
            right++;
        PnSole run = {left, right, flat.y, left == flat.left, right == flat.right};
        if (run.left_shows != run.right_shows && right - left >= 1)
            g_array_append_val(soles, run);
    }
}

static int lowest_first(const void *a, const void *b)
{
    return ((const PnSole *)b)->y - ((const PnSole *)a)->y;
}

GArray *pn_image_soles(const PnImage *image, int top, int roughness)
{
    GArray *soles = g_array_new(false, false, sizeof(PnSole));
    g_autofree int *rows = underside(image, top);
    int shift = image->area.x - 1;
    for (int left = 1, right; left <= image->area.width; left = right + 1) {
        int y = rows[left];
        for (right = left; right < image->area.width && rows[right + 1] == y;)
            right++;
        PnSole flat = {left + shift, right + shift, y, rows[left - 1] < y, rows[right + 1] < y};
        bool hangs_lowest = flat.left_shows && flat.right_shows;
        if (y == NOTHING || !(hangs_lowest || (right > left && (flat.left_shows || flat.right_shows))))
            continue;
        g_array_append_val(soles, flat);
        if (hangs_lowest)
            add_colour_runs(image, flat, soles);

        PnSole curved = flat;
        for (int x = left - 1; x > 0 && rows[x] <= y && rows[x] >= y - roughness; x--)
            curved.left--;
        for (int x = right + 1; x <= image->area.width && rows[x] <= y && rows[x] >= y - roughness; x++)
            curved.right++;
        if (hangs_lowest && curved.right - curved.left > flat.right - flat.left)
            g_array_append_val(soles, curved);
    }
    g_array_sort(soles, lowest_first);
    return g_array_set_size(soles, MIN(soles->len, MOST_SOLES));
}
