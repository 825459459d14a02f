// The formats that can be imported. A new one is a file with a reader, and a row in format.c.
#pragma once

#include "core/import/artwork.h"

/// Fills an artwork from the bytes of its file (NULL for a folder), as `source` says that they are to be read.
typedef bool PnReader(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error);

PnReader pn_read_picture;

/// Reads a source from disk.
/// @param files NULL, or an array that takes the (interned) path of every file that the result or failure depends on
PnArtwork *pn_artwork_read(const PnSource *source, GCancellable *cancellable, GPtrArray *files, GError **error);
