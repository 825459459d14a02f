// Reads the text of a script.
#include <glib/gi18n.h>

#include "core/node/file.h"
#include "core/node/json-read.h"
#include "core/simulate/script.h"

typedef struct {
    PnScript *script;
    const char *at; ///< what is left of the line
    PnScriptCommand command;
    GString *word; ///< the last word or name read
    GError **error;
    guint *solid_count;
} Reader;

#define FAIL(reader, ...) pn_script_fail((reader)->script, &(reader)->command, (reader)->error, __VA_ARGS__)

static bool is_space(const char *at)
{
    return g_unichar_isspace(g_utf8_get_char(at));
}

static bool ends_line(const char *at)
{
    return *at == '\0' || *at == '#';
}

/// Skips blanks, and says whether anything but a comment follows.
static bool has_more(Reader *reader)
{
    while (is_space(reader->at))
        reader->at = g_utf8_next_char(reader->at);
    return !ends_line(reader->at);
}

static bool keep_word(Reader *reader, const char *start, const char *end)
{
    if (end - start > PN_MAX_NAME_BYTES)
        return FAIL(reader, _("a name or number can have at most %d bytes"), PN_MAX_NAME_BYTES);
    g_string_append_len(g_string_truncate(reader->word, 0), start, end - start);
    return true;
}

/// @param what a noun for the error, which is translated only then
static bool read_word(Reader *reader, const char *what)
{
    if (!has_more(reader))
        return FAIL(reader, _("%s is missing"), _(what));
    const char *start = reader->at;
    while (!ends_line(reader->at) && !is_space(reader->at))
        reader->at = g_utf8_next_char(reader->at);
    return keep_word(reader, start, reader->at);
}

/// A name in double quotes is a JSON string.
static bool read_quoted(Reader *reader)
{
    const char *start = reader->at, *end = start + 1;
    while (*end && *end != '"')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    if (!*end)
        return FAIL(reader, "%s", _("a quotation mark is not closed"));
    reader->at = end + 1;
    if (end > start + 1 && !memchr(start, '\\', end - start))
        return keep_word(reader, start + 1, end);
    g_autofree char *quoted = g_strndup(start, reader->at - start);
    g_autoptr(JsonNode) json = pn_json_screen(quoted, strlen(quoted), "", NULL) ? json_from_string(quoted, NULL) : NULL;
    const char *name = json && JSON_NODE_HOLDS_VALUE(json) ? json_node_get_string(json) : NULL;
    if (!name || !*name)
        return FAIL(reader, _("%s is not a name; inside quotes, a backslash must be doubled"), quoted);
    return keep_word(reader, name, name + strlen(name)); // the limit is on the name, not on its escapes
}

/// Without quotes, a name is the rest of the line.
static bool read_name(Reader *reader, const char *what)
{
    if (!has_more(reader))
        return FAIL(reader, _("%s is missing"), _(what));
    const char *start = reader->at, *end = start;
    if (*start == '"') {
        if (!read_quoted(reader))
            return false;
    } else {
        for (; !ends_line(reader->at); reader->at = g_utf8_next_char(reader->at))
            end = is_space(reader->at) ? end : g_utf8_next_char(reader->at);
        if (!keep_word(reader, start, end))
            return false;
    }
    reader->command.name = pn_name(reader->word->str);
    return true;
}

static bool read_choice(Reader *reader, const char *what, const char *const *words, int *choice)
{
    if (!read_word(reader, what))
        return false;
    for (*choice = 0; words[*choice]; ++*choice) {
        if (g_ascii_strcasecmp(words[*choice], reader->word->str) == 0)
            return true;
    }
    g_autofree char *known = g_strjoinv(", ", (char **)words);
    return FAIL(reader, _("%s is “%s”, but must be one of: %s"), _(what), reader->word->str, known);
}

static bool word_to_number(Reader *reader, const char *what, double least, double most, double *value)
{
    const char *word = reader->word->str;
    char *end;
    *value = g_ascii_strtod(word, &end);
    if (*end == ',')
        return FAIL(reader, _("%s is “%s”; write numbers with a decimal point and no commas"), _(what), word);
    if (*end || word[strspn(word, "0123456789+-.eE")])
        return FAIL(reader, _("%s is “%s”, which is not a number"), _(what), word);
    if (!(*value >= least && *value <= most))
        return FAIL(reader, _("%s is %s, but must be from %.0f to %.0f"), _(what), word, least, most);
    return true;
}

