// The last step in reading an artwork: the fingerprints by which its drawings and layers are known again.
#include <glib/gi18n.h>
#include <zlib.h>

#include "core/art/budget.h"

static guint32 hash_numbers(guint32 hash, int *numbers, gsize count)
{
    for (gsize i = 0; i < count; i++)
        numbers[i] = GINT32_TO_LE(numbers[i]);
    return pn_hash_bytes(hash, numbers, count * sizeof *numbers);
}

#define HASH_NUMBERS(hash, ...)                                                                                        \
    hash_numbers(hash, (int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/// Covers the visible pixels and where they stand, but not where they lie in their sheet. 0 if there are none.
static void hash_cel(const PnArtwork *artwork, const PnDrawing *drawing, PnArtCel *cel)
{
    const PnImage *sheet = pn_artwork_sheet(artwork, cel->sheet);
    PnRect bounds = cel->shown = pn_image_bounds(sheet, cel->area);
    cel->shown.x -= cel->area.x + drawing->origin[0];
    cel->shown.y -= cel->area.y + drawing->origin[1];
    cel->hash = bounds.width ? HASH_NUMBERS(0, cel->shown.x, cel->shown.y, bounds.width) : 0;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        cel->hash = pn_hash_bytes(cel->hash, pn_image_pixel(sheet, bounds.x, y), (gsize)bounds.width * 4);
}

// A CRC is linear, so the pixels need not be read again.
guint32 pn_cel_hash_moved(const PnArtCel *cel, int dx, int dy)
{
    PnRect shown = cel->shown;
    guint32 change =
        HASH_NUMBERS(0, shown.x, shown.y, shown.width) ^ HASH_NUMBERS(0, shown.x + dx, shown.y + dy, shown.width);
    return shown.width ? cel->hash ^ (guint32)crc32_combine(change, 0, (z_off_t)4 * shown.width * shown.height) : 0;
}

static guint32 checksum_cel(guint32 checksum, const PnDrawing *drawing, const PnArtCel *cel)
{
    return HASH_NUMBERS(pn_hash_text(checksum, cel->sheet), cel->area.x, cel->area.y, cel->area.width, cel->area.height,
                        drawing->origin[0], drawing->origin[1]);
}

/// Frames may overlap in their sheet, so that together they are far larger than it.
static bool check_pixels(const PnArtwork *artwork, GError **error)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    gint64 pixels = 0;
    for (guint i = 0; i < artwork->drawings->len; i++) {
        const PnDrawing *drawing = artwork->drawings->pdata[i];
        for (guint j = 0; j < drawing->cels->len; j++) {
            const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, j);
            PnRect area = pn_rect_intersect(cel->area, pn_artwork_sheet(artwork, cel->sheet)->area);
            if (g_hash_table_add(places, GUINT_TO_POINTER(checksum_cel(0, drawing, cel))))
                pixels += (gint64)area.width * area.height;
        }
    }
    return pixels <= artwork->most_pixels ||
           pn_artwork_fail(artwork, error, _("its frames hold more than the limit of %d million pixels"),
                           (int)(artwork->most_pixels / 1000000));
}

/// Gives a checksum of everything in the drawing.
/// @param cel_prints the cels so far by checksum_cel, so that linked cels are read once
static guint32 hash_drawing(PnArtwork *artwork, GHashTable *cel_prints, PnDrawing *drawing)
{
    guint32 checksum = drawing->pinned;
    for (guint i = 0; i < drawing->cels->len; i++) {
        PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
        void *place = GUINT_TO_POINTER(checksum_cel(0, drawing, cel));
        const PnArtCel *known = g_hash_table_lookup(cel_prints, place);
        if (!known) {
            hash_cel(artwork, drawing, cel);
            g_hash_table_insert(cel_prints, place, cel);
            known = cel;
        }
        cel->shown = known->shown;
        guint32 hash = cel->hash = known->hash;
        drawing->hash += hash;
        PnArtLayer *layer = &g_array_index(artwork->layers, PnArtLayer, cel->layer);
        layer->hash = layer->hash ? layer->hash : hash;
        checksum = HASH_NUMBERS(checksum_cel(checksum, drawing, cel), (int)cel->layer, (int)hash);
    }
    for (guint i = 0; i < drawing->marks->len; i++) {
        const PnMark *mark = &g_array_index(drawing->marks, PnMark, i);
        checksum = pn_hash_text(pn_hash_text(checksum, mark->name), mark->text);
        checksum = HASH_NUMBERS(checksum, mark->kind, mark->area.x, mark->area.y, mark->area.width, mark->area.height);
    }
    return checksum;
}

static guint32 checksum_all(const PnArtwork *artwork, GHashTable *drawing_checksums)
{
    guint32 checksum = 0;
    for (guint i = 0; i < artwork->layers->len; i++) {
        const PnArtLayer *layer = &g_array_index(artwork->layers, PnArtLayer, i);
        checksum = HASH_NUMBERS(pn_hash_text(checksum, layer->name), layer->hidden, (int)(layer->alpha * 10000));
    }
    for (guint i = 0; i < artwork->clips->len; i++) {
        const PnClip *clip = artwork->clips->pdata[i];
        checksum = HASH_NUMBERS(pn_hash_text(pn_hash_text(checksum, clip->key), clip->events), clip->loop);
        for (guint j = 0; j < clip->frames->len; j++) {
            const PnClipFrame *frame = &g_array_index(clip->frames, PnClipFrame, j);
            int drawing = GPOINTER_TO_INT(g_hash_table_lookup(drawing_checksums, frame->drawing));
            checksum = HASH_NUMBERS(checksum, drawing, (int)(frame->duration * 100));
        }
    }
    return checksum;
}

static bool check_counts(PnArtwork *artwork, GError **error)
{
    if (artwork->clips->len > PN_MAX_ACTIONS)
        return pn_artwork_fail(artwork, error, _("it has more than the limit of %d animations"), PN_MAX_ACTIONS);
    for (guint i = 0; i < artwork->clips->len; i++) {
        const PnClip *clip = artwork->clips->pdata[i];
        if (clip->frames->len > PN_MAX_FRAMES)
            return pn_artwork_fail(artwork, error, _("“%s” has more than the limit of %d frames"), clip->name,
                                   PN_MAX_FRAMES);
    }
    // A drawing costs the project its cels and marks each time that a clip shows it.
    gsize shown = 0;
    for (guint i = 0; i < artwork->clips->len; i++) {
        const GArray *frames = ((const PnClip *)artwork->clips->pdata[i])->frames;
        for (guint j = 0; j < frames->len; j++) {
            const PnDrawing *drawing = g_array_index(frames, PnClipFrame, j).drawing;
            shown += 1 + drawing->cels->len + drawing->marks->len;
        }
    }
    artwork->item_count = 0;
    return pn_artwork_charge_items(artwork, shown, error);
}

bool pn_artwork_finish(PnArtwork *artwork, bool fixed_layout, GError **error)
{
    if (!check_counts(artwork, error) || !check_pixels(artwork, error))
        return false;
    g_autoptr(GHashTable) cel_prints = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) drawing_checksums = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < artwork->drawings->len; i++) {
        PnDrawing *drawing = artwork->drawings->pdata[i];
        g_hash_table_insert(drawing_checksums, drawing, GUINT_TO_POINTER(hash_drawing(artwork, cel_prints, drawing)));
    }
    if (!fixed_layout)
        artwork->checksum = pn_hash_name(checksum_all(artwork, drawing_checksums));
    artwork->cancellable = NULL;
    return true;
}
