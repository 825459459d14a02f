// The nodes of a document: reference-counted, shared, copy-on-write records.
//
// Every record starts with a PnNode and is described by a PnSchema, a table of its fields. That one table gives
// its defaults, its ranges, its JSON form, and how it is copied, freed and renamed. Readers hold `const` pointers.
// A writer walks down from a root that it owns with PN_EDIT, which copies only what is still shared, so a snapshot
// for undo is one reference. Snapshots may be read from any thread.
//
// All text in a node is interned (pn_name), so it is never freed and equal names are equal pointers.
#pragma once

#include <json-glib/json-glib.h>
#include <math.h>
#include <stdbool.h>

#define PN_DOCUMENT_ERROR (pn_document_error_quark())
GQuark pn_document_error_quark(void);
typedef enum { PN_DOCUMENT_ERROR_SYNTAX, PN_DOCUMENT_ERROR_VALUE, PN_DOCUMENT_ERROR_LIMIT } PnDocumentError;
/// Sets a PN_DOCUMENT_ERROR_VALUE, for an edit that cannot be made.
/// @return false
bool pn_refuse(GError **error, const char *reason);
/// The same with a format. The second sets a PN_DOCUMENT_ERROR_LIMIT.
bool pn_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool pn_fail_limit(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// Names a node through edits and undo. Unique in the process, never 0, never saved.
typedef guint PnId;
PnId pn_id_new(void);

/// 0xRRGGBB, kept as a number so that NAN can mean "inherited".
typedef double PnColour;
#define PN_WHITE 0xffffff

/// The latest version of projects and scenes. A file is saved as the earliest version that has all its keys.
enum { PN_FORMAT_VERSION = 2 };

typedef struct PnSchema PnSchema;
typedef struct PnJsonReader PnJsonReader;
typedef struct PnJsonWriter PnJsonWriter;

typedef struct {
    const PnSchema *schema;
    gint references;
    PnId id;
    const char *unknown; ///< members that this version does not know, as JSON, one a line; written back on saving
} PnNode;

typedef struct {
    const void **at;
    guint count;
} PnList;

/// A typed list of nodes: `list.at[i]`, `list.count`. The pn_list functions take `&list.any`.
#define PN_LIST(Type)                                                                                                  \
    union {                                                                                                            \
        struct {                                                                                                       \
            const Type **at;                                                                                           \
            guint count;                                                                                               \
        };                                                                                                             \
        PnList any;                                                                                                    \
    }

/// Loops over a list: `PN_EACH(PnFrame, frame, action->frames) { ... }`. The index is `frame_index`.
/// `break` and `continue` work as usual.
#define PN_EACH(Type, item, list)                                                                                      \
    for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0)                                        \
        for (const Type *item; item##_index < (list).count && (item = (list).at[item##_index], true); item##_index++)

/// A GPtrArray as a list for PN_EACH.
#define PN_ITEMS(array) ((PnList){(const void **)(array)->pdata, (array)->len})

typedef enum {
    PN_FIELD_TEXT,    ///< const char *; NULL when absent
    PN_FIELD_PATH,    ///< const char *; absolute in memory, relative to the file when saved
    PN_FIELD_NUMBER,  ///< double; a default of NAN makes it optional (null)
    PN_FIELD_INTEGER, ///< int
    PN_FIELD_BOOLEAN, ///< bool
    PN_FIELD_SWITCH,  ///< double: 0, 1, or NAN for inherited; true or false in JSON
    PN_FIELD_COLOUR,  ///< PnColour; "#rrggbb" in JSON
    PN_FIELD_CHOICE,  ///< an int-sized enum, an index into `choices`; a default of -1 makes it optional
    PN_FIELD_VECTOR,  ///< double[length]
    PN_FIELD_NODE,    ///< const pointer to a node of `schema`; NULL when absent
    PN_FIELD_LIST,    ///< PN_LIST of `schema`; a JSON array
    PN_FIELD_MAP,     ///< PN_LIST of `schema`; a JSON object from each node's first field to its second
    PN_FIELD_CUSTOM,  ///< `length` bytes of plain data that only `read` and `write` understand
} PnFieldKind;

/// What a text field names. Renaming, deleting and checking find references by it.
typedef enum {
    PN_REFERS_NOTHING,
    PN_REFERS_ACTION,
    PN_REFERS_ACTIVITY,
    PN_REFERS_LAYER,
    PN_REFERS_PART, ///< in the layer that the same node names
    PN_REFERS_SOURCE,
    PN_REFERS_OUTFIT,
    PN_REFERS_ANCHOR,
    PN_REFERS_VARIABLE,
    PN_REFERS_SHARED_PALETTES,
    PN_REFERS_STATE, ///< of the brain
} PnRefers;

typedef struct PnField PnField;
struct PnField {
    const char *key; ///< in JSON; NULL for a field that is not saved here
    PnFieldKind kind;
    size_t offset;
    double fallback;         ///< the default, which is left out of the file
    double minimum, maximum; ///< inclusive; both 0 means within PN_MAX_DISTANCE. For a list, `maximum` items
    bool above;              ///< the minimum itself is not allowed
    double least;            ///< a value other than 0 is at least this
    bool required;           ///< must be in the file, and is always written
    int since;               ///< the version of the file format that brought the key, if later than 1
    guint length;
    const char *const *choices; ///< ends in NULL
    const PnSchema *schema;
    PnRefers refers;
    /// Optional: replace the usual JSON form. `write` also writes the key, or nothing.
    bool (*read)(PnJsonReader *reader, JsonNode *json, void *node);
    void (*write)(PnJsonWriter *writer, const void *node);
};

struct PnSchema {
    size_t size;
    const PnField *fields; ///< in the file's order
    guint field_count;
    bool shorthand;              ///< with only its first field set, a node is written as that bare value
    bool one_line;               ///< written on one line
    const char *more_properties; ///< JSON Schema for the keys that a field's own reader takes beside these fields
};

/// Starts a row of a field table: `{PN_FIELD(PnFrame, duration, "duration", NUMBER), .minimum = 1, ...}`.
#define PN_FIELD(Type, member, json_key, field_kind)                                                                   \
    .key = (json_key), .kind = PN_FIELD_##field_kind, .offset = offsetof(Type, member)
/// Starts a schema: `const PnSchema pn_frame_schema = {PN_SCHEMA(PnFrame, frame_fields)};`.
#define PN_SCHEMA(Type, table) .size = sizeof(Type), .fields = (table), .field_count = G_N_ELEMENTS(table)

/// The interned form of a text; NULL stays NULL. Everything stored in a node goes through this.
const char *pn_name(const char *text);

/// A node with every field at its default.
void *pn_node_new(const PnSchema *schema);
void *pn_node_ref(const void *node);
/// Accepts NULL.
void pn_node_unref(const void *node);
/// An editable copy with the same id, sharing its children.
void *pn_node_copy(const void *node);
/// An editable copy with a new id, sharing its children.
void *pn_node_duplicate(const void *node);
/// Makes `*member`, in a node that the caller may edit, editable too, and returns it.
void *pn_node_edit(const void **member);
/// The same for a member that may be NULL, which then gets a new node of `schema`.
void *pn_node_ensure(const void **member, const PnSchema *schema);
/// The text in a node's first field.
const char *pn_node_name(const void *node);
/// Whether two nodes hold the same values, ids aside.
bool pn_node_equal(const void *a, const void *b);
/// The bytes that `node` holds and nothing else shares: what dropping it would free.
gsize pn_node_own_bytes(const void *node);

/// Item `index` of a list in an editable node, made editable.
#define PN_EDIT(list, index) pn_node_edit(&(list).any.at[index])
/// These take over the caller's reference, and return the node.
void *pn_list_append(PnList *list, const void *node);
void *pn_list_insert(PnList *list, guint index, const void *node);
/// Appends a new node of `schema` and returns it, editable.
void *pn_list_add(PnList *list, const PnSchema *schema);
/// The same, named as pn_list_free_name says.
void *pn_list_add_named(PnList *list, const PnSchema *schema, const char *wanted);
/// The node of that name, made editable; if there is none, a new one at the end.
void *pn_list_ensure(PnList *list, const PnSchema *schema, const char *name);
void pn_list_remove(PnList *list, guint index);
/// Moves an item so that it ends at index `to`.
void pn_list_move(PnList *list, guint from, guint to);
void pn_list_clear(PnList *list);
/// The index of the first node whose first field is that text (interned or not), or -1.
int pn_list_find(const PnList *list, const char *name);
int pn_list_find_id(const PnList *list, PnId id);
/// These give the node itself, or NULL.
const void *pn_list_get(const PnList *list, const char *name);
const void *pn_list_get_id(const PnList *list, PnId id);
void *pn_list_edit_id(PnList *list, PnId id);
/// A table from each interned name to its index plus one. Of two nodes with one name, it has the first.
GHashTable *pn_list_index(const PnList *list);
/// `wanted`, or "wanted 2", "wanted 3"... if the list has it already. Interned.
const char *pn_list_free_name(const PnList *list, const char *wanted);

/// Where a field lies in a node.
static inline void *pn_field_address(const PnField *field, const void *node)
{
    return (char *)node + field->offset;
}
/// The nodes that a field holds, if any. For a single node, `at` is the field itself.
PnList pn_field_children(const PnField *field, const void *node);
/// Whether a field is the same in two nodes; with NULL for `other`, whether it is at its default.
bool pn_field_equal(const PnField *field, const void *node, const void *other);

/// The field with that JSON key, which must exist.
const PnField *pn_schema_field(const PnSchema *schema, const char *key);
/// The same for a key from a file: NULL if there is no such field.
const PnField *pn_schema_find(const PnSchema *schema, const char *key);
/// Any numeric kind (number, integer, boolean, switch, colour, choice, or one `component` of a vector) as a double.
double pn_field_number(const PnField *field, const void *node, guint component);
void pn_field_set_number(const PnField *field, void *node, guint component, double value);
const char *pn_field_text(const PnField *field, const void *node);
void pn_field_set_text(const PnField *field, void *node, const char *text);
/// The inclusive range of a numeric field.
void pn_field_range(const PnField *field, double *minimum, double *maximum);
/// Whether the field can hold the value; the error gives the reason in an artist's words.
bool pn_field_accepts(const PnField *field, double value, GError **error);

/// Adds a sentence about what an import, a merge or an export did, unless the list has it or has 100 already.
/// @param notes may be NULL
void pn_notes_add(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);
