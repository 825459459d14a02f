// json-glib parses. It also crashes on deep nesting, and quietly misreads or drops some things that are not JSON, so
// the text is screened for those first.
#include <glib/gi18n.h>
#include <string.h>

#include "core/node/file.h"
#include "core/node/json-read.h"

typedef struct {
    const char *at, *end;
    guint depth, values, objects;
    GHashTable *keys[PN_MAX_NESTING + 1]; ///< of the object open at each depth
    GStringChunk *key_text;
} Screen;

static int hex_escape(const char *at, const char *end)
{
    if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
        return -1;
    int code = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return -1;
        code = code * 16 + g_ascii_xdigit_value(at[i]);
    }
    return code;
}

// Each screen_ function moves past what it accepts, or stops at a fault and returns its cause.

static const char *screen_escape(Screen *screen)
{
    int code = hex_escape(screen->at, screen->end);
    if (code < 0) {
        if (screen->end - screen->at < 2 || !screen->at[1] || !strchr("\"\\/bfnrt", screen->at[1]))
            return _("a backslash must be doubled; in paths, use “/”");
        screen->at += 2;
        return NULL;
    }
    bool pair = (code & 0xfc00) == 0xd800 && (hex_escape(screen->at + 6, screen->end) & 0x1fc00) == 0xdc00;
    if (code == 0 || (!pair && (code & 0xf800) == 0xd800))
        return _("this escape is not a character");
    screen->at += pair ? 12 : 6;
    return NULL;
}

static const char *next_token(const Screen *screen)
{
    const char *at = screen->at;
    while (at < screen->end && g_ascii_isspace(*at))
        at++;
    return at;
}

static char next_character(const Screen *screen)
{
    const char *at = next_token(screen);
    return at < screen->end ? *at : '\0';
}

static const char *screen_text(Screen *screen)
{
    const char *start = screen->at++;
    while (screen->at < screen->end && *screen->at != '"' && *screen->at != '\n') {
        const char *fault = NULL;
        if (*screen->at != '\\')
            screen->at++;
        else if ((fault = screen_escape(screen)))
            return fault;
    }
    if (screen->at == screen->end || *screen->at++ != '"') {
        screen->at = start;
        return _("this text has no closing quote");
    }
    if (next_character(screen) != ':' || !screen->keys[screen->depth])
        return NULL;
    screen->values--;
    char *key = g_string_chunk_insert_len(screen->key_text, start + 1, screen->at - start - 2);
    if (g_hash_table_add(screen->keys[screen->depth], key))
        return NULL;
    screen->at = start;
    return _("this key appears twice in one object");
}

static const char *screen_word(Screen *screen)
{
    const char *start = screen->at, *end = start;
    while (end < screen->end && (g_ascii_isalnum(*end) || *end == '.' || *end == '-' || *end == '+'))
        end++;
    char word[400], *rest;
    gsize length = MIN((gsize)(end - start), sizeof word - 1);
    memcpy(word, start, length);
    word[length] = '\0';
    const char *digits = word + (word[0] == '-');
    if (g_ascii_isdigit(digits[0])) {
        double value = g_ascii_strtod(word, &rest);
        if (rest - word != end - start || (digits[0] == '0' && digits[1] && !strchr(".eE", digits[1])))
            return _("this is not a plain decimal number");
        if (isinf(value) || (fabs(value) > 9e18 && !strpbrk(word, ".eE")))
            return _("this number is too large");
    } else if (word[0] == '\0' && *start == '/') {
        return _("JSON has no comments");
    } else if (!g_strv_contains((const char *[]){"true", "false", "null", NULL}, word)) {
        return _("expected a number, true, false, null, or text in straight double quotes");
    }
    screen->at = end;
    return NULL;
}

static const char *screen_token(Screen *screen)
{
    char first = *screen->at;
    if (first == ',' || first == ':') {
        screen->at++;
        char next = next_character(screen);
        return first == ',' && (next == '}' || next == ']') ? _("a comma cannot follow the last item") : NULL;
    }
    if (first == '}' || first == ']') {
        screen->depth -= screen->depth > 0;
        screen->at++;
        return NULL;
    }
    screen->objects += first == '{';
    if (++screen->values + (PN_JSON_OBJECT_VALUES - 1) * screen->objects > PN_MAX_JSON_VALUES)
        return _("the file holds more values than the limit of 3 million");
    if (first != '{' && first != '[')
        return first == '"' ? screen_text(screen) : screen_word(screen);
    if (screen->depth == PN_MAX_NESTING)
        return _("the nesting is deeper than the limit of 64 levels");
    screen->depth++;
    GHashTable **keys = &screen->keys[screen->depth];
    if (*keys)
        g_hash_table_remove_all(*keys);
    else
        *keys = g_hash_table_new(g_str_hash, g_str_equal);
    screen->at++;
    return NULL;
}

static const char *screen_all(Screen *screen)
{
    for (; (screen->at = next_token(screen)) < screen->end;) {
        const char *fault = screen->depth == 0 && screen->values > 0 ? _("there is more text after the end of the JSON")
                                                                     : screen_token(screen);
        if (fault)
            return fault;
    }
    if (screen->values == 0)
        return _("the file is empty");
    return screen->depth > 0 ? _("the file ends before its brackets are closed") : NULL;
}

/// json-glib reads its position as 0 once it has returned.
static void note_position(JsonParser *parser, G_GNUC_UNUSED GError *error, guint position[2])
{
    position[0] = json_parser_get_current_line(parser);
    position[1] = json_parser_get_current_pos(parser);
}

bool pn_json_screen(const char *text, gsize size, const char *file, GError **error)
{
    Screen screen = {.at = text, .end = text + size, .key_text = g_string_chunk_new(4096)};
    const char *fault = screen_all(&screen);
    for (guint i = 0; i <= PN_MAX_NESTING; i++)
        g_clear_pointer(&screen.keys[i], g_hash_table_unref);
    g_string_chunk_free(screen.key_text);
    if (fault)
        pn_text_fail(text, screen.at, file, fault, error);
    return !fault;
}

JsonNode *pn_json_parse(GBytes *text, const char *file, GError **error)
{
    g_autoptr(GBytes) decoded = pn_text_decode(text, file, error);
    gsize size = 0;
    const char *start = decoded ? g_bytes_get_data(decoded, &size) : NULL;
    if (!start || !pn_json_screen(start, size, file, error))
        return NULL;

    g_autoptr(JsonParser) parser = json_parser_new();
    guint position[2] = {1, 1};
    g_signal_connect(parser, "error", G_CALLBACK(note_position), position);
    if (json_parser_load_from_data(parser, start, (gssize)size, NULL) && json_parser_get_root(parser))
        return json_node_copy(json_parser_get_root(parser));
    g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_SYNTAX, "%s:%u:%u: %s", file, position[0], position[1],
                _("this is not valid JSON: a comma, colon or bracket is missing or out of place"));
    return NULL;
}
