#include "core/art/sprite.h"

#include <glib/gi18n.h>

#include "core/art/budget.h"
#include "core/art/names.h"

enum { MOST_INNER_TAGS = 256 };

static bool lies_inside(const PnTag *inner, const PnTag *outer)
{
    return inner->from >= outer->from && inner->from <= inner->to && inner->to <= outer->to &&
           inner->to - inner->from < outer->to - outer->from;
}

/// The longest of the tags inside another that starts at a frame, or that ends there if time runs backwards.
static const PnTag *tag_entered(const GPtrArray *inner, const PnTag *outer, int frame, bool backwards)
{
    const PnTag *found = NULL;
    for (guint i = 0; i < inner->len; i++) {
        const PnTag *tag = inner->pdata[i];
        if ((backwards ? tag->to : tag->from) == frame && lies_inside(tag, outer) &&
            (!found || lies_inside(found, tag)))
            found = tag;
    }
    return found;
}

/// Appends the numbers of the frames that a tag shows, and stops once there are too many. An endless tag plays once.
static void unroll(const PnTag *tag, const GPtrArray *inner, bool backwards, GArray *numbers)
{
    bool swings = tag->direction >= PN_TAG_PING_PONG && tag->to > tag->from;
    backwards ^= tag->direction == PN_TAG_REVERSE || tag->direction == PN_TAG_PING_PONG_REVERSE;
    for (int pass = 0; pass < (tag->repeat ? tag->repeat : 1 + swings); pass++, backwards ^= swings) {
        // The frame at which a ping-pong turns is shown once.
        g_array_set_size(numbers, numbers->len - (swings && pass > 0));
        for (int frame = backwards ? tag->to : tag->from; frame >= tag->from && frame <= tag->to;) {
            const PnTag *entered = tag_entered(inner, tag, frame, backwards);
            if (entered)
                unroll(entered, inner, backwards, numbers);
            else
                g_array_append_val(numbers, frame);
            if (numbers->len > PN_MAX_FRAMES + 1)
                return;
            frame = backwards ? (entered ? entered->from : frame) - 1 : (entered ? entered->to : frame) + 1;
        }
    }
}

/// @param others NULL, or of PnTag
static bool add_tag(PnArtwork *artwork, const PnTag *tag, const GArray *others, double angle, const GArray *frames,
                    GError **error)
{
    if (tag->from < 0 || tag->from > tag->to || tag->to >= (int)frames->len)
        return pn_artwork_fail(artwork, error, _("the tag “%s” runs from frame %d to %d, but the frames are 0 to %d"),
                               tag->name, tag->from, tag->to, (int)frames->len - 1);
    g_autoptr(GPtrArray) inner = g_ptr_array_new();
    for (guint i = 0; others && i < others->len && inner->len < MOST_INNER_TAGS; i++) {
        const PnTag *other = &g_array_index(others, PnTag, i);
        if (lies_inside(other, tag) && (other->repeat > 1 || other->direction != PN_TAG_FORWARD))
            g_ptr_array_add(inner, (void *)other);
    }
    g_autoptr(GArray) numbers = g_array_new(false, false, sizeof(int));
    unroll(tag, inner, false, numbers);
    guint length = numbers->len - (!tag->repeat && tag->direction >= PN_TAG_PING_PONG && tag->to > tag->from);
    if (length > PN_MAX_FRAMES)
        return pn_artwork_fail(artwork, error, _("“%s” has more than the limit of %d frames"), tag->name,
                               PN_MAX_FRAMES);
    if (!pn_artwork_charge_items(artwork, length, error))
        return false;
    PnClip *clip = pn_artwork_add_clip(artwork, tag->name, angle, tag->repeat == 0);
    clip->events = tag->text;
    for (guint step = 0; step < length; step++) {
        const PnClipFrame *frame = &g_array_index(frames, PnClipFrame, g_array_index(numbers, int, step));
        pn_clip_add_frame(clip, frame->drawing, frame->duration);
    }
    return true;
}

bool pn_artwork_add_tag(PnArtwork *artwork, const PnTag *tag, double angle, const GArray *frames, GError **error)
{
    return add_tag(artwork, tag, NULL, angle, frames, error);
}

bool pn_artwork_add_tags(PnArtwork *artwork, const GArray *tags, const PnSource *source, const GArray *frames,
                         GError **error)
{
    if (tags->len > PN_MAX_ACTIONS)
        return pn_artwork_fail(artwork, error, _("it has more than the limit of %d animations"), PN_MAX_ACTIONS);
    for (guint i = 0; i < tags->len; i++)
        if (!add_tag(artwork, &g_array_index(tags, PnTag, i), source->reading >= PN_READING_2 ? tags : NULL, NAN,
                     frames, error))
            return false;
    return true;
}

