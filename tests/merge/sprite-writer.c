#include "tests/merge/sprite-writer.h"

#include <stdlib.h>
#include <string.h>

/// Appends a number for each digit of `sizes`, in that many bytes; "-" appends a zero byte and takes no number.
static void put(GString *out, const char *sizes, ...)
{
    va_list values;
    va_start(values, sizes);
    for (; *sizes; sizes++) {
        guint value = *sizes == '-' ? 0 : va_arg(values, guint);
        for (int i = 0; i < (*sizes == '-' ? 1 : *sizes - '0'); i++)
            g_string_append_c(out, (char)(value >> 8 * i));
    }
    va_end(values);
}

static void put_text(GString *out, const char *text)
{
    put(out, "2", (guint)strlen(text));
    g_string_append(out, text);
}

/// Moves `body` into a frame, as a chunk.
static void put_chunk(GString *frame, guint *count, guint type, GString *body)
{
    put(frame, "42", (guint)body->len + 6, type);
    g_string_append_len(frame, body->str, (gssize)body->len);
    g_string_truncate(body, 0);
    ++*count;
}

static void put_structure(GString *frame, guint *count, char **layers, Sprite sprite)
{
    g_autoptr(GString) body = g_string_new(NULL);
    for (char **layer = layers; *layer; layer++) {
        put(body, "222----21---", 1, 0, 0, 0, 255);
        put_text(body, *layer);
        put_chunk(frame, count, 0x2004, body);
    }
    g_auto(GStrv) tags = g_strsplit(sprite.tags ? sprite.tags : "", ",", -1);
    put(body, "2--------", g_strv_length(tags));
    for (char **tag = tags; *tag; tag++) {
        g_auto(GStrv) words = g_strsplit(*tag, " ", 3);
        put(body, "22-------------", (guint)strtol(words[1], NULL, 10), (guint)strtol(words[2], NULL, 10));
        put_text(body, words[0]);
    }
    put_chunk(frame, count, 0x2018, body);
    if (sprite.box_x) {
        put(body, "444", 1, 0, 0);
        put_text(body, "hurtbox");
        put(body, "44444", 0, sprite.box_x, 0, 2, 3);
        put_chunk(frame, count, 0x2022, body);
    }
}

void sprite_write(const char *path, Sprite sprite)
{
    g_auto(GStrv) layers = g_strsplit(sprite.layers ? sprite.layers : "body", ",", -1);
    g_autoptr(GString) frames = g_string_new(NULL);
    g_autoptr(GString) body = g_string_new(NULL);
    guint frame_count = 0;
    for (const char *letter = sprite.frames; *letter; letter += letter[1] == '!' ? 2 : 1) {
        g_autoptr(GString) chunks = g_string_new(NULL);
        guint count = 0;
        if (frame_count++ == 0)
            put_structure(chunks, &count, layers, sprite);
        for (guint i = 0; layers[i]; i++) {
            put(body, "222122-----221111", i, layers[i][0] - 'a', 3, 255, 0, 0, 1, 1, *letter, layers[i][0], 0, 255);
            put_chunk(chunks, &count, 0x2005, body);
        }
        if (letter[1] == '!') {
            put(body, "4", 1);
            put_text(body, "step");
            put_chunk(chunks, &count, 0x2020, body);
        }
        put(frames, "4222--4", (guint)chunks->len + 16, 0xf1fa, count, sprite.duration ? sprite.duration : 100, count);
        g_string_append_len(frames, chunks->str, (gssize)chunks->len);
    }
    g_autoptr(GString) file = g_string_new(NULL);
    put(file, "4222224", (guint)frames->len + 128, 0xa5e0, frame_count, 26, 4, 32, 1);
    while (file->len < 128)
        put(file, "-");
    g_string_append_len(file, frames->str, (gssize)frames->len);
    g_assert_true(g_file_set_contents_full(path, file->str, (gssize)file->len, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}
