// The file of a project that extends a base: only that in which it differs.
#include <glib/gi18n.h>

#include "core/document/art-json.h"
#include "core/document/extends.h"

// Reading

static void inherit_cels(PnAction *action, const PnAction *base)
{
    for (guint i = 0; i < action->frames.count; i++) {
        const PnFrame *from = pn_inherited_frame(base, action->frames.at[i], i);
        for (guint k = 0; from && k < from->poses.count; k++)
            PN_EACH(PnCel, cel, from->poses.at[k]->cels)
                pn_list_append(&pn_frame_edit_pose(PN_EDIT(action->frames, i), from->poses.at[k]->facing)->cels.any,
                               pn_node_ref(cel));
    }
}

static JsonNode *member_of(JsonNode *json, const char *key)
{
    return JSON_NODE_HOLDS_OBJECT(json) ? json_object_get_member(json_node_get_object(json), key) : NULL;
}

static guint length_of(JsonNode *json)
{
    return json && JSON_NODE_HOLDS_ARRAY(json) ? json_array_get_length(json_node_get_array(json)) : 0;
}

static JsonNode *item_of(JsonNode *json, guint index)
{
    return json_array_get_element(json_node_get_array(json), index);
}

/// The base may have lost frames since the art was written for them.
static guint count_frames_drawn(JsonNode *art)
{
    gint64 count = 0;
    for (guint i = 0; i < length_of(art); i++) {
        count = MAX(count, length_of(member_of(item_of(art, i), "shifts")));
        JsonNode *cels = member_of(item_of(art, i), "cels");
        for (guint k = 0; k < length_of(cels); k++) {
            JsonNode *frame = member_of(item_of(cels, k), "frame");
            if (frame && json_node_get_value_type(frame) == G_TYPE_INT64)
                count = MAX(count, MIN(json_node_get_int(frame), PN_MAX_FRAMES) + 1);
        }
    }
    return MIN(count, PN_MAX_FRAMES);
}

static void remove_cels(PnList *cels, GHashTable *parts)
{
    for (guint i = cels->count; i-- > 0;)
        if (g_hash_table_contains(parts, cels->at[i]))
            pn_list_remove(cels, i);
}

/// Each entry takes the place of what its part inherits in this action.
static bool read_art(PnJsonReader *reader, JsonNode *json, PnAction *action)
{
    g_autoptr(PnDocument) holder = pn_document_new(NULL);
    PnAction *own = pn_document_add_action(holder, "");
    for (guint i = MAX(action->frames.count, count_frames_drawn(json)); i > 0; i--)
        pn_action_add_frame(own, 1);
    if (!pn_art_read(reader, json, own))
        return false;
    g_autoptr(GHashTable) parts = pn_part_set_new();
    for (guint i = 0; i < length_of(json); i++) {
        JsonNode *part = member_of(item_of(json, i), "part");
        const char *name = part && !JSON_NODE_HOLDS_NULL(part) ? json_node_get_string(part) : PN_DEFAULT_PART;
        pn_part_set_add(parts, &(PnCel){.layer = pn_name(json_node_get_string(member_of(item_of(json, i), "layer"))),
                                        .part = pn_name(name)});
    }
    remove_cels(&action->art_notes.any, parts);
    PN_EACH(PnCel, note, own->art_notes)
        pn_list_append(&action->art_notes.any, pn_node_ref(note));
    for (guint i = 0; i < action->frames.count; i++) {
        PnFrame *frame = PN_EDIT(action->frames, i);
        for (guint k = 0; k < frame->poses.count; k++)
            remove_cels(&((PnPose *)PN_EDIT(frame->poses, k))->cels.any, parts);
        PN_EACH(PnPose, pose, own->frames.at[i]->poses)
            PN_EACH(PnCel, cel, pose->cels)
                pn_list_append(&pn_frame_edit_pose(frame, pose->facing)->cels.any, pn_node_ref(cel));
    }
    return true;
}

/// Moves the item at `index` to just after the one that `placeAfter` names, or for null to the start. If the base has
/// since lost that one, it stays.
static bool read_place(PnJsonReader *reader, JsonNode *json, PnList *list, guint index)
{
    const char *name = NULL;
    pn_json_enter(reader, "placeAfter");
    if (!JSON_NODE_HOLDS_NULL(json) && !pn_json_read_text(reader, json, &name))
        return false;
    pn_json_leave(reader);
    int before = pn_list_find(list, name);
    if (!name || (before >= 0 && before != (int)index))
        pn_list_move(list, index, before < (int)index ? before + 1 : before);
    return true;
}

