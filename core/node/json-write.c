#include "core/node/json-write.h"

#include <string.h>

#include "core/node/file.h"

static void new_line(PnJsonWriter *writer)
{
    g_string_append_c(writer->text, '\n');
    for (guint i = 0; i < writer->depth; i++)
        g_string_append_len(writer->text, "  ", 2);
}

static void begin_item(PnJsonWriter *writer)
{
    if (!writer->after_key && writer->depth > 0) {
        if (writer->has_items)
            g_string_append(writer->text, writer->one_line_from ? ", " : ",");
        if (!writer->one_line_from)
            new_line(writer);
    }
    writer->after_key = false;
    writer->has_items = true;
}

static void write_word(PnJsonWriter *writer, const char *word)
{
    begin_item(writer);
    g_string_append(writer->text, word);
}

void pn_json_member(PnJsonWriter *writer, const char *member)
{
    write_word(writer, member);
}

void pn_json_open(PnJsonWriter *writer, char bracket, bool one_line)
{
    begin_item(writer);
    g_string_append_c(writer->text, bracket);
    writer->depth++;
    writer->has_items = false;
    if (one_line && !writer->one_line_from)
        writer->one_line_from = writer->depth;
}

void pn_json_close(PnJsonWriter *writer, char bracket)
{
    writer->depth--;
    if (!writer->one_line_from && writer->has_items)
        new_line(writer);
    if (writer->one_line_from > writer->depth)
        writer->one_line_from = 0;
    g_string_append_c(writer->text, bracket);
    writer->has_items = writer->depth > 0;
    if (writer->depth == 0)
        g_string_append_c(writer->text, '\n');
}

void pn_json_key(PnJsonWriter *writer, const char *key)
{
    pn_json_text(writer, key);
    g_string_append_len(writer->text, ": ", 2);
    writer->after_key = true;
}

void pn_json_number(PnJsonWriter *writer, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE] = "null";
    if (value == floor(value) && fabs(value) < 1e15) {
        g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT, (gint64)value);
    } else if (isfinite(value)) {
        const char *formats[] = {"%.15g", "%.16g", "%.17g"};
        for (guint i = 0; i < G_N_ELEMENTS(formats); i++)
            if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], value), NULL) == value)
                break;
    }
    write_word(writer, text);
}

void pn_json_numbers(PnJsonWriter *writer, const double *values, guint count)
{
    pn_json_open(writer, '[', true);
    for (guint i = 0; i < count; i++)
        pn_json_number(writer, values[i]);
    pn_json_close(writer, ']');
}

void pn_json_text(PnJsonWriter *writer, const char *text)
{
    write_word(writer, text ? "\"" : "null");
    if (!text)
        return;
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    for (const char *at = mended ? mended : text; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(writer->text, '\\');
        if ((guchar)*at < 0x20)
            g_string_append_printf(writer->text, "\\u%04x", *at);
        else
            g_string_append_c(writer->text, *at);
    }
    g_string_append_c(writer->text, '"');
}

void pn_json_boolean(PnJsonWriter *writer, bool value)
{
    write_word(writer, value ? "true" : "false");
}

static void write_member(G_GNUC_UNUSED JsonObject *object, const char *key, JsonNode *json, void *writer)
{
    pn_json_key(writer, key);
    pn_json_value(writer, json);
}

void pn_json_value(PnJsonWriter *writer, JsonNode *json)
{
    if (JSON_NODE_HOLDS_OBJECT(json)) {
        pn_json_open(writer, '{', false);
        json_object_foreach_member(json_node_get_object(json), write_member, writer);
        pn_json_close(writer, '}');
    } else if (JSON_NODE_HOLDS_ARRAY(json)) {
        pn_json_open(writer, '[', false);
        for (guint i = 0; i < json_array_get_length(json_node_get_array(json)); i++)
            pn_json_value(writer, json_array_get_element(json_node_get_array(json), i));
        pn_json_close(writer, ']');
    } else if (json_node_get_value_type(json) == G_TYPE_INT64) {
        g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, json_node_get_int(json));
        write_word(writer, digits);
    } else if (json_node_get_value_type(json) == G_TYPE_DOUBLE) {
        pn_json_number(writer, json_node_get_double(json));
    } else if (json_node_get_value_type(json) == G_TYPE_BOOLEAN) {
        pn_json_boolean(writer, json_node_get_boolean(json));
    } else {
        pn_json_text(writer, JSON_NODE_HOLDS_NULL(json) ? NULL : json_node_get_string(json));
    }
}

static bool is_bare(const PnNode *node)
{
    bool bare = node->schema->shorthand && !node->unknown;
    for (guint i = 1; bare && i < node->schema->field_count; i++)
        bare = pn_field_equal(&node->schema->fields[i], node, NULL);
    return bare;
}

static void write_value(PnJsonWriter *writer, const PnField *field, const void *node);

static void write_list(PnJsonWriter *writer, PnList list)
{
    bool one_line = true;
    for (guint i = 0; one_line && i < list.count; i++)
        one_line = is_bare(list.at[i]);
    pn_json_open(writer, '[', one_line);
    for (guint i = 0; i < list.count; i++)
        pn_json_write_node(writer, list.at[i]);
    pn_json_close(writer, ']');
}