bool pn_artwork_add_all_frames(PnArtwork *artwork, const GArray *frames, GError **error)
{
    if (!frames->len)
        return pn_artwork_fail(artwork, error, _("it has no frames"));
    return pn_artwork_add_tag(artwork, &(PnTag){.name = "default", .to = (int)frames->len - 1}, NAN, frames, error);
}

static bool has_mark(const GArray *marks, PnMarkKind kind, const char *name)
{
    for (guint i = 0; i < marks->len; i++)
        if (g_array_index(marks, PnMark, i).kind == kind && g_array_index(marks, PnMark, i).name == name)
            return true;
    return false;
}

static void add_slice_mark(PnArtwork *artwork, PnDrawing *drawing, PnMarkKind kind, const char *name, PnRect area)
{
    if (drawing->marks->len >= PN_MAX_MARKS) {
        pn_notes_add(artwork->notes, _("Only the first %d slices and events of a frame were taken."), PN_MAX_MARKS);
        return;
    }
    PnMark mark = {kind, .area = area, .slice = name};
    guint number = 0;
    for (guint i = 0; i < drawing->marks->len; i++) {
        const PnMark *other = &g_array_index(drawing->marks, PnMark, i);
        number += other->kind == kind && other->slice == name;
    }
    do
        mark.name = pn_numbered_name(name, ++number);
    while (has_mark(drawing->marks, kind, mark.name));
    g_array_append_val(drawing->marks, mark);
}

static void apply_key(PnArtwork *artwork, PnDrawing *drawing, const char *name, const PnSliceKey *key)
{
    PnRect area = key->area;
    bool is_point = area.width == 1 && area.height == 1;
    PnRect point = {area.x + (key->has_pivot ? key->pivot[0] : 0), area.y + (key->has_pivot ? key->pivot[1] : 0), 0, 0};
    if (!g_ascii_strcasecmp(name, "origin") || !g_ascii_strcasecmp(name, "pivot") ||
        !g_ascii_strcasecmp(name, "feet")) {
        drawing->origin[0] = key->has_pivot ? point.x : area.x + area.width / 2;
        drawing->origin[1] = key->has_pivot ? point.y : area.y + area.height;
        drawing->pinned = true;
        return;
    }
    if (!is_point)
        add_slice_mark(artwork, drawing, PN_MARK_BOX, name, area);
    if (is_point || key->has_pivot)
        add_slice_mark(artwork, drawing, PN_MARK_ANCHOR, name, point);
}

static int compare_keys(const void *a, const void *b)
{
    guint left = ((const PnSliceKey *)a)->frame, right = ((const PnSliceKey *)b)->frame;
    return (left > right) - (left < right);
}

static bool is_near(const PnSliceKey *key)
{
    const int numbers[] = {key->area.x, key->area.y, key->area.width, key->area.height, key->pivot[0], key->pivot[1]};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (numbers[i] < -2 * PN_MAX_IMAGE_SIDE || numbers[i] > 2 * PN_MAX_IMAGE_SIDE)
            return false;
    return true;
}

bool pn_artwork_add_slice(PnArtwork *artwork, const char *name, GArray *keys, GError **error)
{
    g_array_sort(keys, compare_keys);
    for (guint i = 0; i < keys->len; i++) {
        const PnSliceKey *key = &g_array_index(keys, PnSliceKey, i);
        if (!is_near(key))
            return pn_artwork_fail(artwork, error, _("the slice “%s” lies far outside the canvas"), name);
        guint end = MIN(i + 1 < keys->len ? key[1].frame : G_MAXUINT, artwork->drawings->len);
        if (key->area.width <= 0 || key->area.height <= 0 || key->frame >= end)
            continue;
        if (!pn_artwork_charge_items(artwork, end - key->frame, error))
            return false;
        for (guint frame = key->frame; frame < end; frame++)
            apply_key(artwork, artwork->drawings->pdata[frame], name, key);
    }
    return true;
}

void pn_marks_add_events(GArray *marks, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", PN_MAX_MARKS);
    for (char **line = lines; *line && marks->len < PN_MAX_MARKS; line++) {
        g_auto(GStrv) halves = g_strsplit(*line, ":", 2);
        PnMark mark = {PN_MARK_EVENT, halves[0] ? pn_clean_name(halves[0], NULL) : NULL};
        if (mark.name && !has_mark(marks, PN_MARK_EVENT, mark.name)) {
            mark.text = halves[1] ? pn_clean_name(halves[1], NULL) : NULL;
            g_array_append_val(marks, mark);
        }
    }
}
