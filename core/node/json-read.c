#include "core/node/json-read.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/node/file.h"
#include "core/node/json-write.h"

void pn_json_enter(PnJsonReader *reader, const char *key)
{
    g_assert(reader->depth < G_N_ELEMENTS(reader->place));
    reader->place[reader->depth++].key = key;
}

void pn_json_enter_index(PnJsonReader *reader, guint index)
{
    pn_json_enter(reader, NULL);
    reader->place[reader->depth - 1].index = index;
}

void pn_json_leave(PnJsonReader *reader)
{
    reader->depth--;
}

bool pn_json_fail(PnJsonReader *reader, const char *format, ...)
{
    g_autoptr(GString) text = g_string_new(reader->file);
    for (guint i = 0; i < reader->depth; i++) {
        if (i == 0)
            g_string_append(text, ": ");
        if (reader->place[i].key)
            g_string_append_printf(text, "%s%s", i > 0 ? "." : "", reader->place[i].key);
        else
            g_string_append_printf(text, "[%u]", reader->place[i].index);
    }
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    return pn_fail(reader->error, "%s: %s", text->str, cause);
}

static bool holds(JsonNode *json, GType type)
{
    return json && JSON_NODE_HOLDS_VALUE(json) && json_node_get_value_type(json) == type;
}

static bool unexpected(PnJsonReader *reader, JsonNode *json, const char *expected)
{
    if (!json)
        return pn_json_fail(reader, _("this is missing; it should be %s"), expected);
    PnJsonWriter found = {.text = g_string_new(NULL), .depth = 1, .one_line_from = 1, .after_key = true};
    pn_json_value(&found, json);
    g_autofree char *whole = g_string_free(found.text, FALSE);
    g_autofree char *start = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), 40));
    return pn_json_fail(reader, _("expected %s, but found %s"), expected, start);
}

static bool read_numeric(PnJsonReader *reader, JsonNode *json, const PnField *field, double *value)
{
    if (!holds(json, G_TYPE_DOUBLE) && !holds(json, G_TYPE_INT64))
        return unexpected(reader, json, _("a number"));
    g_autoptr(GError) error = NULL;
    *value = json_node_get_double(json);
    return pn_field_accepts(field, *value, &error) ||
           pn_json_fail(reader, _("%s, but is %.10g"), error->message, *value);
}

bool pn_json_read_number(PnJsonReader *reader, JsonNode *json, double minimum, double maximum, double *value)
{
    return read_numeric(reader, json, &(PnField){.kind = PN_FIELD_NUMBER, .minimum = minimum, .maximum = maximum},
                        value);
}

bool pn_json_read_integer(PnJsonReader *reader, JsonNode *json, int minimum, int maximum, int *value)
{
    // The half keeps a range of just 0 from reading as "no range stated".
    PnField field = {.kind = PN_FIELD_INTEGER, .minimum = minimum, .maximum = maximum ? maximum : 0.5};
    double number = 0;
    if (!read_numeric(reader, json, &field, &number))
        return false;
    *value = (int)number;
    return true;
}

bool pn_json_read_boolean(PnJsonReader *reader, JsonNode *json, bool *value)
{
    if (!holds(json, G_TYPE_BOOLEAN))
        return unexpected(reader, json, _("true or false"));
    *value = json_node_get_boolean(json);
    return true;
}

static bool keep_text(PnJsonReader *reader, const char *text, gsize most, const char **value)
{
    if (strlen(text) > most)
        return pn_json_fail(reader, _("this text is longer than the limit of %u bytes"), (guint)most);
    *value = pn_name(text);
    return true;
}

bool pn_json_read_text(PnJsonReader *reader, JsonNode *json, const char **value)
{
    if (!holds(json, G_TYPE_STRING))
        return unexpected(reader, json, _("text"));
    return keep_text(reader, json_node_get_string(json), PN_MAX_VALUE_BYTES, value);
}

static bool count_allowed(PnJsonReader *reader, guint count, guint most)
{
    return count <= most || pn_json_fail(reader, _("there are %u items, and the limit is %u"), count, most);
}

JsonArray *pn_json_read_array(PnJsonReader *reader, JsonNode *json, guint most)
{
    if (!json || !JSON_NODE_HOLDS_ARRAY(json)) {
        unexpected(reader, json, _("a list in [ ]"));
        return NULL;
    }
    JsonArray *array = json_node_get_array(json);
    return count_allowed(reader, json_array_get_length(array), most) ? array : NULL;
}

JsonObject *pn_json_read_object(PnJsonReader *reader, JsonNode *json)
{
    if (json && JSON_NODE_HOLDS_OBJECT(json))
        return json_node_get_object(json);
    unexpected(reader, json, _("an object in { }"));
    return NULL;
}

