#include "core/image/png-chunk.h"

#include <zlib.h>

void pn_png_append_number(GByteArray *bytes, guint32 number, guint size)
{
    guint32 big = GUINT32_TO_BE(number);
    g_byte_array_append(bytes, (const guint8 *)&big + sizeof big - size, size);
}

void pn_png_append_chunk(GByteArray *png, const char type[4], const void *data, gsize size)
{
    pn_png_append_number(png, size, 4);
    guint start = png->len;
    g_byte_array_append(png, (const guint8 *)type, 4);
    g_byte_array_append(png, data, size);
    pn_png_append_number(png, crc32(0, png->data + start, png->len - start), 4);
}
