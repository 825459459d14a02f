// Writes tidy JSON for version control: stable order, shortest numbers, small things on one line.
#pragma once

#include "core/node/node.h"

/// Start one as `{.text = g_string_new(NULL)}`.
struct PnJsonWriter {
    int version; ///< the latest `since` among the fields written
    GString *text;
    const char *folder; ///< paths are written relative to it; NULL keeps them absolute
    guint depth;
    guint one_line_from; ///< the depth of the outermost one-line container, or 0
    bool has_items, after_key;
};

/// Opens an object ('{') or an array ('['). Whatever lies inside a one-line container is on that line too.
void pn_json_open(PnJsonWriter *writer, char bracket, bool one_line);
/// Closes with '}' or ']'. Closing the outermost ends the line.
void pn_json_close(PnJsonWriter *writer, char bracket);
void pn_json_key(PnJsonWriter *writer, const char *key);
/// The shortest form that reads back the same, in any locale; null for NAN and infinities.
void pn_json_number(PnJsonWriter *writer, double value);
void pn_json_numbers(PnJsonWriter *writer, const double *values, guint count);
/// null for NULL.
void pn_json_text(PnJsonWriter *writer, const char *text);
void pn_json_boolean(PnJsonWriter *writer, bool value);
/// One line of a node's `unknown`.
void pn_json_member(PnJsonWriter *writer, const char *member);
/// Parsed JSON, as it is.
void pn_json_value(PnJsonWriter *writer, JsonNode *json);

/// Writes one field's key and value in the usual form.
void pn_json_write_field(PnJsonWriter *writer, const PnField *field, const void *node);
/// Writes the members in which `node` differs from `base` (NULL: from the defaults), then its unknown keys.
void pn_json_write_members(PnJsonWriter *writer, const void *node, const void *base);
void pn_json_write_node(PnJsonWriter *writer, const void *node);

/// These write a key and its value.
void pn_put_number(PnJsonWriter *writer, const char *key, double value);
void pn_put_numbers(PnJsonWriter *writer, const char *key, const double *values, guint count);
void pn_put_text(PnJsonWriter *writer, const char *key, const char *text);
void pn_put_boolean(PnJsonWriter *writer, const char *key, bool value);
/// Writes a key and opens its object or array.
void pn_put_open(PnJsonWriter *writer, const char *key, char bracket, bool one_line);

/// A JSON Schema for a file format, made from the same field tables that read it.
char *pn_json_schema(const PnSchema *schema, const char *format);
