// Takes the little-endian numbers and counted texts of an Aseprite file, one after another.
#pragma once

#include "core/art/names.h"
#include "core/image/cursor.h"

static inline guint32 take_number(Cursor *cursor, gsize size)
{
    PnSpan span = take(cursor, size);
    guint32 number = 0;
    for (gsize i = 0; i < span.size; i++)
        number |= (guint32)span.data[i] << 8 * i;
    return number;
}

static inline guint8 take_byte(Cursor *cursor)
{
    return (guint8)take_number(cursor, 1);
}

static inline guint16 take_word(Cursor *cursor)
{
    return (guint16)take_number(cursor, 2);
}

static inline guint32 take_long(Cursor *cursor)
{
    return take_number(cursor, 4);
}

static inline char *take_text(Cursor *cursor)
{
    PnSpan span = take(cursor, take_word(cursor));
    return g_strndup(span.size ? (const char *)span.data : "", span.size);
}

static inline const char *take_name(Cursor *cursor, const char *if_empty)
{
    g_autofree char *text = take_text(cursor);
    return pn_clean_name(text, if_empty);
}
