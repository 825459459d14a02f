// Tags, slices and user data: what an Aseprite file and the atlas exported from it have in common.
#pragma once

#include "core/art/artwork.h"

typedef enum { PN_TAG_FORWARD, PN_TAG_REVERSE, PN_TAG_PING_PONG, PN_TAG_PING_PONG_REVERSE } PnTagDirection;

typedef struct {
    const char *name;
    int from, to; ///< inclusive
    PnTagDirection direction;
    int repeat;       ///< one-way passes; 0 is endless
    const char *text; ///< user data, or NULL
} PnTag;

/// Adds a clip that plays a tag, unrolled.
/// @param frames of PnClipFrame: every frame of the file
bool pn_artwork_add_tag(PnArtwork *artwork, const PnTag *tag, double angle, const GArray *frames, GError **error);
/// Adds a clip for each of a sprite's tags. The tags inside one repeat and turn within it, as Aseprite plays them.
bool pn_artwork_add_tags(PnArtwork *artwork, const GArray *tags, const PnSource *source, const GArray *frames,
                         GError **error);
/// Adds the clip "default", with every frame in order.
bool pn_artwork_add_all_frames(PnArtwork *artwork, const GArray *frames, GError **error);

/// A slice from one frame until its next key.
typedef struct {
    guint frame;
    PnRect area;
    bool has_pivot;
    int pivot[2]; ///< from the corner of `area`
} PnSliceKey;

/// Gives the drawings, which are the file's frames, a slice's box and the anchor at its pivot. A slice of one pixel is
/// only an anchor. One named "origin", "pivot" or "feet" sets the origin instead.
/// @param keys of PnSliceKey
bool pn_artwork_add_slice(PnArtwork *artwork, const char *name, GArray *keys, GError **error);

/// Adds an event for each line of user data; what follows a colon is its payload. `text` may be NULL.
/// @param marks of PnMark
void pn_marks_add_events(GArray *marks, const char *text);
