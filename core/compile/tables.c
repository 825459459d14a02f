// Holds the records, and writes them out as core/runtime/layout.h says.
#include "core/compile/tables.h"

#include "core/node/json-write.h"
#include "core/runtime/bytes.h"
#include "core/runtime/layout.h"

void pn_tables_init(PnTables *self, const PnDocument *document, PnCompiled *compiled)
{
    *self = (PnTables){.document = document, .compiled = compiled};
    self->slots = g_array_new(FALSE, FALSE, sizeof(PnSlot));
    self->palettes = g_ptr_array_new();
    self->keys = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        self->tables[table] = g_array_new(FALSE, FALSE, pnr_layouts[table].size);
}

void pn_tables_clear(PnTables *self)
{
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        g_array_unref(self->tables[table]);
    g_hash_table_unref(self->keys);
    g_array_unref(self->slots);
    g_ptr_array_unref(self->palettes);
}

void pn_tables_reserve(PnTables *self, PnrTable table, guint count)
{
    g_array_set_size(g_array_set_size(self->tables[table], count), 0);
}

int pn_tables_add(PnTables *self, PnrTable table, const void *record)
{
    return (int)g_array_append_vals(self->tables[table], record, 1)->len - 1;
}

int pn_tables_count(const PnTables *self, PnrTable table)
{
    return (int)self->tables[table]->len;
}

PantinSpan pn_tables_since(const PnTables *self, PnrTable table, int first)
{
    return (PantinSpan){first, pn_tables_count(self, table) - first};
}

static void add_key(JsonObject *object G_GNUC_UNUSED, const char *name, JsonNode *json, void *tables)
{
    g_autoptr(GString) text = g_string_new(NULL);
    pn_json_value(&(PnJsonWriter){.text = text, .depth = 1, .one_line_from = 1, .after_key = true}, json);
    GType type = json_node_get_value_type(json);
    PantinKey key = {pn_name(name), pn_name(type == G_TYPE_STRING ? json_node_get_string(json) : text->str)};
    key.kind = !JSON_NODE_HOLDS_VALUE(json) ? PANTIN_KEY_JSON
               : type == G_TYPE_STRING      ? PANTIN_KEY_TEXT
               : type == G_TYPE_BOOLEAN     ? PANTIN_KEY_BOOLEAN
                                            : PANTIN_KEY_NUMBER;
    if (key.kind == PANTIN_KEY_NUMBER || key.kind == PANTIN_KEY_BOOLEAN)
        key.number = json_node_get_double(json);
    pn_tables_add(tables, PNR_KEYS, &key);
}

/// The members of a `custom` object count as keys too, so a key that a migration moves there keeps its name in games.
static PantinSpan add_keys(PnTables *self, const char *unknown)
{
    g_autofree char *text = g_strdelimit(g_strconcat("{", unknown, "}", NULL), "\n", ',');
    g_autoptr(JsonNode) json = json_from_string(text, NULL);
    JsonObject *keys = json_node_get_object(json);
    g_autoptr(JsonNode) custom = json_object_dup_member(keys, "custom");
    if (custom && JSON_NODE_HOLDS_OBJECT(custom)) {
        json_object_remove_member(keys, "custom");
        g_autoptr(GList) names = json_object_get_members(json_node_get_object(custom));
        for (GList *name = names; name; name = name->next)
            if (!json_object_has_member(keys, name->data))
                json_object_set_member(keys, name->data,
                                       json_object_dup_member(json_node_get_object(custom), name->data));
    }
    int first = pn_tables_count(self, PNR_KEYS);
    json_object_foreach_member(keys, add_key, self);
    return pn_tables_since(self, PNR_KEYS, first);
}

int pn_tables_add_keyed(PnTables *self, PnrTable table, const void *record, const PnNode *node)
{
    int index = pn_tables_add(self, table, record);
    if (!node->unknown)
        return index;
    const PantinSpan *known = g_hash_table_lookup(self->keys, node->unknown);
    PnrKeyOwner owner = {table == PNR_EVENTS ? index : PANTIN_NONE, table == PNR_BOXES ? index : PANTIN_NONE,
                         known ? *known : add_keys(self, node->unknown)};
    if (!known)
        g_hash_table_insert(self->keys, (char *)node->unknown, g_memdup2(&owner.keys, sizeof owner.keys));
    pn_tables_add(self, PNR_KEY_OWNERS, &owner);
    return index;
}

void pn_tables_note(PnTables *self, const PnNode *node, guint index)
{
    g_hash_table_insert(self->compiled->indices, GUINT_TO_POINTER(node->id), GUINT_TO_POINTER(index + 1));
}

