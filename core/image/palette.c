// Starts with every colour in one group, and keeps halving the group that strays most from its mean.
#include "core/image/palette.h"

#include <string.h>

enum { MOST_COLOURS = 255, SOLID_FROM = 128 };

typedef struct {
    guint8 channels[3];
    guint8 entry;
    guint pixels;
} Colour;

typedef struct {
    Colour **colours;
    guint count;
    int widest; ///< the channel that strays most
    double mean[3];
    double spread; ///< its summed squared distance from the mean; 0 for a single colour
} Group;

static Group measure(Colour **colours, guint count)
{
    Group group = {colours, count};
    for (int channel = 0; channel < 3; channel++) {
        double pixels = 0, sum = 0, spread = 0;
        for (guint i = 0; i < count; i++) {
            pixels += colours[i]->pixels;
            sum += (double)colours[i]->pixels * colours[i]->channels[channel];
        }
        group.mean[channel] = sum / pixels;
        for (guint i = 0; i < count; i++) {
            double distance = colours[i]->channels[channel] - group.mean[channel];
            spread += colours[i]->pixels * distance * distance;
        }
        if (spread > group.spread) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/// Leaves the colours below the mean in `group`, and gives the rest.
static Group split(Group *group)
{
    Colour **colours = group->colours;
    guint low = 0, count = group->count;
    for (guint i = 0; i < count; i++) {
        Colour *colour = colours[i];
        if (colour->channels[group->widest] < group->mean[group->widest]) {
            colours[i] = colours[low];
            colours[low++] = colour;
        }
    }
    *group = measure(colours, low);
    return measure(colours + low, count - low);
}

static void choose_entries(GPtrArray *colours, PnColourMap *palette)
{
    Group groups[MOST_COLOURS] = {measure((Colour **)colours->pdata, colours->len)};
    guint count = 1;
    for (; count < MIN(colours->len, MOST_COLOURS); count++) {
        Group *worst = &groups[0];
        for (guint i = 1; i < count; i++)
            worst = groups[i].spread > worst->spread ? &groups[i] : worst;
        groups[count] = split(worst);
    }
    for (guint i = 0; i < count; i++, palette->count++) {
        for (int channel = 0; channel < 3; channel++)
            palette->colours[palette->count][channel] = (guint8)(groups[i].mean[channel] + 0.5);
        for (guint member = 0; member < groups[i].count; member++)
            groups[i].colours[member]->entry = palette->count;
    }
}

static void *colour_key(const guint8 *pixel)
{
    return GUINT_TO_POINTER(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

guint8 *pn_palette_reduce(const PnImage *image, PnColourMap *palette)
{
    *palette = (PnColourMap){.count = 1};
    gsize pixel_count = (gsize)image->area.width * image->area.height;
    g_autoptr(GHashTable) found = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) colours = g_ptr_array_new_with_free_func(g_free);
    for (gsize i = 0; i < pixel_count; i++) {
        const guint8 *pixel = image->pixels + 4 * i;
        palette->lost_alpha |= pixel[3] != 0 && pixel[3] != 255;
        if (pixel[3] < SOLID_FROM)
            continue;
        Colour *colour = g_hash_table_lookup(found, colour_key(pixel));
        if (!colour) {
            colour = g_new0(Colour, 1);
            memcpy(colour->channels, pixel, 3);
            g_hash_table_insert(found, colour_key(pixel), colour);
            g_ptr_array_add(colours, colour);
        }
        colour->pixels++;
    }
    palette->lost_colours = colours->len > MOST_COLOURS;
    if (colours->len > 0)
        choose_entries(colours, palette);

    guint8 *indices = g_try_malloc0(pixel_count);
    for (gsize i = 0; indices && i < pixel_count; i++) {
        const guint8 *pixel = image->pixels + 4 * i;
        if (pixel[3] >= SOLID_FROM)
            indices[i] = ((const Colour *)g_hash_table_lookup(found, colour_key(pixel)))->entry;
    }
    return indices;
}
