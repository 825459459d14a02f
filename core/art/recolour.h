// A part's pixels in one of its palettes.
#pragma once

#include "core/art/art-store.h"

/// A picture that has all that shows in a rectangle of a sheet, in a palette. It may have more around it.
/// @param source as the part's cels name it
/// @param palette may be NULL
PnImage *pn_palette_pixels(PnArtStore *art, const PnDocument *document, const PnPalette *palette, const char *source,
                           const char *sheet, PnRect area, GError **error);
/// What shows in a rectangle of a picture, with a palette's colours swapped. NULL for want of memory.
PnImage *pn_palette_recolour(const PnPalette *palette, const PnImage *image, PnRect area, GError **error);

static inline guint32 pn_pixel_colour(const guint8 *pixel)
{
    return (guint32)pixel[0] << 16 | (guint32)pixel[1] << 8 | pixel[2];
}

static inline PnRect pn_picture_area(const PnPicture *picture)
{
    return (PnRect){(int)picture->at[0], (int)picture->at[1], (int)picture->size[0], (int)picture->size[1]};
}
