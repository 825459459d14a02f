// Puts the frames of an atlas that Aseprite exported back into the sprites that they came from.
#pragma once

#include "core/art/artwork.h"

/// Aseprite's tags count the frames of a sprite, while its list of frames may leave some out, hold each layer or tag
/// apart, or run on through several sprites. The frames' names tell which is which. Where the list is not simply the
/// sprite's frames, this gives the artwork new layers and drawings, and rewrites `tags` and `frames` to suit.
/// @param named of PnNamedFrame, as listed; emptied if its drawings are replaced
/// @param layers the names of the layers that the file lists, from the back
/// @param tags of PnTag
/// @param frames of PnClipFrame, one for each drawing
bool pn_atlas_restore_sprites(PnArtwork *artwork, GArray *named, const GPtrArray *layers, GArray *tags, GArray *frames,
                              GError **error);
