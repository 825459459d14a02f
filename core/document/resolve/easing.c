#include "core/document/easing.h"

#include <pantin/pantin.h>

typedef struct {
    guint frame;
    PnCurve ease;
    double value;
} Key;

typedef struct {
    PnTrackName name;
    GArray *keys[PN_STYLE_COUNT]; ///< of Key, by frame; NULL for none
} Track;

struct PnEasing {
    const PnAction *action;
    GHashTable *tracks; ///< only those with an ease
    double *starts;     ///< of each frame, and then the end
};

static guint hash_name(const void *data)
{
    const PnTrackName *name = data;
    return (g_direct_hash(name->layer) * 31 + g_direct_hash(name->part)) * 31 + name->facing;
}

static gboolean equal_names(const void *first, const void *second)
{
    const PnTrackName *a = first, *b = second;
    return a->layer == b->layer && a->part == b->part && a->facing == b->facing;
}

static void free_track(void *data)
{
    Track *track = data;
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++)
        g_clear_pointer(&track->keys[style], g_array_unref);
    g_free(track);
}

static GHashTable *find_tracks(const PnAction *action)
{
    GHashTable *tracks = NULL;
    PN_EACH(PnFrame, frame, action->frames)
        PN_EACH(PnPose, pose, frame->poses)
            PN_EACH(PnCel, cel, pose->cels) {
                if (cel->ease == PN_CURVE_NONE)
                    continue;
                tracks = tracks ? tracks : g_hash_table_new_full(hash_name, equal_names, free_track, NULL);
                Track track = {{cel->layer, cel->part, pose->facing}};
                if (!g_hash_table_contains(tracks, &track))
                    g_hash_table_add(tracks, g_memdup2(&track, sizeof track));
            }
    return tracks;
}

static void add_keys(Track *track, const PnCel *cel, guint frame)
{
    for (PnStyle style = 0; track && style < PN_STYLE_COUNT; style++) {
        if (isnan(cel->style[style]))
            continue;
        if (!track->keys[style])
            track->keys[style] = g_array_new(FALSE, FALSE, sizeof(Key));
        g_array_append_vals(track->keys[style], &(Key){frame, cel->ease, cel->style[style]}, 1);
    }
}

PnEasing *pn_easing_new(const PnAction *action)
{
    GHashTable *tracks = find_tracks(action);
    if (!tracks)
        return NULL;
    PnEasing self = {action, tracks, g_new0(double, action->frames.count + 1)};
    PN_EACH(PnFrame, frame, action->frames) {
        self.starts[frame_index + 1] = self.starts[frame_index] + frame->duration;
        PN_EACH(PnPose, pose, frame->poses)
            PN_EACH(PnCel, cel, pose->cels)
                add_keys(g_hash_table_lookup(tracks, &(PnTrackName){cel->layer, cel->part, pose->facing}), cel,
                         frame_index);
    }
    return g_memdup2(&self, sizeof self);
}

void pn_easing_free(PnEasing *self)
{
    if (!self)
        return;
    g_hash_table_unref(self->tracks);
    g_free(self->starts);
    g_free(self);
}

/// The first key at or after a frame, or the end of the keys.
static const Key *key_from(const GArray *keys, guint frame)
{
    const Key *all = (const Key *)keys->data;
    guint low = 0, high = keys->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (all[middle].frame < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return all + low;
}

typedef struct {
    const Key *from, *to;
    double share; ///< of the time between them
} Span;

/// `from` is NULL for a frame that is a key, or that no eased key leads to.
static Span find_span(const PnEasing *self, const GArray *keys, guint frame)
{
    const double *starts = self->starts;
    guint count = self->action->frames.count, again = MIN((guint)self->action->loop_from, count);
    const Key *first = (const Key *)keys->data, *last = first + keys->len - 1, *next = key_from(keys, frame);
    if (next <= last && next->frame == frame)
        return (Span){0};
    const Key *before = next > first ? next - 1 : NULL;
    bool eases = before && before->ease != PN_CURVE_NONE;
    if (eases && next <= last)
        return (Span){before, next,
                      (starts[frame] - starts[before->frame]) / (starts[next->frame] - starts[before->frame])};
    const Key *around = self->action->loop ? key_from(keys, again) : last + 1;
    if (around > last)
        return (Span){eases ? before : NULL, before};
    if (last->ease == PN_CURVE_NONE || (next <= last && (next != around || frame < again)))
        return (Span){0};
    double tail = starts[count] - starts[last->frame];
    double gone = frame > last->frame ? starts[frame] - starts[last->frame] : tail + starts[frame] - starts[again];
    return (Span){last, around, gone / (tail + starts[around->frame] - starts[again])};
}

static double blend(PnStyle style, double from, double to, double share)
{
    if (style == PN_STYLE_FLIP_X || style == PN_STYLE_FLIP_Y)
        return from;
    if (style != PN_STYLE_TINT)
        return from + (to - from) * share;
    guint32 colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = (guint32)from >> shift & 0xff, b = (guint32)to >> shift & 0xff;
        colour |= (guint32)lround(a + (b - a) * share) << shift;
    }
    return colour;
}

bool pn_easing_has(const PnEasing *self, PnTrackName name)
{
    return self && g_hash_table_contains(self->tracks, &name);
}

guint pn_easing_apply(const PnEasing *self, PnTrackName name, guint frame, double style[PN_STYLE_COUNT], PnCurve *curve)
{
    const Track *track = self && frame < self->action->frames.count ? g_hash_table_lookup(self->tracks, &name) : NULL;
    guint eased = 0;
    for (PnStyle each = 0; track && each < PN_STYLE_COUNT; each++) {
        Span span = track->keys[each] ? find_span(self, track->keys[each], frame) : (Span){0};
        if (!span.from)
            continue;
        style[each] =
            blend(each, span.from->value, span.to->value, pantin_curve((PantinCurve)span.from->ease, span.share));
        eased |= 1U << each;
        if (curve)
            *curve = span.from->ease;
    }
    return eased;
}
