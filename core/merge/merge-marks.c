#include <string.h>

#include "core/art/sprite.h"
#include "core/merge/merge-private.h"

void pn_merge_origin(const PnMerge *merge, const PnDrawing *drawing, int origin[2])
{
    origin[0] = drawing->origin[0] + (drawing->pinned ? 0 : (int)merge->source->feet[0]);
    origin[1] = drawing->origin[1] - (drawing->pinned ? 0 : (int)merge->source->feet[1]);
}

static PnBoxKind box_kind(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (strstr(lower, "hurt"))
        return PN_BOX_HURT;
    return g_str_has_prefix(lower, "hit") || strstr(lower, "hitbox") || strstr(lower, "attack") ? PN_BOX_HIT
                                                                                                : PN_BOX_OTHER;
}

static void add_mark(PnFrame *frame, PnPose *pose, const PnMark *mark, const int origin[2])
{
    double at[2] = {mark->area.x - origin[0], mark->area.y - origin[1]};
    if (mark->kind == PN_MARK_BOX) {
        PnBox *box = pn_list_add(&pose->boxes.any, &pn_box_schema);
        *box =
            (PnBox){box->node,  mark->name, box_kind(mark->name), {at[0], at[1]}, {mark->area.width, mark->area.height},
                    box->damage};
    } else if (mark->kind == PN_MARK_ANCHOR) {
        PnAnchor *anchor = pn_list_add(&pose->anchors.any, &pn_anchor_schema);
        *anchor = (PnAnchor){anchor->node, mark->name, {at[0], at[1]}, .tracked = {NAN, NAN}};
    } else {
        PnEvent *event = pn_list_add(&frame->events.any, &pn_event_schema);
        event->name = mark->name;
        event->text = mark->text;
    }
}

PnFrame *pn_marks_new(const PnMerge *merge, const PnDrawing *drawing, const char *events, int facing)
{
    PnFrame *frame = pn_node_new(&pn_frame_schema);
    PnPose *pose = pn_frame_edit_pose(frame, facing);
    int origin[2];
    pn_merge_origin(merge, drawing, origin);
    g_autoptr(GArray) marks = g_array_copy(drawing->marks);
    pn_marks_add_events(marks, events);
    for (guint i = 0; i < marks->len; i++)
        add_mark(frame, pose, &g_array_index(marks, PnMark, i), origin);
    for (guint i = 0; drawing->reordered && i < drawing->cels->len; i++) {
        guint layer = g_array_index(drawing->cels, PnArtCel, i).layer;
        if (merge->targets[layer].layer && !g_array_index(merge->artwork->layers, PnArtLayer, layer).hidden)
            pn_names_add(&pose->order, &pn_layer_name_schema, merge->targets[layer].layer);
    }
    return frame;
}

/// Covers what the file decides, and so leaves out a box's kind and damage, and an event's sound.
static const char *hash_mark(const PnNode *node)
{
    const char *name = pn_node_name(node);
    g_autofree char *text = NULL;
    if (node->schema == &pn_box_schema) {
        const PnBox *box = (const PnBox *)node;
        text = g_strdup_printf("box %s %ld %ld %ld %ld", name, lround(box->at[0] * 100), lround(box->at[1] * 100),
                               lround(box->size[0] * 100), lround(box->size[1] * 100));
    } else if (node->schema == &pn_anchor_schema) {
        const PnAnchor *anchor = (const PnAnchor *)node;
        text = g_strdup_printf("anchor %s %ld %ld", name, lround(anchor->at[0] * 100), lround(anchor->at[1] * 100));
    } else {
        text = g_strjoin(" ", "event", name, ((const PnEvent *)node)->text, NULL);
    }
    return pn_hash_name(pn_hash_text(0, text));
}

static const char *hash_order(const PnPose *pose)
{
    guint32 hash = pn_hash_text(0, "order");
    PN_EACH(PnName, layer, pose->order)
        hash = pn_hash_text(hash, layer->name);
    return pn_hash_name(hash);
}

