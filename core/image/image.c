#include "core/image/image.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/limits.h"

G_DEFINE_QUARK(pn_image_error, pn_image_error)

bool pn_image_size_allowed(gint64 width, gint64 height, GError **error)
{
    if (width >= 0 && height >= 0 && width <= PN_MAX_IMAGE_SIDE && height <= PN_MAX_IMAGE_SIDE &&
        width * height <= PN_MAX_IMAGE_PIXELS)
        return true;
    g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                _("a picture of %lld×%lld pixels is too large; the limit is %d on a side and %d million in all"),
                (long long)width, (long long)height, PN_MAX_IMAGE_SIDE, PN_MAX_IMAGE_PIXELS / 1000000);
    return false;
}

static bool is_empty(PnRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

void *pn_image_no_memory(PnRect area, GError **error)
{
    g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                _("there is not enough memory for a picture of %d×%d pixels"), area.width, area.height);
    return NULL;
}

PnImage *pn_image_try_new(PnRect area, GError **error)
{
    if (is_empty(area))
        area.width = area.height = 0;
    guint8 *pixels = g_try_malloc0_n(MAX((gsize)area.width * area.height, 1), 4);
    if (!pixels)
        return pn_image_no_memory(area, error);
    PnImage *image = g_atomic_rc_box_new(PnImage);
    *image = (PnImage){area, pixels};
    return image;
}

PnImage *pn_image_new(PnRect area)
{
    GError *error = NULL;
    PnImage *image = pn_image_try_new(area, &error);
    if (!image)
        g_error("%s", error->message);
    return image;
}

PnImage *pn_image_ref(const PnImage *image)
{
    return g_atomic_rc_box_acquire((PnImage *)image);
}

static void clear_image(void *data)
{
    g_free(((PnImage *)data)->pixels);
}

void pn_image_unref(const PnImage *image)
{
    if (image)
        g_atomic_rc_box_release_full((PnImage *)image, clear_image);
}

bool pn_rect_contains(PnRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && (gint64)x - rect.x < rect.width && (gint64)y - rect.y < rect.height;
}

PnRect pn_rect_intersect(PnRect a, PnRect b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    gint64 right = MIN((gint64)a.x + a.width, (gint64)b.x + b.width);
    gint64 bottom = MIN((gint64)a.y + a.height, (gint64)b.y + b.height);
    if (right <= x || bottom <= y)
        return (PnRect){0};
    return (PnRect){x, y, (int)(right - x), (int)(bottom - y)};
}

PnRect pn_rect_union(PnRect a, PnRect b)
{
    if (is_empty(a))
        return is_empty(b) ? (PnRect){0} : b;
    if (is_empty(b))
        return a;
    int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (PnRect){x, y, MAX(a.x + a.width, b.x + b.width) - x, MAX(a.y + a.height, b.y + b.height) - y};
}

PnRect pn_image_bounds(const PnImage *image, PnRect within)
{
    within = pn_rect_intersect(within, image->area);
    PnRect bounds = {0};
    for (int y = within.y; y < within.y + within.height; y++) {
        const guint8 *alpha = pn_image_pixel(image, within.x, y) + 3;
        gsize left = 0, right = within.width;
        while (left < right && !alpha[4 * left])
            left++;
        while (right > left && !alpha[4 * (right - 1)])
            right--;
        bounds = pn_rect_union(bounds, (PnRect){within.x + (int)left, y, (int)(right - left), 1});
    }
    return bounds;
}

void pn_image_trim(PnImage *image, PnRect within)
{
    PnRect bounds = pn_image_bounds(image, within);
    gsize row = (gsize)bounds.width * 4;
    for (int y = 0; y < bounds.height; y++)
        memmove(image->pixels + y * row, pn_image_pixel(image, bounds.x, bounds.y + y), row);
    if (!row)
        memset(image->pixels, 0, 4);
    image->area = bounds;
    guint8 *shrunk = g_try_realloc(image->pixels, MAX(row * bounds.height, 4));
    image->pixels = shrunk ? shrunk : image->pixels;
}

PnImage *pn_image_crop(const PnImage *image, PnRect area, GError **error)
{
    PnImage *copy = pn_image_try_new(area, error);
    if (copy)
        pn_image_copy(copy, image, 0, 0);
    return copy;
}

void pn_image_copy(PnImage *target, const PnImage *source, int dx, int dy)
{
    PnRect moved = {source->area.x + dx, source->area.y + dy, source->area.width, source->area.height};
    PnRect shared = pn_rect_intersect(target->area, moved);
    for (int y = shared.y; y < shared.y + shared.height; y++)
        memcpy(pn_image_pixel(target, shared.x, y), pn_image_pixel(source, shared.x - dx, y - dy),
               (gsize)shared.width * 4);
}

void pn_image_clear_colour(PnImage *image, guint32 colour)
{
    guint8 *end = image->pixels + 4 * (gsize)image->area.width * image->area.height;
    for (guint8 *pixel = image->pixels; pixel < end; pixel += 4)
        if ((guint32)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == colour)
            memset(pixel, 0, 4);
}

void pn_pixel_over(guint8 below[4], const guint8 above[4])
{
    if (above[3] == 0)
        return;
    if (above[3] == 255 || below[3] == 0) {
        memcpy(below, above, 4);
        return;
    }
    guint upper = above[3] * 255u, lower = below[3] * (255u - above[3]), both = upper + lower;
    for (int channel = 0; channel < 3; channel++)
        below[channel] = (above[channel] * upper + below[channel] * lower + both / 2) / both;
    below[3] = (both + 127) / 255;
}
