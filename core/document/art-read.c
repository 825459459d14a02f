#include <glib/gi18n.h>

#include "core/document/art-json.h"
#include "core/document/model.h"

/// One entry being read: the cel that all of its cels start from, and the action that gets them.
typedef struct {
    PnJsonReader *reader;
    PnAction *action;
    const PnCel *base;
} Entry;

/// The entry's cel in a pose. Entries are read one after another, so if it is there, it is the last.
static PnCel *edit_cel(const Entry *entry, guint frame, int facing)
{
    PnPose *pose = pn_frame_edit_pose(PN_EDIT(entry->action->frames, frame), facing);
    const PnCel *last = pose->cels.count > 0 ? pose->cels.at[pose->cels.count - 1] : NULL;
    if (last && last->layer == entry->base->layer && last->part == entry->base->part)
        return PN_EDIT(pose->cels, pose->cels.count - 1);
    if (++entry->reader->cel_count > PN_MAX_CELS) {
        pn_json_fail(entry->reader, _("the project has more cels than the limit of %d"), PN_MAX_CELS);
        return NULL;
    }
    PnCel *cel = pn_list_append(&pose->cels.any, pn_node_duplicate(entry->base));
    cel->node.unknown = NULL;
    cel->facing = 0;
    return cel;
}

typedef double Point[2];

/// null reads as NAN.
static bool read_point(PnJsonReader *reader, JsonNode *json, Point point)
{
    static const PnField field = {.kind = PN_FIELD_VECTOR, .length = 2, .fallback = NAN};
    return pn_json_read_field(reader, json, &field, point);
}

/// Fills `points` from a list, with NAN past its end.
static bool read_points(PnJsonReader *reader, JsonObject *object, const char *key, Point *points, guint count)
{
    pn_json_enter(reader, key);
    JsonArray *array = pn_json_read_array(reader, json_object_get_member(object, key), count);
    if (!array)
        return false;
    for (guint i = 0; i < count; i++) {
        points[i][0] = points[i][1] = NAN;
        pn_json_enter_index(reader, i);
        if (i < json_array_get_length(array) && !read_point(reader, json_array_get_element(array, i), points[i]))
            return false;
        pn_json_leave(reader);
    }
    pn_json_leave(reader);
    return true;
}

static bool read_shifts(const Entry *entry, JsonObject *object, Point *shifts)
{
    guint count = entry->action->frames.count;
    if (json_object_has_member(object, "shifts"))
        return read_points(entry->reader, object, "shifts", shifts, count);
    Point step = {entry->base->picture.size[0], 0};
    pn_json_enter(entry->reader, "step");
    if (json_object_has_member(object, "step") &&
        !read_point(entry->reader, json_object_get_member(object, "step"), step))
        return false;
    pn_json_leave(entry->reader);
    for (guint i = 0; i < count; i++) {
        shifts[i][0] = i * step[0];
        shifts[i][1] = i * step[1];
    }
    return true;
}

static bool read_grid(const Entry *entry, JsonObject *object)
{
    Point starts[PN_MAX_FACINGS];
    g_autofree Point *shifts = g_new0(Point, entry->action->frames.count + 1);
    if (!read_points(entry->reader, object, "grid", starts, PN_MAX_FACINGS) || !read_shifts(entry, object, shifts))
        return false;
    for (guint frame = 0; frame < entry->action->frames.count; frame++) {
        for (int facing = 0; facing < PN_MAX_FACINGS && !isnan(shifts[frame][0]); facing++) {
            if (isnan(starts[facing][0]))
                continue;
            PnCel *cel = edit_cel(entry, frame, facing);
            if (!cel)
                return false;
            for (int axis = 0; axis < 2; axis++)
                if (fabs(cel->picture.at[axis] = starts[facing][axis] + shifts[frame][axis]) > PN_MAX_DISTANCE)
                    return pn_json_fail(entry->reader, _("the grid runs past the limit of %d pixels"), PN_MAX_DISTANCE);
        }
    }
    return true;
}

static bool read_index(PnJsonReader *reader, JsonObject *object, const char *key, int count, int *value)
{
    pn_json_enter(reader, key);
    JsonNode *json = json_object_get_member(object, key);
    if (json && !pn_json_read_integer(reader, json, 0, G_MAXINT, value))
        return false;
    if (*value >= count)
        return pn_json_fail(reader, _("there is no number %d; they count from 0, and there are %d"), *value, count);
    pn_json_leave(reader);
    return true;
}

static bool read_cel(const Entry *entry, JsonNode *json)
{
    JsonObject *object = pn_json_read_object(entry->reader, json);
    int frame = 0, facing = 0;
    if (!object || !read_index(entry->reader, object, "frame", (int)entry->action->frames.count, &frame) ||
        !read_index(entry->reader, object, "facing", PN_MAX_FACINGS, &facing))
        return false;
    PnCel *cel = edit_cel(entry, frame, facing);
    if (!cel || !pn_json_read_members(entry->reader, json, cel, (const char *[]){"frame", NULL}))
        return false;
    cel->facing = 0;
    return (cel->layer == entry->base->layer && cel->part == entry->base->part) ||
           pn_json_fail(entry->reader, "%s", _("a cel cannot name another layer or part than its entry does"));
}

static bool read_cels(const Entry *entry, JsonNode *json)
{
    pn_json_enter(entry->reader, "cels");
    JsonArray *array = pn_json_read_array(entry->reader, json, PN_MAX_CELS);
    if (!array)
        return false;
    for (guint i = 0; i < json_array_get_length(array); i++) {
        pn_json_enter_index(entry->reader, i);
        if (!read_cel(entry, json_array_get_element(array, i)))
            return false;
        pn_json_leave(entry->reader);
    }
    pn_json_leave(entry->reader);
    return true;
}

static bool read_entry(PnJsonReader *reader, JsonNode *json, PnAction *action, GHashTable *seen)
{
    PnCel *base = pn_list_add(&action->art_notes.any, &pn_cel_schema);
    if (!pn_json_read_members(reader, json, base, (const char *[]){"grid", "step", "shifts", "cels", NULL}))
        return false;
    if (!base->layer)
        return pn_json_fail(reader, "%s", _("art needs a “layer”"));
    if (!base->part)
        base->part = pn_name(PN_DEFAULT_PART);
    if (!g_hash_table_add(seen, g_strdup_printf("%p %p", (void *)base->layer, (void *)base->part)))
        return pn_json_fail(reader, _("part “%s” of layer “%s” has two entries"), base->part, base->layer);

    Entry entry = {reader, action, base};
    JsonObject *object = json_node_get_object(json);
    JsonNode *cels = json_object_get_member(object, "cels");
    if ((json_object_has_member(object, "grid") && !read_grid(&entry, object)) || (cels && !read_cels(&entry, cels)))
        return false;
    if (!base->node.unknown)
        pn_list_remove(&action->art_notes.any, action->art_notes.count - 1);
    else
        base->picture = (PnPicture){0};
    return true;
}

bool pn_art_read(PnJsonReader *reader, JsonNode *json, void *action)
{
    JsonArray *array = pn_json_read_array(reader, json, PN_MAX_LAYERS * PN_MAX_PARTS);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; array && i < json_array_get_length(array); i++) {
        pn_json_enter_index(reader, i);
        if (!read_entry(reader, json_array_get_element(array, i), action, seen))
            return false;
        pn_json_leave(reader);
    }
    return array != NULL;
}
