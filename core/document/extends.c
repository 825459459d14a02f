// What a project inherits, and going back to it.
#include "core/document/extends.h"

#include <string.h>

#include "core/document/document-file.h"

bool pn_field_is_matched(const PnField *field)
{
    const PnSchema *const named[] = {
        &pn_source_schema,      &pn_layer_schema,           &pn_part_schema,
        &pn_palette_schema,     &pn_shared_palettes_schema, &pn_outfit_schema,
        &pn_choice_schema,      &pn_action_schema,          &pn_activity_schema,
        &pn_layer_range_schema, &pn_preset_schema,          pn_schema_field(&pn_brain_schema, "states")->schema};
    for (guint i = 0; field->kind == PN_FIELD_LIST && i < G_N_ELEMENTS(named); i++)
        if (field->schema == named[i])
            return true;
    return false;
}

const PnFrame *pn_inherited_frame(const PnAction *base, const PnFrame *frame, guint index)
{
    const PnFrame *same = index < base->frames.count ? base->frames.at[index] : NULL;
    if (frame->link && (!same || same->link != frame->link))
        PN_EACH(PnFrame, other, base->frames)
            if (other->link == frame->link)
                return other;
    return same;
}

void pn_field_copy(const PnField *field, void *node, const void *from)
{
    void *address = pn_field_address(field, node);
    PnList children = pn_field_children(field, from);
    if (field->kind == PN_FIELD_NODE) {
        const void *old = *(const void **)address;
        *(const void **)address = children.count > 0 ? pn_node_ref(children.at[0]) : NULL;
        pn_node_unref(old);
    } else if (field->kind == PN_FIELD_LIST || field->kind == PN_FIELD_MAP) {
        pn_list_clear(address);
        for (guint i = 0; i < children.count; i++)
            pn_list_append(address, pn_node_ref(children.at[i]));
    } else if (field->kind == PN_FIELD_TEXT || field->kind == PN_FIELD_PATH) {
        pn_field_set_text(field, node, pn_field_text(field, from));
    } else if (field->kind == PN_FIELD_CUSTOM) {
        memcpy(address, pn_field_address(field, from), field->length);
    } else {
        for (guint i = 0; i < MAX(field->length, 1); i++)
            pn_field_set_number(field, node, i, pn_field_number(field, from, i));
    }
}

/// Whether a field says where the base is, rather than what the project is like.
static bool is_link(const PnNode *node, const PnField *field)
{
    return node->schema == &pn_document_schema && field->offset < offsetof(PnDocument, name);
}

/// What stands in another version of `parent` for child number `index` of one of its fields; or NULL.
static const void *find_counterpart(const PnField *field, const void *parent, guint index, const void *other)
{
    if (!other)
        return NULL;
    const void *child = pn_field_children(field, parent).at[index];
    PnList theirs = pn_field_children(field, other);
    if (pn_field_is_matched(field))
        return pn_list_get(&theirs, pn_node_name(child));
    if (field->schema == &pn_frame_schema)
        return pn_inherited_frame(other, child, index);
    if (field->schema == &pn_pose_schema)
        return pn_frame_pose(other, ((const PnPose *)child)->facing);
    if (((const PnNode *)parent)->schema == &pn_pose_schema && field->schema == &pn_cel_schema)
        return pn_pose_cel(other, ((const PnCel *)child)->layer, ((const PnCel *)child)->part);
    return index < theirs.count ? theirs.at[index] : NULL;
}

/// The way down to a node, and what the base has there.
typedef struct {
    struct {
        const PnField *field;
        guint index;
    } steps[12];
    guint depth;
    const PnNode *node, *base;
} Way;

static bool search(const PnNode *node, PnId id, Way *way)
{
    way->node = node;
    if (node->id == id)
        return true;
    guint level = way->depth++;
    g_assert(level < G_N_ELEMENTS(way->steps));
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        PnList children = field->schema && !is_link(node, field) ? pn_field_children(field, node) : (PnList){0};
        way->steps[level].field = field;
        for (guint *i = &way->steps[level].index, k = 0; (*i = k) < children.count; k++)
            if (search(children.at[k], id, way))
                return true;
    }
    way->depth--;
    return false;
}

static Way find_way(const PnDocument *document, PnId id)
{
    Way way = {0};
    if (!document->base || !search(&document->node, id, &way))
        return (Way){0};
    const void *node = document;
    way.base = &document->base->node;
    for (guint i = 0; i < way.depth; i++) {
        way.base = find_counterpart(way.steps[i].field, node, way.steps[i].index, way.base);
        node = pn_field_children(way.steps[i].field, node).at[way.steps[i].index];
    }
    return way;
}

static bool is_asked(const PnNode *node, const PnField *field, const char *key)
{
    return !is_link(node, field) && (!key || g_strcmp0(field->key, key) == 0);
}

PnInheritance pn_document_inheritance(const PnDocument *document, PnId id, const char *key)
{
    Way way = find_way(document, id);
    if (!way.base)
        return PN_OWN;
    const PnSchema *schema = way.node->schema;
    for (const PnField *field = schema->fields; field < schema->fields + schema->field_count; field++)
        if (is_asked(way.node, field, key) && !pn_field_equal(field, way.node, way.base))
            return PN_OVERRIDDEN;
    return PN_INHERITED;
}

bool pn_document_revert(PnDocument *draft, PnId id, const char *key)
{
    if (pn_document_inheritance(draft, id, key) != PN_OVERRIDDEN)
        return false;
    Way way = find_way(draft, id);
    PnNode *node = &draft->node;
    for (guint i = 0; i < way.depth; i++)
        node = pn_node_edit(&pn_field_children(way.steps[i].field, node).at[way.steps[i].index]);
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count; field++)
        if (is_asked(node, field, key))
            pn_field_copy(field, node, way.base);
    return true;
}

PnDocument *pn_document_extend(const char *base_path, GError **error)
{
    g_autofree char *path = pn_path_absolute(base_path, NULL);
    PnDocument *base = pn_document_load_base(path, NULL, error);
    if (!base)
        return NULL;
    PnDocument *document = pn_node_duplicate(base);
    pn_document_detach(document);
    document->extends = pn_name(path);
    document->base = base;
    return document;
}

void pn_document_detach(PnDocument *draft)
{
    pn_node_unref(draft->base);
    draft->base = NULL;
    draft->extends = draft->file_checksum = NULL;
}

/// Cels are left as they are: nothing holds their ids, and there are very many.
static void keep_ids(PnNode *node, const PnNode *old)
{
    node->id = old->id;
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        PnList children = field->key ? pn_field_children(field, node) : (PnList){0};
        g_autoptr(GHashTable) taken = children.count > 1 ? g_hash_table_new(NULL, NULL) : NULL;
        for (guint i = 0; i < children.count; i++) {
            const PnNode *before = find_counterpart(field, node, i, old);
            if (before && before != children.at[i] && (!taken || g_hash_table_add(taken, (void *)before)))
                keep_ids(pn_node_edit(&children.at[i]), before);
            else if (before && before != children.at[i])
                ((PnNode *)pn_node_edit(&children.at[i]))->id = pn_id_new();
        }
    }
}

PnDocument *pn_document_rebase(const PnDocument *document, const PnDocument *base, GError **error)
{
    g_autoptr(GBytes) text = pn_node_serialize(document, NULL, PN_PROJECT_FORMAT);
    PnDocument *rebased = pn_document_parse_over(text, document->extends, base, error);
    if (rebased) {
        rebased->extends = document->extends;
        rebased->file_checksum = document->file_checksum;
        keep_ids(&rebased->node, &document->node);
    }
    return rebased;
}