static bool read_item(PnJsonReader *reader, JsonNode *json, const PnField *field, PnList *list)
{
    JsonNode *name = JSON_NODE_HOLDS_OBJECT(json) ? member_of(json, field->schema->fields->key) : json;
    bool is_named = name && json_node_get_value_type(name) == G_TYPE_STRING;
    int index = is_named ? pn_list_find(list, json_node_get_string(name)) : -1;
    g_autoptr(JsonNode) removal = member_of(json, "removed") ? json_node_copy(member_of(json, "removed")) : NULL;
    g_autoptr(JsonNode) place = member_of(json, "placeAfter") ? json_node_copy(member_of(json, "placeAfter")) : NULL;
    bool removed = false;
    pn_json_enter(reader, "removed");
    if (removal && !pn_json_read_boolean(reader, removal, &removed))
        return false;
    pn_json_leave(reader);
    if (removed && index >= 0)
        pn_list_remove(list, index);
    if (removed && is_named)
        return true;
    if (JSON_NODE_HOLDS_OBJECT(json)) {
        json_object_remove_member(json_node_get_object(json), "removed");
        json_object_remove_member(json_node_get_object(json), "placeAfter");
    }
    if (index < 0 ? !pn_json_read_into(reader, json, pn_list_add(list, field->schema))
                  : JSON_NODE_HOLDS_OBJECT(json) && !pn_extends_read(reader, json, pn_node_edit(&list->at[index])))
        return false;
    return !place || read_place(reader, place, list, index < 0 ? list->count - 1 : (guint)index);
}

static bool read_items(PnJsonReader *reader, JsonNode *json, const PnField *field, PnList *list)
{
    guint most = field->maximum > 0 ? (guint)field->maximum : PN_MAX_LIST;
    JsonArray *array = pn_json_read_array(reader, json, 2 * most);
    for (guint i = 0; array && i < json_array_get_length(array); i++) {
        pn_json_enter_index(reader, i);
        if (!read_item(reader, json_array_get_element(array, i), field, list))
            return false;
        pn_json_leave(reader);
    }
    return array && (list->count <= most ||
                     pn_json_fail(reader, _("there are %u items, and the limit is %u"), list->count, most));
}

static bool read_field(PnJsonReader *reader, JsonNode *json, const PnField *field, PnNode *node)
{
    bool is_null = JSON_NODE_HOLDS_NULL(json);
    if (field->read == pn_art_read)
        return read_art(reader, json, (PnAction *)node);
    if (pn_field_is_matched(field) && !is_null)
        return read_items(reader, json, field, pn_field_address(field, node));
    if (field->kind == PN_FIELD_NODE && field->schema != &pn_cut_schema && JSON_NODE_HOLDS_OBJECT(json) &&
        pn_field_children(field, node).count > 0)
        return pn_extends_read(reader, json, pn_node_edit(pn_field_address(field, node)));
    PnNode *before = pn_node_copy(node), *blank = pn_node_new(node->schema);
    pn_field_copy(field, node, blank);
    bool done = field->read ? field->read(reader, json, node) : pn_json_read_field(reader, json, field, node);
    if (done && field->schema == &pn_frame_schema)
        inherit_cels((PnAction *)node, (const PnAction *)before);
    pn_node_unref(before);
    pn_node_unref(blank);
    return done;
}

/// The user's own keys are one a line; those of the base stay, unless they are set again.
static const char *merge_unknown(const char *inherited, const char *own)
{
    if (!inherited || !own)
        return own ? own : inherited;
    g_autofree char *text = g_strdelimit(g_strconcat("{", inherited, "\n", own, "}", NULL), "\n", ',');
    g_autoptr(JsonNode) json = json_from_string(text, NULL);
    g_autoptr(GString) lines = g_string_new(NULL);
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(json));
    for (GList *key = keys; key; key = key->next) {
        PnJsonWriter writer = {.text = g_string_append(lines, key == keys ? "" : "\n"), .depth = 1, .one_line_from = 1};
        pn_json_key(&writer, key->data);
        pn_json_value(&writer, member_of(json, key->data));
    }
    return pn_name(lines->str);
}

bool pn_extends_read(PnJsonReader *reader, JsonNode *json, void *data)
{
    PnNode *node = data;
    for (const PnField *field = node->schema->fields; field < node->schema->fields + node->schema->field_count;
         field++) {
        JsonNode *member = field->key ? member_of(json, field->key) : NULL;
        pn_json_enter(reader, field->key);
        if (member && !read_field(reader, member, field, node))
            return false;
        pn_json_leave(reader);
    }
    const char *inherited = node->unknown;
    const char *const *heading =
        node->schema == &pn_document_schema ? (const char *[]){"format", "version", NULL} : NULL;
    if (!pn_json_read_unknown(reader, json_node_get_object(json), node, heading))
        return false;
    node->unknown = merge_unknown(inherited, node->unknown);
    return true;
}

// Writing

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
