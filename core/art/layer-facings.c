#include "core/art/layer-facings.h"

#include "core/art/budget.h"
#include "core/art/names.h"

enum { POINTS = 16 };

/// What a layer of the file is, once its direction is set aside.
typedef struct {
    const char *name;
    int point; ///< of the compass; -1 for a layer that shows in all
    bool by_group;
    guint joins; ///< the index of the layer that it becomes
} Sorted;

static Sorted sort_layer(const PnArtLayer *layer)
{
    double angle = layer->group ? pn_direction_angle(layer->group) : NAN;
    Sorted sorted = {layer->title, .by_group = !isnan(angle)};
    if (!sorted.by_group)
        angle = pn_name_facing(layer->title, &sorted.name);
    sorted.name = g_str_equal(sorted.name, "default") ? pn_name("body") : sorted.name;
    sorted.point = isnan(angle) ? -1 : (int)(angle * POINTS / 360);
    return sorted;
}

/// One for each layer. A left and a right arm are no facings, and neither is hair in front and at the back.
/// @param points takes those that are drawn, as bits
static Sorted *sort_layers(const PnArtwork *artwork, guint *points)
{
    guint count = artwork->layers->len;
    const PnArtLayer *layers = (const PnArtLayer *)artwork->layers->data;
    g_autofree Sorted *named = g_new(Sorted, count + 1);
    for (guint i = 0; i < count; i++)
        named[i] = sort_layer(&layers[i]);
    Sorted *sorted = g_new(Sorted, count + 1);
    *points = 0;
    for (guint i = 0; i < count; i++) {
        guint fellows = 0;
        for (guint j = 0; j < count && named[i].point >= 0; j++)
            if (named[j].point >= 0 && (named[j].name == named[i].name || (named[j].by_group && named[i].by_group)))
                fellows |= 1u << named[j].point;
        bool turns = __builtin_popcount(fellows) > 2;
        sorted[i] = turns ? named[i] : (Sorted){layers[i].name, -1};
        *points |= turns ? fellows : 0;
    }
    return sorted;
}

bool pn_artwork_has_layer_facings(const PnArtwork *artwork)
{
    guint points;
    g_free(sort_layers(artwork, &points));
    return points != 0;
}

/// An artist shows one direction at a time, so only what is hidden beside something shown is meant to be.
static bool stays_hidden(const PnArtLayer *layers, const Sorted *sorted, guint count, guint index)
{
    bool others_show = sorted[index].point < 0;
    for (guint i = 0; i < count; i++)
        others_show |= sorted[i].point == sorted[index].point && !layers[i].hidden;
    return layers[index].hidden && others_show;
}

static void join_layers(PnArtwork *artwork, Sorted *sorted)
{
    g_autoptr(GArray) old = g_array_copy(artwork->layers);
    const PnArtLayer *layers = (const PnArtLayer *)old->data;
    g_array_set_size(artwork->layers, 0);
    guint filled[PN_MAX_LAYERS] = {0};
    for (guint i = 0; i < old->len; i++) {
        guint points = sorted[i].point < 0 ? G_MAXUINT : 1u << sorted[i].point, home = 0;
        while (home < artwork->layers->len &&
               (g_array_index(artwork->layers, PnArtLayer, home).title != sorted[i].name || filled[home] & points))
            home++;
        if (home == artwork->layers->len)
            pn_artwork_add_layer(artwork, sorted[i].name)->alpha = layers[i].alpha;
        g_array_index(artwork->layers, PnArtLayer, home).hidden |= stays_hidden(layers, sorted, old->len, i);
        filled[home] |= points;
        sorted[i].joins = home;
    }
}

static const PnDrawing *draw_facing(PnArtwork *artwork, const PnDrawing *whole, const Sorted *sorted, int point)
{
    PnDrawing *drawing = pn_artwork_add_drawing(artwork, whole->size[0], whole->size[1]);
    drawing->origin[0] = whole->origin[0];
    drawing->origin[1] = whole->origin[1];
    drawing->pinned = whole->pinned;
    g_array_append_vals(drawing->marks, whole->marks->data, whole->marks->len);
    for (guint i = 0; i < whole->cels->len; i++) {
        const PnArtCel *cel = &g_array_index(whole->cels, PnArtCel, i);
        if (sorted[cel->layer].point < 0 || sorted[cel->layer].point == point)
            pn_drawing_add_cel(drawing, sorted[cel->layer].joins, cel->sheet, cel->area.x, cel->area.y);
    }
    return drawing;
}

bool pn_artwork_split_facings(PnArtwork *artwork, GError **error)
{
    guint points, drawings = artwork->drawings->len, clips = artwork->clips->len;
    g_autofree Sorted *sorted = sort_layers(artwork, &points);
    if (!points)
        return true;
    join_layers(artwork, sorted);
    g_hash_table_remove_all(artwork->clip_keys);
    for (guint i = 0; i < clips * POINTS; i++) {
        const PnClip *whole = artwork->clips->pdata[i / POINTS];
        int point = (int)(i % POINTS);
        if (!(points >> point & 1))
            continue;
        PnClip *clip = pn_artwork_add_clip(artwork, whole->name, point * 360.0 / POINTS, whole->loop);
        clip->events = whole->events;
        for (guint j = 0; j < whole->frames->len; j++) {
            const PnClipFrame *frame = &g_array_index(whole->frames, PnClipFrame, j);
            const PnDrawing *drawing = draw_facing(artwork, frame->drawing, sorted, point);
            pn_clip_add_frame(clip, drawing, frame->duration);
            if (!pn_artwork_charge_items(artwork, 1 + drawing->cels->len + drawing->marks->len, error))
                return false;
        }
    }
    g_ptr_array_remove_range(artwork->clips, 0, clips);
    g_ptr_array_remove_range(artwork->drawings, 0, drawings);
    return true;
}
