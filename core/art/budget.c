#include "core/art/budget.h"

#include <glib/gi18n.h>

bool pn_artwork_charge_pixels(PnArtwork *artwork, gint64 width, gint64 height, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!pn_image_size_allowed(width, height, &cause))
        return pn_artwork_fail(artwork, error, "%s", cause->message);
    return pn_artwork_charge_area(artwork, width * height, error);
}

bool pn_artwork_charge_area(PnArtwork *artwork, gint64 pixels, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(artwork->cancellable, error))
        return false;
    artwork->pixel_count += MIN(pixels, G_MAXINT);
    if (artwork->pixel_count > artwork->most_pixels)
        return pn_artwork_fail(artwork, error, _("its pictures hold more than the limit of %d million pixels"),
                               (int)(artwork->most_pixels / 1000000));
    return true;
}

bool pn_artwork_charge_unpacked(PnArtwork *artwork, PnRect area, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!pn_image_size_allowed(area.width, area.height, &cause))
        return pn_artwork_fail(artwork, error, "%s", cause->message);
    artwork->unpacked_count += (gint64)area.width * area.height;
    if (artwork->unpacked_count > PN_MAX_ART_PIXELS)
        return pn_artwork_fail(artwork, error, _("its pictures hold more than the limit of %d million pixels"),
                               (int)(PN_MAX_ART_PIXELS / 1000000));
    return !g_cancellable_set_error_if_cancelled(artwork->cancellable, error);
}

bool pn_artwork_charge_items(PnArtwork *artwork, gsize count, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(artwork->cancellable, error))
        return false;
    artwork->item_count += count;
    if (artwork->item_count > PN_MAX_ART_ITEMS)
        return pn_artwork_fail(artwork, error, _("it holds more than the limit of %d cels, frames and slices"),
                               PN_MAX_ART_ITEMS);
    return true;
}

PnImage *pn_artwork_new_image(const PnArtwork *artwork, PnRect area, GError **error)
{
    g_autoptr(GError) cause = NULL;
    PnImage *image = pn_image_try_new(area, &cause);
    if (!image)
        pn_artwork_fail(artwork, error, "%s", cause->message);
    return image;
}
