// Reads JSON into nodes, with errors that give the file, the place and the cause.
#pragma once

#include "core/limits.h"
#include "core/node/node.h"

/// The quick first pass of pn_json_parse, alone.
bool pn_json_screen(const char *text, gsize size, const char *file, GError **error);
/// Parses JSON within the limits of core/limits.h, refusing what json-glib would misread in silence.
/// @param file names the text in errors
JsonNode *pn_json_parse(GBytes *text, const char *file, GError **error);

/// Where a read has got to. Start one as `{.file = path, .error = error}`.
struct PnJsonReader {
    const char *file; ///< names the text in errors; relative paths start from its folder
    GError **error;
    struct {
        const char *key; ///< NULL for an index
        guint index;
    } place[PN_MAX_NESTING];
    guint depth;
    int version; ///< of the file; 0 for the latest. Keys that came later are the user's own there, and move into
                 ///< `custom`
    gsize cel_count;
    const char *folder; ///< of `file`, once a path has been read
};

/// These step into and out of a member or element, so that errors name it.
void pn_json_enter(PnJsonReader *reader, const char *key);
void pn_json_enter_index(PnJsonReader *reader, guint index);
void pn_json_leave(PnJsonReader *reader);
/// Sets the error to "file: place: cause".
/// @return false
bool pn_json_fail(PnJsonReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// Typed reads of one value. They fail, saying what was expected, on a wrong type or range, or on NULL (missing).
bool pn_json_read_number(PnJsonReader *reader, JsonNode *json, double minimum, double maximum, double *value);
bool pn_json_read_integer(PnJsonReader *reader, JsonNode *json, int minimum, int maximum, int *value);
bool pn_json_read_boolean(PnJsonReader *reader, JsonNode *json, bool *value);
/// The text is interned.
bool pn_json_read_text(PnJsonReader *reader, JsonNode *json, const char **value);
JsonArray *pn_json_read_array(PnJsonReader *reader, JsonNode *json, guint most);
JsonObject *pn_json_read_object(PnJsonReader *reader, JsonNode *json);

/// Reads one field in its usual form into an editable node.
bool pn_json_read_field(PnJsonReader *reader, JsonNode *json, const PnField *field, void *node);
/// Reads the keys that are present over an editable node.
bool pn_json_read_into(PnJsonReader *reader, JsonNode *json, void *node);
/// The same, for an object that also has keys (ending in NULL) which the caller reads itself.
bool pn_json_read_members(PnJsonReader *reader, JsonNode *json, void *node, const char *const *other_keys);
/// Keeps the members that are neither fields nor `other_keys` as the node's `unknown`, and refuses misspelt fields.
bool pn_json_read_unknown(PnJsonReader *reader, JsonObject *object, PnNode *node, const char *const *other_keys);
/// A new node, or NULL.
void *pn_json_read_node(PnJsonReader *reader, JsonNode *json, const PnSchema *schema);
