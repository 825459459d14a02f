// The frames of a JSON atlas, cut from its pages. atlas.c makes clips of them.
#pragma once

#include "core/document/json-read.h"
#include "core/import/frames.h"

/// Adds a drawing for each frame of one JSON file, in the order written.
/// @param frames takes a PnNamedFrame for each
bool pn_atlas_read_frames(PnArtwork *artwork, PnJsonReader *reader, JsonObject *root, GArray *frames);

/// A member of an object that may be NULL; NULL if it is absent or null.
JsonNode *pn_atlas_member(JsonObject *object, const char *key);
/// Reads whole-number members of the object at `key`, one for each letter: "xywh" or "wh".
bool pn_atlas_read_numbers(PnJsonReader *reader, JsonObject *parent, const char *key, const char *letters,
                           int *numbers);
/// Reads a text member, and leaves `text` alone if there is none.
bool pn_atlas_read_text(PnJsonReader *reader, JsonObject *parent, const char *key, const char **text);
