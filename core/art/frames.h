// Pictures that are one frame each, and whose names tell which.
#pragma once

#include "core/art/artwork.h"

/// The pictures in a folder and in the folders that it holds, as interned paths from it, in natural order. Only those
/// of the most exact format there are listed, as a GIF or JPEG beside PNG files is a preview. Pantin's exports, and
/// pictures named as previews or portraits, are left out unless there is nothing else.
/// @param watcher NULL, or an artwork that is to depend on each folder that is looked in
/// @param too_deep NULL, or where to put the interned path, from `folder`, of the first folder that was too deep to
/// look in; NULL if none was
GPtrArray *pn_list_pictures(const char *folder, PnArtwork *watcher, const char **too_deep, GError **error);
/// The same however deep they lie, exports included.
GPtrArray *pn_list_library_pictures(const char *folder, GError **error);

/// The clip that a picture belongs to: "walk" for "walk_03.png", "walk/3.png" and "walk/walk3.png".
const char *pn_picture_stem(const char *name, const char *if_empty, int reading);

typedef struct {
    const char *name;
    PnClipFrame frame;
} PnNamedFrame;

/// Adds a clip for each stem, with its frames in natural order.
/// @param frames of PnNamedFrame; sorted by this call
void pn_artwork_add_named_frames(PnArtwork *artwork, GArray *frames);
