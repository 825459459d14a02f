// Writes only that in which a project differs from its base.
#include "core/document/art-json.h"
#include "core/document/extends.h"

/// Adds the parts whose cels in one frame are not those in another, which may be NULL.
static void find_changed_parts(GHashTable *parts, const PnFrame *frame, const PnFrame *other)
{
    for (guint i = 0; frame && frame != other && i < frame->poses.count; i++) {
        const PnPose *pose = frame->poses.at[i], *theirs = other ? pn_frame_pose(other, pose->facing) : NULL;
        PN_EACH(PnCel, cel, pose->cels) {
            bool is_shared = theirs && cel_index < theirs->cels.count && theirs->cels.at[cel_index] == cel;
            if (!is_shared && !pn_node_equal(cel, pn_pose_cel(theirs, cel->layer, cel->part)))
                pn_part_set_add(parts, cel);
        }
    }
}

static int compare_parts(const void *first, const void *second)
{
    const PnCel *a = first, *b = second;
    return a->layer != b->layer ? g_strcmp0(a->layer, b->layer) : g_strcmp0(a->part, b->part);
}

static void write_art(PnJsonWriter *writer, const PnAction *action, const PnAction *base)
{
    g_autoptr(GHashTable) changed = pn_part_set_new();
    PN_EACH(PnFrame, frame, action->frames) {
        const PnFrame *inherited = pn_inherited_frame(base, frame, frame_index);
        find_changed_parts(changed, frame, inherited);
        find_changed_parts(changed, inherited, frame);
    }
    if (g_hash_table_size(changed) == 0)
        return;
    pn_put_open(writer, "art", '[', false);
    pn_art_write_entries(writer, action, changed);
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            PN_EACH(PnCel, cel, pose->cels)
                g_hash_table_remove(changed, cel);
    g_autoptr(GList) emptied = g_list_sort(g_hash_table_get_keys(changed), compare_parts);
    for (GList *each = emptied; each; each = each->next) {
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "layer", ((const PnCel *)each->data)->layer);
        pn_put_text(writer, "part", ((const PnCel *)each->data)->part);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void write_whole(PnJsonWriter *writer, const PnField *field, const void *node)
{
    gsize before = writer->text->len;
    bool is_absent = field->kind == PN_FIELD_VECTOR && isnan(pn_field_number(field, node, 0));
    if (field->write)
        field->write(writer, node);
    else if (!is_absent)
        pn_json_write_field(writer, field, node);
    if (writer->text->len == before)
        pn_put_text(writer, field->key, NULL);
}

static char *text_of(const PnField *field, const void *node)
{
    PnJsonWriter writer = {.text = g_string_new(NULL), .depth = 1};
    write_whole(&writer, field, node);
    return g_string_free(writer.text, false);
}

/// Frames hold their cels, which are written apart from them.
static bool is_written_alike(const PnField *field, const void *node, const void *base)
{
    g_autofree char *ours = text_of(field, node), *theirs = text_of(field, base);
    return g_str_equal(ours, theirs);
}

/// @param base NULL if it has no such item
/// @param place NULL, or points at the name of the item before it
static void write_item(PnJsonWriter *writer, const PnNode *node, const PnNode *base, const char *const *place)
{
    PnJsonWriter start = *writer;
    gsize length = writer->text->len;
    pn_json_open(writer, '{', node->schema->one_line);
    if (base)
        pn_json_write_field(writer, node->schema->fields, node);
    gsize named = writer->text->len;
    if (base)
        pn_extends_write(writer, node, base);
    else
        pn_json_write_members(writer, node, NULL);
    if (place)
        pn_put_text(writer, "placeAfter", *place);
    bool differs = writer->text->len > named;
    pn_json_close(writer, '}');
    if (!differs) {
        *writer = start;
        g_string_truncate(writer->text, length);
    }
}

/// Follows the reader, which adds at the end, to see which items it must be told to move.
static void write_items(PnJsonWriter *writer, const PnField *field, PnList ours, PnList theirs)
{
    g_autoptr(GHashTable) kept = pn_list_index(&ours), inherited = pn_list_index(&theirs);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    for (guint i = 0; i < theirs.count; i++) {
        const char *name = pn_node_name(theirs.at[i]);
        if (g_hash_table_contains(kept, name)) {
            g_ptr_array_add(waiting, (void *)name);
            continue;
        }
        pn_json_open(writer, '{', true);
        pn_put_text(writer, field->schema->fields->key, name);
        pn_put_boolean(writer, "removed", true);
        pn_json_close(writer, '}');
    }
    for (guint i = 0; i < ours.count; i++) {
        const char *name = pn_node_name(ours.at[i]), *before = i > 0 ? pn_node_name(ours.at[i - 1]) : NULL;
        guint index = GPOINTER_TO_UINT(g_hash_table_lookup(inherited, name));
        bool moves = waiting->len > 0 && waiting->pdata[0] != name;
        g_ptr_array_remove(waiting, (void *)name);
        if (index == 0 && !moves)
            pn_json_write_node(writer, ours.at[i]);
        else if (moves || ours.at[i] != theirs.at[index - 1])
            write_item(writer, ours.at[i], index > 0 ? theirs.at[index - 1] : NULL, moves ? &before : NULL);
    }
}

/// Writes a list's or a node's differences, or nothing at all if the file would show none.
static void write_nested(PnJsonWriter *writer, const PnField *field, PnList ours, PnList theirs)
{
    PnJsonWriter start = *writer;
    gsize length = writer->text->len;
    bool is_list = field->kind == PN_FIELD_LIST;
    pn_put_open(writer, field->key, is_list ? '[' : '{', false);
    gsize opened = writer->text->len;
    if (is_list)
        write_items(writer, field, ours, theirs);
    else
        pn_extends_write(writer, ours.at[0], theirs.at[0]);
    if (writer->text->len > opened) {
        pn_json_close(writer, is_list ? ']' : '}');
    } else {
        *writer = start;
        g_string_truncate(writer->text, length);
    }
}

void pn_extends_write(PnJsonWriter *writer, const void *data, const void *base)
{
    const PnNode *node = data;
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        PnList ours = pn_field_children(field, node), theirs = pn_field_children(field, base);
        bool is_path_to_base = node->schema == &pn_document_schema && field == node->schema->fields;
        if (field->read == pn_art_read)
            write_art(writer, data, base);
        else if (!field->key || (!is_path_to_base && pn_field_equal(field, node, base)))
            continue;
        else if (pn_field_is_matched(field) ||
                 (field->kind == PN_FIELD_NODE && field->schema != &pn_cut_schema && ours.count + theirs.count == 2))
            write_nested(writer, field, ours, theirs);
        else if (!field->write || !is_written_alike(field, node, base))
            write_whole(writer, field, node);
    }
    const char *unknown = ((const PnNode *)base)->unknown;
    g_auto(GStrv) own = g_strsplit(node->unknown ? node->unknown : "", "\n", -1);
    g_auto(GStrv) inherited = g_strsplit(unknown ? unknown : "", "\n", -1);
    for (char **member = own; *member; member++)
        if (!g_strv_contains((const char *const *)inherited, *member))
            pn_json_member(writer, *member);
}