typedef struct {
    GByteArray *bytes;
    GString *texts;
    GHashTable *offsets; ///< text -> its offset in `texts`, plus one
} Writer;

static guint32 text_offset(Writer *writer, const char *text)
{
    if (!text)
        return PNR_NO_TEXT;
    guint32 known = GPOINTER_TO_UINT(g_hash_table_lookup(writer->offsets, text));
    if (known > 0)
        return known - 1;
    guint32 offset = writer->texts->len;
    g_autofree char *valid = g_utf8_make_valid(text, -1); // a file's name need not be UTF-8
    g_string_append_len(writer->texts, valid, (gssize)strlen(valid) + 1);
    g_hash_table_insert(writer->offsets, (char *)text, GUINT_TO_POINTER(offset + 1));
    return offset;
}

static inline void write_field(Writer *writer, PnrFieldType type, const void *from, guint8 *to)
{
    switch (type) {
    case PNR_BYTE:
        *to = *(const guint8 *)from;
        break;
    case PNR_SHORT:
        pnr_put_16(to, *(const guint16 *)from);
        break;
    case PNR_INTEGER:
    case PNR_INDEX:
    case PNR_OPTIONAL_INDEX:
        pnr_put_32(to, *(const guint32 *)from);
        break;
    case PNR_FLOAT:
        pnr_put_float(to, *(const float *)from);
        break;
    case PNR_DOUBLE:
        pnr_put_double(to, *(const double *)from);
        break;
    case PNR_TEXT:
    case PNR_OPTIONAL_TEXT:
        pnr_put_32(to, text_offset(writer, *(const char *const *)from));
        break;
    case PNR_SPAN:
        pnr_put_32(to, ((const PantinSpan *)from)->first);
        pnr_put_32(to + 4, ((const PantinSpan *)from)->count);
        break;
    }
}

/// @return where the section's records go
static guint8 *add_section(Writer *writer, const char *tag, guint32 flags, gsize record_size, gsize count)
{
    guint start = writer->bytes->len;
    guint8 *at =
        g_byte_array_set_size(writer->bytes, start + PNR_SECTION_HEADER_SIZE + record_size * count)->data + start;
    memcpy(at, tag, 4);
    pnr_put_32(at + 4, flags);
    pnr_put_32(at + 8, record_size);
    pnr_put_32(at + 12, count);
    return at + PNR_SECTION_HEADER_SIZE;
}

static void write_table(Writer *writer, PnrTable table, const GArray *records, bool required)
{
    const PnrLayout *layout = &pnr_layouts[table];
    guint8 *to =
        add_section(writer, layout->tag, required ? PNR_SECTION_REQUIRED : 0, pnr_record_size(layout), records->len);
    if (pnr_is_verbatim(layout)) {
        memcpy(to, records->data, records->len * layout->size);
        return;
    }
    for (guint i = 0; i < records->len; i++) {
        for (const PnrField *field = layout->fields; field < layout->fields + layout->field_count; field++) {
            write_field(writer, field->type, records->data + i * layout->size + field->offset, to);
            to += pnr_field_size(field->type);
        }
    }
}

GBytes *pn_tables_write(const PnTables *self, GBytes *brain)
{
    g_autoptr(GString) texts = g_string_new(NULL);
    g_autoptr(GHashTable) offsets = g_hash_table_new(g_str_hash, g_str_equal);
    gsize room = 1 << 16; // for the texts and headers; it is only to save regrowing
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        room += self->tables[table]->len * pnr_record_size(&pnr_layouts[table]);
    Writer writer = {g_byte_array_set_size(g_byte_array_sized_new(room), PNR_FILE_HEADER_SIZE), texts, offsets};
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        if (self->tables[table]->len > 0)
            write_table(&writer, table, self->tables[table],
                        table < PNR_KEYS || (table == PNR_PALETTES && self->picks_palettes));
    memcpy(add_section(&writer, PNR_TEXT_TAG, PNR_SECTION_REQUIRED, 1, texts->len), texts->str, texts->len);
    gsize size = brain ? g_bytes_get_size(brain) : 0;
    if (size > 0)
        memcpy(add_section(&writer, "BRAN", 0, 1, size), g_bytes_get_data(brain, NULL), size);
    memcpy(writer.bytes->data, PNR_MAGIC, sizeof PNR_MAGIC - 1);
    pnr_put_32(writer.bytes->data + 8, PNR_FORMAT_VERSION);
    pnr_put_32(writer.bytes->data + 12, writer.bytes->len);
    return g_byte_array_free_to_bytes(writer.bytes);
}