static void write_map(PnJsonWriter *writer, const PnField *key, PnList list)
{
    // Of two entries with one key only the first has any effect, and JSON cannot hold both.
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    pn_json_open(writer, '{', true);
    for (guint i = 0; i < list.count; i++) {
        char *name = key->kind == PN_FIELD_INTEGER ? g_strdup_printf("%d", (int)pn_field_number(key, list.at[i], 0))
                     : key->kind == PN_FIELD_COLOUR
                         ? g_strdup_printf("#%06x", (guint)pn_field_number(key, list.at[i], 0))
                         : g_strconcat("", pn_field_text(key, list.at[i]), NULL);
        if (g_hash_table_add(written, name)) {
            pn_json_key(writer, name);
            write_value(writer, key + 1, list.at[i]);
        }
    }
    pn_json_close(writer, '}');
}

static void write_scalar(PnJsonWriter *writer, const PnField *field, double value)
{
    if (isnan(value) || (field->kind == PN_FIELD_CHOICE && value < 0)) {
        pn_json_text(writer, NULL);
    } else if (field->kind == PN_FIELD_CHOICE) {
        pn_json_text(writer, field->choices[(int)value]);
    } else if (field->kind == PN_FIELD_COLOUR) {
        g_autofree char *colour = g_strdup_printf("#%06x", (guint)value & PN_WHITE);
        pn_json_text(writer, colour);
    } else if (field->kind == PN_FIELD_BOOLEAN || field->kind == PN_FIELD_SWITCH) {
        pn_json_boolean(writer, value != 0);
    } else {
        pn_json_number(writer, value);
    }
}

static void write_value(PnJsonWriter *writer, const PnField *field, const void *node)
{
    PnList children = pn_field_children(field, node);
    if (field->kind == PN_FIELD_TEXT || field->kind == PN_FIELD_PATH) {
        const char *text = pn_field_text(field, node);
        bool relative = field->kind == PN_FIELD_PATH && text && writer->folder;
        g_autofree char *path = relative ? pn_path_relative(writer->folder, text) : NULL;
        pn_json_text(writer, relative ? path : !text && field->required ? "" : text);
    } else if (field->kind == PN_FIELD_VECTOR) {
        pn_json_numbers(writer, pn_field_address(field, node), field->length);
    } else if (field->kind == PN_FIELD_NODE) {
        pn_json_write_node(writer, children.count > 0 ? children.at[0] : NULL);
    } else if (field->kind == PN_FIELD_LIST) {
        write_list(writer, children);
    } else if (field->kind == PN_FIELD_MAP) {
        write_map(writer, field->schema->fields, children);
    } else {
        write_scalar(writer, field, pn_field_number(field, node, 0));
    }
}

void pn_json_write_field(PnJsonWriter *writer, const PnField *field, const void *node)
{
    pn_json_key(writer, field->key);
    write_value(writer, field, node);
}

void pn_json_write_members(PnJsonWriter *writer, const void *node, const void *base)
{
    const PnNode *self = node;
    for (guint i = 0; i < self->schema->field_count; i++) {
        const PnField *field = &self->schema->fields[i];
        if (field->write)
            field->write(writer, node);
        else if (field->key && (field->required || !pn_field_equal(field, node, base)))
            pn_json_write_field(writer, field, node);
        if (field->since > writer->version && !pn_field_equal(field, node, base))
            writer->version = field->since;
    }
    g_auto(GStrv) members = self->unknown ? g_strsplit(self->unknown, "\n", -1) : NULL;
    for (guint i = 0; members && members[i]; i++)
        write_word(writer, members[i]);
}

void pn_json_write_node(PnJsonWriter *writer, const void *node)
{
    const PnNode *self = node;
    if (!self) {
        pn_json_text(writer, NULL);
    } else if (is_bare(self)) {
        write_value(writer, self->schema->fields, node);
    } else {
        pn_json_open(writer, '{', self->schema->one_line);
        pn_json_write_members(writer, node, NULL);
        pn_json_close(writer, '}');
    }
}

void pn_put_number(PnJsonWriter *writer, const char *key, double value)
{
    pn_json_key(writer, key);
    pn_json_number(writer, value);
}

void pn_put_numbers(PnJsonWriter *writer, const char *key, const double *values, guint count)
{
    pn_json_key(writer, key);
    pn_json_numbers(writer, values, count);
}

void pn_put_text(PnJsonWriter *writer, const char *key, const char *text)
{
    pn_json_key(writer, key);
    pn_json_text(writer, text);
}

void pn_put_boolean(PnJsonWriter *writer, const char *key, bool value)
{
    pn_json_key(writer, key);
    pn_json_boolean(writer, value);
}

void pn_put_open(PnJsonWriter *writer, const char *key, char bracket, bool one_line)
{
    pn_json_key(writer, key);
    pn_json_open(writer, bracket, one_line);
}
