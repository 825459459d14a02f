#include "core/document/art-json.h"
#include "core/document/model.h"

typedef struct {
    const PnCel *cel;
    int facing;
    guint frame;
} Placed;

typedef double Point[2];

/// A part's cels in one action, and the grid that explains them: a cel lies at its facing's start plus its frame's
/// shift. NAN marks a facing or frame that the grid leaves out.
typedef struct {
    const Placed *cels, *end; ///< by facing, then frame
    PnCel *base;
    Point starts[PN_MAX_FACINGS];
    guint start_count;
    Point *shifts;
    guint frame_count;
} Entry;

static int compare_names(const char *a, const char *b)
{
    return a == b ? 0 : g_strcmp0(a, b);
}

static int compare_parts(const PnCel *a, const PnCel *b)
{
    int order = compare_names(a->layer, b->layer);
    return order != 0 ? order : compare_names(a->part, b->part);
}

static int compare_placed(gconstpointer first, gconstpointer second)
{
    const Placed *a = first, *b = second;
    int order = compare_parts(a->cel, b->cel);
    return order != 0 ? order : a->facing != b->facing ? a->facing - b->facing : (int)a->frame - (int)b->frame;
}

static bool same_cell(const PnPicture *a, const PnPicture *b)
{
    return a->source && a->source == b->source && a->sheet == b->sheet && a->size[0] == b->size[0] &&
           a->size[1] == b->size[1];
}

/// Adds a facing to the grid if it has every frame that the grid has, in the same arrangement.
/// @return how many cels that explains
static guint fit_row(Entry *entry, const Placed *row, guint wanted)
{
    Point start = {NAN, NAN};
    guint found = 0;
    for (const Placed *placed = row; placed < entry->end && placed->facing == row->facing; placed++) {
        const PnPicture *picture = &placed->cel->picture;
        const double *shift = entry->shifts[placed->frame];
        if (isnan(shift[0]) || !same_cell(picture, &entry->base->picture))
            continue;
        if (found == 0) {
            start[0] = picture->at[0] - shift[0];
            start[1] = picture->at[1] - shift[1];
        }
        found += picture->at[0] == start[0] + shift[0] && picture->at[1] == start[1] + shift[1];
    }
    if (found != wanted || fmax(fabs(start[0]), fabs(start[1])) > PN_MAX_DISTANCE)
        return 0;
    entry->starts[row->facing][0] = start[0];
    entry->starts[row->facing][1] = start[1];
    entry->start_count = row->facing + 1;
    return found;
}

/// Takes the arrangement of frames from the first facing that has a picture.
static void find_grid(Entry *entry, const Placed *first)
{
    const PnPicture *model = &first->cel->picture;
    guint wanted = 0, explained = 0;
    for (const Placed *placed = first; placed < entry->end && placed->facing == first->facing; placed++) {
        const PnPicture *picture = &placed->cel->picture;
        Point shift = {picture->at[0] - model->at[0], picture->at[1] - model->at[1]};
        if (same_cell(picture, model) && fmax(fabs(shift[0]), fabs(shift[1])) <= PN_MAX_DISTANCE) {
            entry->shifts[placed->frame][0] = shift[0];
            entry->shifts[placed->frame][1] = shift[1];
            wanted++;
        }
    }
    for (const Placed *row = first; row < entry->end; row++)
        if (row == first || row->facing != row[-1].facing)
            explained += fit_row(entry, row, wanted);
    if (explained < 2 && entry->end - entry->cels > 1)
        entry->start_count = 0;
}

static void write_points(PnJsonWriter *writer, const char *key, Point *points, guint count)
{
    pn_put_open(writer, key, '[', true);
    for (guint i = 0; i < count; i++) {
        if (isnan(points[i][0]))
            pn_json_text(writer, NULL);
        else
            pn_json_numbers(writer, points[i], 2);
    }
    pn_json_close(writer, ']');
}

static void write_grid(PnJsonWriter *writer, Entry *entry)
{
    write_points(writer, "grid", entry->starts, entry->start_count);
    Point usual = {entry->base->picture.size[0], 0};
    const double *step = entry->frame_count > 1 ? entry->shifts[1] : usual;
    bool even = true;
    for (guint i = 0; i < entry->frame_count; i++)
        even = even && entry->shifts[i][0] == i * step[0] && entry->shifts[i][1] == i * step[1];
    if (!even) {
        write_points(writer, "shifts", entry->shifts, entry->frame_count);
    } else if (step[0] != usual[0] || step[1] != usual[1]) {
        pn_put_numbers(writer, "step", step, 2);
    }
}

