// Counts what an artwork takes, as it is read, against core/limits.h. Counting fails too once the reading is cancelled.
#pragma once

#include "core/art/artwork.h"

/// For one picture.
bool pn_artwork_charge_pixels(PnArtwork *artwork, gint64 width, gint64 height, GError **error);
/// For pixels that are not one picture.
bool pn_artwork_charge_area(PnArtwork *artwork, gint64 pixels, GError **error);
/// For a picture that is unpacked and then trimmed. Charge what is kept of it as well.
bool pn_artwork_charge_unpacked(PnArtwork *artwork, PnRect area, GError **error);
/// For cels, marks and the frames of clips.
bool pn_artwork_charge_items(PnArtwork *artwork, gsize count, GError **error);
/// A clear picture, or NULL and an error that names the file, for want of memory.
PnImage *pn_artwork_new_image(const PnArtwork *artwork, PnRect area, GError **error);
