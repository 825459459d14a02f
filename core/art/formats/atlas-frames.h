// The frames of an atlas, cut from its pages. atlas.c and starling.c make clips of them.
#pragma once

#include "core/art/frames.h"
#include "core/node/json-read.h"

typedef struct {
    const char *name;
    PnRect packed; ///< its corner in the page, and its size standing upright
    bool rotated;
    PnRect kept; ///< where those pixels lie in the original picture
    int size[2];
    double pivot[2]; ///< shares of `size`, or NAN
    double duration;
} PnAtlasFrame;

/// Adds a drawing for each of the frames of the one page that the artwork's file names.
/// @param named takes a PnNamedFrame for each
bool pn_atlas_cut_page(PnArtwork *artwork, const char *image, GArray *frames, GArray *named, GError **error);

/// An empty list of pages.
GArray *pn_atlas_pages_new(void);
/// Lists the pages of one JSON file with their frames, and spends what they will take.
bool pn_atlas_list_pages(PnArtwork *artwork, PnJsonReader *reader, JsonObject *root, GArray *pages);
/// Decodes the pages, and adds a drawing for each frame in the order written.
/// @param frames takes a PnNamedFrame for each
bool pn_atlas_cut_pages(PnArtwork *artwork, const GArray *pages, GArray *frames, GError **error);

/// A member of an object that may be NULL; NULL if it is absent or null.
JsonNode *pn_atlas_member(JsonObject *object, const char *key);
/// Reads whole-number members of the object at `key`, one for each letter: "xywh" or "wh".
bool pn_atlas_read_numbers(PnJsonReader *reader, JsonObject *parent, const char *key, const char *letters,
                           int *numbers);
/// Reads a text member, and leaves `text` alone if there is none.
bool pn_atlas_read_text(PnJsonReader *reader, JsonObject *parent, const char *key, const char **text);