/// Sets the base to what a reader starts this cel from, and says whether the grid alone gives the cel.
static bool expect(Entry *entry, const Placed *placed)
{
    bool in_grid = placed->facing < (int)entry->start_count && !isnan(entry->starts[placed->facing][0]) &&
                   !isnan(entry->shifts[placed->frame][0]);
    for (int axis = 0; axis < 2; axis++)
        entry->base->picture.at[axis] =
            in_grid ? entry->starts[placed->facing][axis] + entry->shifts[placed->frame][axis] : 0;
    return in_grid && pn_node_equal(entry->base, placed->cel);
}

static void write_cels(PnJsonWriter *writer, Entry *entry)
{
    pn_put_open(writer, "cels", '[', false);
    for (const Placed *placed = entry->cels; placed < entry->end; placed++) {
        if (expect(entry, placed))
            continue;
        pn_json_open(writer, '{', true);
        pn_put_number(writer, "frame", placed->frame);
        pn_put_number(writer, "facing", placed->facing);
        entry->base->facing = placed->cel->facing;
        pn_json_write_members(writer, placed->cel, entry->base);
        entry->base->facing = 0;
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void write_entry(PnJsonWriter *writer, const PnAction *action, const Placed *cels, const Placed *end)
{
    g_autofree Point *shifts = g_new(Point, action->frames.count);
    Entry entry = {cels, end, pn_node_new(&pn_cel_schema), .shifts = shifts, .frame_count = action->frames.count};
    for (guint i = 0; i < action->frames.count; i++)
        shifts[i][0] = shifts[i][1] = NAN;
    for (guint i = 0; i < PN_MAX_FACINGS; i++)
        entry.starts[i][0] = NAN;
    entry.base->layer = cels->cel->layer;
    entry.base->part = cels->cel->part;
    const Placed *first = cels;
    while (first < end && !first->cel->picture.source)
        first++;
    if (first < end) {
        entry.base->picture = first->cel->picture;
        find_grid(&entry, first);
    }
    bool regular = true;
    for (const Placed *placed = cels; regular && placed < end; placed++)
        regular = expect(&entry, placed);

    pn_json_open(writer, '{', regular);
    entry.base->picture.at[0] = entry.base->picture.at[1] = 0;
    PN_EACH(PnCel, note, action->art_notes)
        if (compare_parts(note, entry.base) == 0)
            entry.base->node.unknown = note->node.unknown;
    pn_json_write_members(writer, entry.base, NULL);
    entry.base->node.unknown = NULL;
    if (entry.start_count > 0)
        write_grid(writer, &entry);
    if (!regular)
        write_cels(writer, &entry);
    pn_json_close(writer, '}');
    pn_node_unref(entry.base);
}

void pn_art_write_entries(PnJsonWriter *writer, const PnAction *action, GHashTable *parts)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Placed));
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            PN_EACH(PnCel, cel, pose->cels)
                if (!parts || g_hash_table_contains(parts, cel))
                    g_array_append_vals(all, &(Placed){cel, pose->facing, frame_index}, 1);
    if (all->len == 0)
        return;
    g_array_sort(all, compare_placed);
    const Placed *cels = &g_array_index(all, Placed, 0);
    for (guint first = 0, next = 1; first < all->len; next++) {
        if (next == all->len || compare_parts(cels[first].cel, cels[next].cel) != 0) {
            write_entry(writer, action, cels + first, cels + next);
            first = next;
        }
    }
}

static bool has_cels(const PnAction *action)
{
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            if (pose->cels.count > 0)
                return true;
    return false;
}

void pn_art_write(PnJsonWriter *writer, const void *node)
{
    const PnAction *action = node;
    if (has_cels(action)) {
        pn_put_open(writer, "art", '[', false);
        pn_art_write_entries(writer, action, NULL);
        pn_json_close(writer, ']');
    }
}

static guint hash_part(const void *cel)
{
    return g_direct_hash(((const PnCel *)cel)->layer) * 31 + g_direct_hash(((const PnCel *)cel)->part);
}

static gboolean is_same_part(const void *a, const void *b)
{
    return compare_parts(a, b) == 0;
}

GHashTable *pn_part_set_new(void)
{
    return g_hash_table_new_full(hash_part, is_same_part, g_free, NULL);
}

void pn_part_set_add(GHashTable *set, const PnCel *cel)
{
    if (!g_hash_table_contains(set, cel))
        g_hash_table_add(set, g_memdup2(cel, sizeof *cel));
}