static bool read_path(PnJsonReader *reader, JsonNode *json, const char **value)
{
    const char *text = "";
    if (!pn_json_read_text(reader, json, &text))
        return false;
    if (!reader->folder) {
        g_autofree char *folder = pn_path_folder(reader->file);
        reader->folder = pn_name(folder);
    }
    g_autofree char *path = pn_path_absolute(text, reader->folder);
    // Pantin 1.0 wrote paths that take no notice of symbolic links on the way to the file.
    g_autofree char *beside = g_build_filename(reader->file, "..", NULL),
                    *seeming = g_canonicalize_filename(beside, NULL);
    g_autofree char *spelt = g_canonicalize_filename(text, seeming);
    bool as_spelt =
        !g_str_equal(path, spelt) && !g_file_test(path, G_FILE_TEST_EXISTS) && g_file_test(spelt, G_FILE_TEST_EXISTS);
    *value = pn_name(as_spelt ? spelt : path);
    return true;
}

static bool read_colour(PnJsonReader *reader, JsonNode *json, double *value)
{
    const char *text = holds(json, G_TYPE_STRING) ? json_node_get_string(json) : "";
    if (text[0] != '#' || strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return unexpected(reader, json, _("a colour such as \"#ff8800\""));
    *value = (double)g_ascii_strtoull(text + 1, NULL, 16);
    return true;
}

static bool read_choice(PnJsonReader *reader, JsonNode *json, const PnField *field, int *value)
{
    for (int i = 0; holds(json, G_TYPE_STRING) && field->choices[i]; i++) {
        if (g_ascii_strcasecmp(field->choices[i], json_node_get_string(json)) == 0) {
            *value = i;
            return true;
        }
    }
    g_autofree char *choices = g_strjoinv(", ", (char **)field->choices);
    g_autofree char *expected = g_strdup_printf(_("one of: %s"), choices);
    return unexpected(reader, json, expected);
}

static bool read_vector(PnJsonReader *reader, JsonNode *json, const PnField *field, double *values)
{
    if (!json || !JSON_NODE_HOLDS_ARRAY(json) || json_array_get_length(json_node_get_array(json)) != field->length) {
        g_autofree char *expected = g_strdup_printf(_("a list of %u numbers"), field->length);
        return unexpected(reader, json, expected);
    }
    for (guint i = 0; i < field->length; i++) {
        pn_json_enter_index(reader, i);
        if (!read_numeric(reader, json_array_get_element(json_node_get_array(json), i), field, &values[i]))
            return false;
        pn_json_leave(reader);
    }
    return true;
}

static guint most_items(const PnField *field)
{
    return field->maximum > 0 ? (guint)field->maximum : PN_MAX_LIST;
}

static bool read_list(PnJsonReader *reader, JsonNode *json, const PnField *field, PnList *list)
{
    JsonArray *array = pn_json_read_array(reader, json, most_items(field));
    pn_list_clear(list);
    for (guint i = 0; array && i < json_array_get_length(array); i++) {
        pn_json_enter_index(reader, i);
        if (!pn_json_read_into(reader, json_array_get_element(array, i), pn_list_add(list, field->schema)))
            return false;
        pn_json_leave(reader);
    }
    return array != NULL;
}

static bool read_map(PnJsonReader *reader, JsonNode *json, const PnField *field, PnList *list)
{
    JsonObject *object = pn_json_read_object(reader, json);
    if (!object || !count_allowed(reader, json_object_get_size(object), most_items(field)))
        return false;
    pn_list_clear(list);
    const PnField *key_field = field->schema->fields;
    g_autoptr(GList) keys = json_object_get_members(object);
    for (GList *key = keys; key; key = key->next) {
        g_autoptr(JsonNode) key_json = json_node_alloc();
        gint64 number;
        if (key_field->kind == PN_FIELD_INTEGER && g_ascii_string_to_signed(key->data, 10, 0, G_MAXINT, &number, NULL))
            json_node_init_int(key_json, number);
        else
            json_node_init_string(key_json, key->data);
        void *node = pn_list_add(list, field->schema);
        pn_json_enter(reader, key->data);
        if (!pn_json_read_field(reader, key_json, key_field, node) ||
            !pn_json_read_field(reader, json_object_get_member(object, key->data), key_field + 1, node))
            return false;
        pn_json_leave(reader);
    }
    return true;
}

/// null means the default, for any field that may be left out.
static void reset_field(const PnField *field, void *node)
{
    if (field->kind == PN_FIELD_TEXT || field->kind == PN_FIELD_PATH)
        pn_field_set_text(field, node, NULL);
    else if (field->kind < PN_FIELD_NODE)
        for (guint i = 0; i < MAX(field->length, 1); i++)
            pn_field_set_number(field, node, i, field->fallback);
}

bool pn_json_read_field(PnJsonReader *reader, JsonNode *json, const PnField *field, void *node)
{
    if (json && JSON_NODE_HOLDS_NULL(json) && !field->required) {
        reset_field(field, node);
        return true;
    }
    void *address = pn_field_address(field, node);
    double number = 0;
    bool flag = false;
    switch (field->kind) {
    case PN_FIELD_TEXT:
        return pn_json_read_text(reader, json, address);
    case PN_FIELD_PATH:
        return read_path(reader, json, address);
    case PN_FIELD_NUMBER:
    case PN_FIELD_INTEGER:
        if (!read_numeric(reader, json, field, &number))
            return false;
        pn_field_set_number(field, node, 0, number);
        return true;
    case PN_FIELD_BOOLEAN:
    case PN_FIELD_SWITCH:
        if (!pn_json_read_boolean(reader, json, &flag))
            return false;
        pn_field_set_number(field, node, 0, flag);
        return true;
    case PN_FIELD_COLOUR:
        return read_colour(reader, json, address);
    case PN_FIELD_CHOICE:
        return read_choice(reader, json, field, address);
    case PN_FIELD_VECTOR:
        return read_vector(reader, json, field, address);
    case PN_FIELD_NODE:
        pn_node_unref(*(void **)address);
        return (*(void **)address = pn_json_read_node(reader, json, field->schema)) != NULL;
    case PN_FIELD_LIST:
        return read_list(reader, json, field, address);
    case PN_FIELD_MAP:
        return read_map(reader, json, field, address);
    default:
        g_return_val_if_reached(false);
    }
}

static bool is_newer(const PnJsonReader *reader, const PnField *field)
{
    return reader->version > 0 && field->since > reader->version;
}

/// The field whose key differs from this one at most in letter case or separators, or NULL.
static const PnField *meant_field(const PnSchema *schema, const char *key)
{
    g_auto(GStrv) words = g_strsplit_set(key, " _-", -1);
    g_autofree char *joined = g_strjoinv("", words);
    for (guint i = 0; i < schema->field_count; i++)
        if (schema->fields[i].key && g_ascii_strcasecmp(schema->fields[i].key, joined) == 0)
            return &schema->fields[i];
    return NULL;
}

/// Moves a member into the object `custom` beside it. A `custom` that is in the way goes inside the new one.
static void move_to_custom(JsonObject *object, const char *key)
{
    JsonNode *old = json_object_get_member(object, "custom");
    if (!old || !JSON_NODE_HOLDS_OBJECT(old) || json_object_has_member(json_node_get_object(old), key)) {
        JsonObject *fresh = json_object_new();
        if (old)
            json_object_set_member(fresh, "custom", json_node_copy(old));
        json_object_set_object_member(object, "custom", fresh);
    }
    json_object_set_member(json_object_get_object_member(object, "custom"), key, json_object_dup_member(object, key));
    json_object_remove_member(object, key);
}

bool pn_json_read_unknown(PnJsonReader *reader, JsonObject *object, PnNode *node, const char *const *other_keys)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    g_autoptr(GList) keys = json_object_get_members(object);
    for (GList *key = keys; key; key = key->next) {
        const PnField *meant = meant_field(node->schema, key->data);
        if (!meant || (other_keys && g_strv_contains(other_keys, key->data)))
            continue;
        if (is_newer(reader, meant))
            g_ptr_array_add(taken, key->data);
        else if (!pn_schema_find(node->schema, key->data))
            return pn_json_fail(reader, _("the key “%s” must be spelt “%s”"), (const char *)key->data, meant->key);
    }
    for (guint i = 0; i < taken->len; i++)
        move_to_custom(object, taken->pdata[i]);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GList) kept = json_object_get_members(object);
    for (GList *key = kept; key; key = key->next) {
        if (pn_schema_find(node->schema, key->data) || (other_keys && g_strv_contains(other_keys, key->data)))
            continue;
        if (text->len > 0)
            g_string_append_c(text, '\n');
        PnJsonWriter writer = {.text = text, .depth = 1, .one_line_from = 1};
        pn_json_key(&writer, key->data);
        pn_json_value(&writer, json_object_get_member(object, key->data));
    }
    node->unknown = text->len > 0 ? pn_name(text->str) : NULL;
    return true;
}