static bool read_number(Reader *reader, const char *what, double least, double most, double *value)
{
    return read_word(reader, what) && word_to_number(reader, what, least, most, value);
}

static bool read_value(Reader *reader, const char *what, double *value)
{
    return read_number(reader, what, -PN_MAX_DISTANCE, PN_MAX_DISTANCE, value);
}

static bool read_value_or_null(Reader *reader, const char *what)
{
    reader->command.value = NAN;
    return read_word(reader, what) &&
           (g_ascii_strcasecmp(reader->word->str, "null") == 0 ||
            word_to_number(reader, what, -PN_MAX_DISTANCE, PN_MAX_DISTANCE, &reader->command.value));
}

/// A setting takes the values that the project's key of the same name does.
static bool read_setting(Reader *reader)
{
    int choice;
    if (!read_choice(reader, N_("the setting"), pn_setting_words, &choice))
        return false;
    reader->command.setting = choice;
    const char *key = pn_setting_words[choice];
    if (choice == PANTIN_MOVES_ORTHO) {
        if (!read_choice(reader, key, (const char *[]){"false", "true", NULL}, &choice))
            return false;
        reader->command.value = choice;
        return true;
    }
    if (!read_value_or_null(reader, key))
        return false;
    if (isnan(reader->command.value))
        return choice == PANTIN_SPEED || choice == PANTIN_MAX_SPEED || FAIL(reader, _("%s cannot be null"), key);
    g_autoptr(GError) reason = NULL;
    return pn_field_accepts(pn_schema_field(&pn_document_schema, key), reader->command.value, &reason) ||
           FAIL(reader, _("%s cannot be %s: %s"), key, reader->word->str, reason->message);
}

static bool read_tween(Reader *reader)
{
    int property, curve = PN_CURVE_SLIDE;
    if (!read_choice(reader, N_("the property"), pn_property_words(), &property) ||
        !read_value(reader, N_("the target"), &reader->command.value) ||
        !read_number(reader, N_("the duration"), 1, PN_MAX_DURATION_MS, &reader->command.duration) ||
        (has_more(reader) && !read_choice(reader, N_("the curve"), pn_curve_words(), &curve)))
        return false;
    reader->command.property = property;
    reader->command.curve = curve;
    return true;
}

static bool read_solid(Reader *reader, bool one_way)
{
    PantinSolid *solid = &reader->command.solid;
    if (!read_value(reader, N_("the left side"), &solid->left) ||
        !read_value(reader, N_("the right side"), &solid->right) ||
        (!one_way && !read_value(reader, N_("the bottom"), &solid->bottom)) ||
        !read_value(reader, one_way ? N_("the height") : N_("the top"), &solid->top))
        return false;
    solid->one_way = one_way;
    solid->bottom = one_way ? solid->top : solid->bottom;
    if (solid->right < solid->left)
        return FAIL(reader, "%s", _("the right side is to the left of the left side"));
    return solid->top >= solid->bottom || FAIL(reader, "%s", _("the top is below the bottom"));
}

static bool read_variable(Reader *reader)
{
    if (!(has_more(reader) && *reader->at == '"' ? read_quoted(reader) : read_word(reader, N_("the variable"))))
        return false;
    reader->command.name = pn_name(reader->word->str);
    return read_value(reader, N_("the value"), &reader->command.value);
}

static bool read_arguments(Reader *reader)
{
    switch (reader->command.verb) {
    case PN_VERB_PLAY:
        return read_name(reader, N_("the action"));
    case PN_VERB_REQUEST:
    case PN_VERB_HOLD:
        return read_name(reader, N_("the input"));
    case PN_VERB_PRESS:
    case PN_VERB_LIFT:
        return read_name(reader, N_("the button"));
    case PN_VERB_FACE:
        return read_value_or_null(reader, "x");
    case PN_VERB_PLATFORM:
    case PN_VERB_SOLID:
        return read_solid(reader, reader->command.verb == PN_VERB_PLATFORM);
    case PN_VERB_VARIABLE:
        return read_variable(reader);
    case PN_VERB_START:
        return read_name(reader, N_("the activity"));
    case PN_VERB_COLLIDE:
        return read_name(reader, N_("the kind of collision"));
    case PN_VERB_STEER:
        return read_value(reader, N_("the angle"), &reader->command.value);
    case PN_VERB_SET:
        return read_setting(reader);
    case PN_VERB_TWEEN:
        return read_tween(reader);
    case PN_VERB_FLOOR:
        return read_value_or_null(reader, N_("the height"));
    case PN_VERB_WALL:
        return read_value_or_null(reader, N_("the distance")) &&
               (isnan(reader->command.value) || !has_more(reader) ||
                read_value(reader, N_("the angle"), &reader->command.angle));
    case PN_VERB_STICK:
    case PN_VERB_GOTO:
        return read_value(reader, "x", &reader->command.value) && read_value(reader, "y", &reader->command.y);
    case PN_VERB_SIGNAL:
        return read_name(reader, N_("the signal"));
    case PN_VERB_DAMAGE:
        return read_value(reader, N_("the damage"), &reader->command.value);
    case PN_VERB_PICKUP:
        return read_name(reader, N_("the thing to pick up"));
    case PN_VERB_THROW:
        return read_number(reader, N_("the speed"), 0, PN_MAX_DISTANCE, &reader->command.value);
    case PN_VERB_PUTDOWN:
    case PN_VERB_RELEASE:
    case PN_VERB_REST:
    case PN_VERB_PRINT:
    case PN_VERB_CONNECT:
        break;
    }
    return true;
}