const char *pn_marks_hash(const PnFrame *marks)
{
    const PnPose *pose = marks->poses.at[0];
    const PnList *lists[] = {&pose->boxes.any, &pose->anchors.any, &marks->events.any};
    g_autoptr(GString) text = g_string_new(pose->order.count ? hash_order(pose) : "");
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        for (guint j = 0; j < lists[i]->count; j++)
            g_string_append_printf(text, "%s%s", text->len ? " " : "", hash_mark(lists[i]->at[j]));
    return text->len ? pn_name(text->str) : NULL;
}

/// Whether the artist has added something to a mark that the file cannot give.
static bool is_enriched(const PnNode *node)
{
    if (node->schema == &pn_box_schema) {
        const PnField *end = node->schema->fields + node->schema->field_count;
        for (const PnField *field = pn_schema_field(node->schema, "damage"); field < end; field++)
            if (!pn_field_equal(field, node, NULL))
                return true;
        return ((const PnBox *)node)->kind != box_kind(((const PnBox *)node)->name);
    }
    const PnEvent *event = node->schema == &pn_event_schema ? (const PnEvent *)node : NULL;
    return event && (event->anchor || event->sound || event->spawn ||
                     !pn_field_equal(pn_schema_field(node->schema, "number"), node, NULL));
}

static void update_mark(PnNode *node, const void *mark)
{
    if (node->schema == &pn_box_schema) {
        memcpy(((PnBox *)node)->at, ((const PnBox *)mark)->at, sizeof(double[2]));
        memcpy(((PnBox *)node)->size, ((const PnBox *)mark)->size, sizeof(double[2]));
    } else if (node->schema == &pn_anchor_schema) {
        memcpy(((PnAnchor *)node)->at, ((const PnAnchor *)mark)->at, sizeof(double[2]));
    } else {
        ((PnEvent *)node)->text = ((const PnEvent *)mark)->text;
    }
}

static void merge_list(PnList *list, const char *old, const PnList *marks)
{
    for (guint i = list->count; *old && i-- > 0;) {
        const PnNode *node = list->at[i];
        if (!strstr(old, hash_mark(node)))
            continue;
        int now = pn_list_find(marks, pn_node_name(node));
        if (now >= 0)
            update_mark(pn_node_edit(&list->at[i]), marks->at[now]);
        else if (!is_enriched(node))
            pn_list_remove(list, i);
    }
    for (guint i = 0; i < marks->count && list->count < PN_MAX_MARKS; i++) {
        const PnNode *mark = marks->at[i];
        if (!strstr(old, hash_mark(mark)) && pn_list_find(list, pn_node_name(mark)) < 0)
            pn_list_append(list, pn_node_duplicate(mark));
    }
}

void pn_marks_merge(PnFrame *frame, int facing, const char *old, const PnFrame *marks)
{
    old = old ? old : "";
    PnPose *pose = pn_frame_edit_pose(frame, facing);
    const PnPose *wanted = marks->poses.at[0];
    merge_list(&pose->boxes.any, old, &wanted->boxes.any);
    merge_list(&pose->anchors.any, old, &wanted->anchors.any);
    merge_list(&frame->events.any, old, &marks->events.any);
    if (pose->order.count ? !strstr(old, hash_order(pose)) : strstr(old, hash_order(wanted)) != NULL)
        return;
    pn_list_clear(&pose->order.any);
    PN_EACH(PnName, layer, wanted->order)
        pn_names_add(&pose->order, &pn_layer_name_schema, layer->name);
}

static void strip_list(const PnMerge *merge, PnList *list)
{
    for (guint i = list->count; i-- > 0;)
        if (g_hash_table_contains(merge->old_marks, hash_mark(list->at[i])) && !is_enriched(list->at[i]))
            pn_list_remove(list, i);
}

void pn_marks_strip(const PnMerge *merge, PnFrame *frame)
{
    strip_list(merge, &frame->events.any);
    for (guint i = 0; i < frame->poses.count; i++) {
        PnPose *pose = PN_EDIT(frame->poses, i);
        strip_list(merge, &pose->boxes.any);
        strip_list(merge, &pose->anchors.any);
        if (g_hash_table_contains(merge->old_marks, hash_order(pose)))
            pn_list_clear(&pose->order.any);
    }
}