bool pn_json_read_members(PnJsonReader *reader, JsonNode *json, void *node, const char *const *other_keys)
{
    JsonObject *object = pn_json_read_object(reader, json);
    if (!object)
        return false;
    const PnSchema *schema = ((PnNode *)node)->schema;
    guint unread = json_object_get_size(object);
    for (const PnField *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        JsonNode *member =
            field->key && unread > 0 && !is_newer(reader, field) ? json_object_get_member(object, field->key) : NULL;
        if (!member && !field->required)
            continue;
        unread -= member != NULL;
        pn_json_enter(reader, field->key);
        if (field->read ? !field->read(reader, member, node) : !pn_json_read_field(reader, member, field, node))
            return false;
        pn_json_leave(reader);
    }
    for (guint i = 0; unread > 0 && other_keys && other_keys[i]; i++)
        unread -= json_object_has_member(object, other_keys[i]);
    return unread == 0 || pn_json_read_unknown(reader, object, node, other_keys);
}

bool pn_json_read_into(PnJsonReader *reader, JsonNode *json, void *node)
{
    const PnSchema *schema = ((PnNode *)node)->schema;
    if (schema->shorthand && json && !JSON_NODE_HOLDS_OBJECT(json))
        return pn_json_read_field(reader, json, schema->fields, node);
    return pn_json_read_members(reader, json, node, NULL);
}

void *pn_json_read_node(PnJsonReader *reader, JsonNode *json, const PnSchema *schema)
{
    void *node = pn_node_new(schema);
    if (pn_json_read_into(reader, json, node))
        return node;
    pn_node_unref(node);
    return NULL;
}
