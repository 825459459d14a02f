// Reads what a project sets over its base.
#include <glib/gi18n.h>

#include "core/document/art-json.h"
#include "core/document/extends.h"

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
