// The lines of a Flare text file: `key=value`, `[section]` and `INCLUDE path`.
#pragma once

#include "core/art/artwork.h"

typedef struct {
    const char *file;
    guint number;
    const char *section; ///< set, in place of the key and value, on a line that opens one
    const char *key, *value;
    GError **error;
} PnFlareLine;

typedef bool PnFlareLineFunc(const PnFlareLine *line, void *data);

/// Calls `read` for each line, of this file and of those that it includes, until it gives false.
bool pn_flare_each_line(PnArtwork *artwork, const char *path, GBytes *text, PnFlareLineFunc *read, void *data,
                        GError **error);
/// Sets the error to "file:line: cause".
/// @return false
bool pn_flare_fail(const PnFlareLine *line, const char *format, ...) G_GNUC_PRINTF(2, 3);
/// Reads the first `count` whole numbers of a line's value, which commas part. A direction may be a name.
/// @param rest NULL, or takes the text after them, interned; NULL if there is none
bool pn_flare_read_numbers(const PnFlareLine *line, guint count, int least, int *numbers, const char **rest);

/// Finds a file by its path from the root of the mod, which is one of the folders above the artwork's file, or of a mod
/// that it requires. Interned; NULL if it is not there.
const char *pn_flare_find(PnArtwork *artwork, const char *name);
/// The layer of the hero that an avatar's file is for, such as "feet" or "main". Interned.
const char *pn_flare_body_place(const char *path);
