// Counts what reading an artwork is about to take against core/limits.h. A reader spends all that it can foresee
// before it decodes anything, so that a refusal is quick. Each of these fails too once the reading has been cancelled.
#pragma once

#include "core/art/artwork.h"

/// For one picture.
bool pn_artwork_charge_pixels(PnArtwork *artwork, gint64 width, gint64 height, GError **error);
/// For pixels that are not one picture.
bool pn_artwork_charge_area(PnArtwork *artwork, gint64 pixels, GError **error);
/// For cels, marks and the frames of clips.
bool pn_artwork_charge_items(PnArtwork *artwork, gsize count, GError **error);
/// Whether the system has the memory for so many pixels, which are about to be taken.
bool pn_artwork_has_room(PnArtwork *artwork, gint64 pixels, GError **error);
/// These fail on too many clips in a file, or frames in a clip.
bool pn_artwork_allows_clips(const PnArtwork *artwork, guint count, GError **error);
bool pn_artwork_allows_frames(const PnArtwork *artwork, const char *clip, guint count, GError **error);
