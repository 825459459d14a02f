// Files that have a layer, or a group of layers, for each direction.
#pragma once

#include "core/art/artwork.h"

/// Whether three or more layers, or their groups, differ in name only by a direction.
bool pn_artwork_has_layer_facings(const PnArtwork *artwork);
/// Joins such layers into one, and gives each clip a facing for each direction. Other layers show in every facing.
bool pn_artwork_split_facings(PnArtwork *artwork, GError **error);
