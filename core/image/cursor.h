// Takes the fields of a binary file, one after another.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

/// A stretch of the file's bytes.
typedef struct {
    const guint8 *data;
    gsize size;
} PnSpan;

/// Reading past the end gives zeros and is remembered, so that a chunk is checked once, after its fields.
typedef struct {
    PnSpan rest;
    bool overrun;
} Cursor;

static inline PnSpan take(Cursor *cursor, guint64 size)
{
    if (size > cursor->rest.size) {
        *cursor = (Cursor){.overrun = true};
        return (PnSpan){0};
    }
    PnSpan span = {cursor->rest.data, size};
    if (size)
        cursor->rest = (PnSpan){span.data + size, cursor->rest.size - size};
    return span;
}

/// A number of `size` bytes, the highest first.
static inline guint64 take_big_endian(Cursor *cursor, gsize size)
{
    PnSpan span = take(cursor, size);
    guint64 number = 0;
    for (gsize i = 0; i < span.size; i++)
        number = number << 8 | span.data[i];
    return number;
}

static inline bool span_is(PnSpan span, const char *text)
{
    return span.size > 0 && span.size == strlen(text) && memcmp(span.data, text, span.size) == 0;
}
