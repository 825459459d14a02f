#include "core/node/node.h"

#include <string.h>

G_DEFINE_QUARK(pn_document_error, pn_document_error)

bool pn_fail(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, format, values));
    va_end(values);
    return false;
}

bool pn_fail_limit(GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_propagate_error(error, g_error_new_valist(PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, format, values));
    va_end(values);
    return false;
}

bool pn_refuse(GError **error, const char *reason)
{
    return pn_fail(error, "%s", reason);
}

// Not g_intern_string, which abandons a table each time it grows, so that leak checks would fail on large projects.
const char *pn_name(const char *text)
{
    static GMutex lock;
    static GStringChunk *names;
    g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&lock);
    if (!names)
        names = g_string_chunk_new(1 << 16);
    return text ? g_string_chunk_insert_const(names, text) : NULL;
}

PnId pn_id_new(void)
{
    static gint last;
    return (PnId)g_atomic_int_add(&last, 1) + 1;
}

static bool is_list(const PnField *field)
{
    return field->kind == PN_FIELD_LIST || field->kind == PN_FIELD_MAP;
}

/// A list's capacity is not stored: it is its count, rounded up to a power of two.
static gsize capacity(guint count)
{
    return count <= 1 ? count : (gsize)1 << g_bit_storage(count - 1);
}

/// Counting a reference stalls until its node is in the cache, so a list's nodes are all sent for first.
static void prefetch(PnList list)
{
    for (guint i = 0; i < list.count; i++)
        __builtin_prefetch(list.at[i], 1);
}

void *pn_node_new(const PnSchema *schema)
{
    PnNode *node = g_malloc0(schema->size);
    *node = (PnNode){.schema = schema, .references = 1, .id = pn_id_new()};
    for (const PnField *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (field->fallback == 0)
            continue;
        for (guint i = 0; i < MAX(field->length, 1); i++)
            pn_field_set_number(field, node, i, field->fallback);
    }
    return node;
}

void *pn_node_ref(const void *node)
{
    g_atomic_int_inc(&((PnNode *)node)->references);
    return (void *)node;
}

void pn_node_unref(const void *node)
{
    PnNode *self = (PnNode *)node;
    if (!self || !g_atomic_int_dec_and_test(&self->references))
        return;
    for (guint i = 0; i < self->schema->field_count; i++) {
        const PnField *field = &self->schema->fields[i];
        if (is_list(field))
            pn_list_clear(pn_field_address(field, self));
        else if (field->kind == PN_FIELD_NODE)
            pn_node_unref(*(const void **)pn_field_address(field, self));
    }
    g_free(self);
}

void *pn_node_copy(const void *node)
{
    const PnNode *original = node;
    const PnSchema *schema = original->schema;
    PnNode *copy = g_malloc(schema->size);
    *copy = (PnNode){.schema = schema, .references = 1, .id = original->id, .unknown = original->unknown};
    memcpy(copy + 1, original + 1, schema->size - sizeof(PnNode));
    for (const PnField *field = schema->fields; field < schema->fields + schema->field_count; field++) {
        if (!is_list(field) && field->kind != PN_FIELD_NODE)
            continue;
        PnList children = pn_field_children(field, original);
        prefetch(children);
        for (guint i = 0; i < children.count; i++)
            pn_node_ref(children.at[i]);
        if (is_list(field)) {
            PnList *list = pn_field_address(field, copy);
            list->at = g_new(const void *, capacity(children.count));
            for (guint i = 0; i < children.count; i++)
                list->at[i] = children.at[i];
        }
    }
    return copy;
}

void *pn_node_duplicate(const void *node)
{
    PnNode *copy = pn_node_copy(node);
    copy->id = pn_id_new();
    return copy;
}

void *pn_node_edit(const void **member)
{
    const PnNode *node = *member;
    if (g_atomic_int_get(&node->references) > 1) {
        *member = pn_node_copy(node);
        pn_node_unref(node);
    }
    return (void *)*member;
}

void *pn_node_ensure(const void **member, const PnSchema *schema)
{
    *member = *member ? *member : pn_node_new(schema);
    return pn_node_edit(member);
}

const char *pn_node_name(const void *node)
{
    return pn_field_text(((const PnNode *)node)->schema->fields, node);
}

bool pn_node_equal(const void *a, const void *b)
{
    const PnNode *first = a, *second = b;
    if (first == second)
        return true;
    if (!first || !second || first->schema != second->schema || first->unknown != second->unknown)
        return false;
    for (guint i = 0; i < first->schema->field_count; i++)
        if (!pn_field_equal(&first->schema->fields[i], a, b))
            return false;
    return true;
}

