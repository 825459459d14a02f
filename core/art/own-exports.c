#include "core/art/own-exports.h"

#include <glib/gstdio.h>
#include <string.h>
#include <zlib.h>

#include "core/node/file.h"

/// Where an exported PNG has these.
enum { SECOND_CHUNK_AT = 37, PIXELS_AT = 99 };

static bool starts_as_apng(const guint8 start[PIXELS_AT])
{
    return memcmp(start + SECOND_CHUNK_AT, "acTL", 4) == 0 && memcmp(start + PIXELS_AT - 4, "IDAT", 4) == 0;
}

// Other programs write the same chunks as core/export/apng.c, but filter the rows of pixels.
bool pn_is_exported_apng(GBytes *png)
{
    enum { WIDTH_AT = 16, LOOKED_AT_BYTES = 16 << 20 };
    const guint8 *data = g_bytes_get_data(png, NULL);
    if (g_bytes_get_size(png) <= PIXELS_AT || !starts_as_apng(data))
        return false;
    guint32 width;
    memcpy(&width, data + WIDTH_AT, sizeof width);
    g_autofree guint8 *rows = g_malloc0(LOOKED_AT_BYTES);
    uLongf size = LOOKED_AT_BYTES;
    if (uncompress(rows, &size, data + PIXELS_AT, g_bytes_get_size(png) - PIXELS_AT) == Z_DATA_ERROR)
        return false;
    for (guint64 at = 0; at < size; at += 1 + 4 * (guint64)GUINT32_FROM_BE(width)) {
        if (rows[at] != 0)
            return false;
    }
    return true;
}

bool pn_is_exported_file(const char *path)
{
    guint8 start[256] = {0};
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    if (!file)
        return false;
    start[fread(start, 1, sizeof start - 1, file)] = 0;
    fclose(file);
    if (starts_as_apng(start)) {
        g_autoptr(GBytes) png = pn_file_read(path, PN_MAX_BINARY_BYTES, NULL);
        return png && pn_is_exported_apng(png);
    }
    if (memcmp(start, "GIF", 3) == 0) {
        g_autoptr(GRegex) gif = g_regex_new(PN_EXPORTED_GIF_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
        return g_regex_match_full(gif, (const char *)start, sizeof start, 0, 0, NULL, NULL);
    }
    // A painting program may keep a page's comment, but not in this place.
    static const char comment[] = "tEXtComment\0Exported by Pantin";
    if (memcmp(start + SECOND_CHUNK_AT, comment, sizeof comment - 1) == 0)
        return true;
    const char *text = (const char *)start;
    return strstr(text, "\"Exported by Pantin\"") || strstr(text, "\"pantin-character\"") ||
           strstr(text, "\"pantin-sheet\"");
}