static bool read_time(Reader *reader)
{
    double ms;
    if (!read_number(reader, N_("the time in ms"), 0, PN_MAX_SCRIPT_MS, &ms))
        return false;
    reader->command.tick = pantin_ticks_from_ms(ms);
    if (reader->command.tick >= pn_script_end(reader->script))
        return true;
    g_autoptr(GString) before = g_string_new(NULL);
    pn_append_ms(before, pn_script_end(reader->script));
    return FAIL(reader, _("the time goes back, from %s to %s"), before->str, reader->word->str);
}

static bool read_actor(Reader *reader)
{
    if (!has_more(reader) || *reader->at != '@')
        return true;
    reader->at++;
    if (!(*reader->at == '"' ? read_quoted(reader) : read_word(reader, N_("the actor"))))
        return false;
    reader->command.actor = pn_name(reader->word->str);
    return true;
}

static bool read_line(Reader *reader)
{
    if (!has_more(reader))
        return true;
    int verb;
    if (!read_time(reader) || !read_actor(reader) || !read_choice(reader, N_("the command"), pn_verb_words, &verb))
        return false;
    reader->command.verb = verb;
    if (!read_arguments(reader))
        return false;
    if ((verb == PN_VERB_PLATFORM || verb == PN_VERB_SOLID) && ++*reader->solid_count > PN_MAX_SOLIDS)
        return FAIL(reader, _("a script can have at most %d platforms and solids"), PN_MAX_SOLIDS);
    if (has_more(reader))
        return read_word(reader, "") &&
               FAIL(reader, _("“%s” is more than “%s” takes"), reader->word->str, pn_verb_words[verb]);
    g_array_append_val(reader->script->commands, reader->command);
    return true;
}

/// The start of the next line.
/// @param length takes that of this one, without its ending
static char *end_line(char *line, gsize *length)
{
    char *end = line;
    while (*end && *end != '\r' && *end != '\n')
        end++;
    *length = end - line;
    return end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

/// Counts the commands before any is read.
static bool is_short_enough(PnScript *script, char *text, GError **error)
{
    guint count = 0;
    for (guint number = 1; *text; number++) {
        gsize length, blanks = strspn(text, " \t");
        char *next = end_line(text, &length);
        count += blanks < length && text[blanks] != '#';
        if (count > PN_MAX_SCRIPT_COMMANDS)
            return pn_script_fail(script, &(PnScriptCommand){.line = number}, error,
                                  _("a script can have at most %d commands"), PN_MAX_SCRIPT_COMMANDS);
        text = next;
    }
    return true;
}

PnScript *pn_script_parse(GBytes *bytes, const char *file, GError **error)
{
    g_autoptr(GBytes) decoded = pn_text_decode(bytes, file, error);
    if (!decoded)
        return NULL;
    g_autofree char *text = g_strndup(g_bytes_get_data(decoded, NULL), g_bytes_get_size(decoded));
    g_autoptr(PnScript) script = pn_script_new(file);
    g_autoptr(GString) word = g_string_new(NULL);
    if (!is_short_enough(script, text, error))
        return NULL;
    guint number = 1, solid_count = 0;
    for (char *line = text; *line; number++) {
        gsize length;
        char *next = end_line(line, &length);
        line[length] = '\0';
        if (length && !read_line(&(Reader){script, line, {.line = number}, word, error, &solid_count}))
            return NULL;
        line = next;
    }
    return g_steal_pointer(&script);
}

PnScript *pn_script_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    return bytes ? pn_script_parse(bytes, path, error) : NULL;
}