gsize pn_node_own_bytes(const void *node)
{
    const PnSchema *schema = ((const PnNode *)node)->schema;
    gsize bytes = schema->size;
    for (guint i = 0; i < schema->field_count; i++) {
        PnList children = pn_field_children(&schema->fields[i], node);
        bytes += capacity(children.count) * sizeof(void *);
        for (guint k = 0; k < children.count; k++)
            if (g_atomic_int_get(&((const PnNode *)children.at[k])->references) == 1)
                bytes += pn_node_own_bytes(children.at[k]);
    }
    return bytes;
}

void *pn_list_insert(PnList *list, guint index, const void *node)
{
    g_assert(index <= list->count);
    if (list->count == capacity(list->count))
        list->at = g_renew(const void *, list->at, MAX(2 * (gsize)list->count, 1));
    memmove(list->at + index + 1, list->at + index, (list->count - index) * sizeof(void *));
    list->at[index] = node;
    list->count++;
    return (void *)node;
}

void *pn_list_append(PnList *list, const void *node)
{
    return pn_list_insert(list, list->count, node);
}

void *pn_list_add(PnList *list, const PnSchema *schema)
{
    return pn_list_append(list, pn_node_new(schema));
}

void *pn_list_add_named(PnList *list, const PnSchema *schema, const char *wanted)
{
    void *node = pn_node_new(schema);
    pn_field_set_text(schema->fields, node, pn_list_free_name(list, wanted));
    return pn_list_append(list, node);
}

void *pn_list_ensure(PnList *list, const PnSchema *schema, const char *name)
{
    int index = pn_list_find(list, name);
    return index < 0 ? pn_list_add_named(list, schema, name) : pn_node_edit(&list->at[index]);
}

void pn_list_move(PnList *list, guint from, guint to)
{
    g_assert(from < list->count && to < list->count);
    const void *node = list->at[from];
    if (from < to)
        memmove(list->at + from, list->at + from + 1, (to - from) * sizeof(void *));
    else
        memmove(list->at + to + 1, list->at + to, (from - to) * sizeof(void *));
    list->at[to] = node;
}

void pn_list_remove(PnList *list, guint index)
{
    pn_list_move(list, index, list->count - 1);
    pn_node_unref(list->at[--list->count]);
}

void pn_list_clear(PnList *list)
{
    prefetch(*list);
    for (guint i = 0; i < list->count; i++)
        pn_node_unref(list->at[i]);
    g_free(list->at);
    *list = (PnList){0};
}

int pn_list_find(const PnList *list, const char *name)
{
    for (guint i = 0; name && i < list->count; i++)
        if (g_strcmp0(pn_node_name(list->at[i]), name) == 0)
            return (int)i;
    return -1;
}

int pn_list_find_id(const PnList *list, PnId id)
{
    for (guint i = 0; i < list->count; i++)
        if (((const PnNode *)list->at[i])->id == id)
            return (int)i;
    return -1;
}

const void *pn_list_get(const PnList *list, const char *name)
{
    int index = pn_list_find(list, name);
    return index < 0 ? NULL : list->at[index];
}

const void *pn_list_get_id(const PnList *list, PnId id)
{
    int index = pn_list_find_id(list, id);
    return index < 0 ? NULL : list->at[index];
}

void *pn_list_edit_id(PnList *list, PnId id)
{
    int index = pn_list_find_id(list, id);
    return index < 0 ? NULL : pn_node_edit(&list->at[index]);
}

GHashTable *pn_list_index(const PnList *list)
{
    GHashTable *index = g_hash_table_new(NULL, NULL);
    for (guint i = list->count; i > 0; i--)
        if (pn_node_name(list->at[i - 1]))
            g_hash_table_insert(index, (char *)pn_node_name(list->at[i - 1]), GUINT_TO_POINTER(i));
    return index;
}

const char *pn_list_free_name(const PnList *list, const char *wanted)
{
    if (pn_list_find(list, wanted) < 0)
        return pn_name(wanted);
    g_autoptr(GHashTable) taken = pn_list_index(list);
    for (guint number = 2;; number++) {
        g_autofree char *name = g_strdup_printf("%s %u", wanted, number);
        if (!g_hash_table_contains(taken, pn_name(name)))
            return pn_name(name);
    }
}

enum { MOST_NOTES = 100 };

void pn_notes_add(GPtrArray *notes, const char *format, ...)
{
    if (!notes || notes->len >= MOST_NOTES)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *note = g_strdup_vprintf(format, values);
    va_end(values);
    if (!g_ptr_array_find_with_equal_func(notes, note, g_str_equal, NULL))
        g_ptr_array_add(notes, g_steal_pointer(&note));
}
