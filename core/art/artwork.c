#include "core/art/artwork.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "core/art/names.h"

G_DEFINE_QUARK(pn_import_error, pn_import_error)

static void free_drawing(void *data)
{
    PnDrawing *drawing = data;
    g_array_unref(drawing->cels);
    g_array_unref(drawing->marks);
    g_free(drawing);
}

static void free_clip(void *data)
{
    g_array_unref(((PnClip *)data)->frames);
    g_free(data);
}

static void clear_order(void *data)
{
    g_ptr_array_unref(((PnBodyOrder *)data)->body_places);
}

PnArtwork *pn_artwork_new(const char *path, GCancellable *cancellable)
{
    PnArtwork *artwork = g_atomic_rc_box_new0(PnArtwork);
    artwork->path = pn_name(path);
    artwork->files = g_ptr_array_new();
    artwork->states = g_hash_table_new(NULL, NULL);
    artwork->sheets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pn_image_unref);
    artwork->layers = g_array_new(false, true, sizeof(PnArtLayer));
    artwork->drawings = g_ptr_array_new_with_free_func(free_drawing);
    artwork->clips = g_ptr_array_new_with_free_func(free_clip);
    artwork->orders = g_array_new(false, true, sizeof(PnBodyOrder));
    g_array_set_clear_func(artwork->orders, clear_order);
    artwork->notes = g_ptr_array_new_with_free_func(g_free);
    artwork->doubts = g_array_new(false, false, sizeof(PnDoubt));
    artwork->perspective = -1;
    artwork->key = NAN;
    artwork->cancellable = cancellable;
    artwork->most_pixels = PN_MAX_DECODED_PIXELS;
    artwork->clip_keys = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(artwork->files, (void *)artwork->path);
    return artwork;
}

PnArtwork *pn_artwork_ref(const PnArtwork *artwork)
{
    return g_atomic_rc_box_acquire((PnArtwork *)artwork);
}

static void clear_artwork(void *data)
{
    PnArtwork *artwork = data;
    g_ptr_array_unref(artwork->files);
    g_hash_table_unref(artwork->states);
    g_hash_table_unref(artwork->sheets);
    g_array_unref(artwork->layers);
    g_ptr_array_unref(artwork->drawings);
    g_ptr_array_unref(artwork->clips);
    g_array_unref(artwork->orders);
    g_ptr_array_unref(artwork->notes);
    g_array_unref(artwork->doubts);
    g_hash_table_unref(artwork->clip_keys);
}

void pn_artwork_unref(const PnArtwork *artwork)
{
    if (artwork)
        g_atomic_rc_box_release_full((PnArtwork *)artwork, clear_artwork);
}

const PnImage *pn_artwork_sheet(const PnArtwork *artwork, const char *name)
{
    return g_hash_table_lookup(artwork->sheets, name);
}

PnRect pn_artwork_bounds(const PnArtwork *artwork, const PnDrawing *drawing)
{
    PnRect all = {0};
    for (guint i = 0; i < drawing->cels->len; i++) {
        const PnArtCel *cel = &g_array_index(drawing->cels, PnArtCel, i);
        if (g_array_index(artwork->layers, PnArtLayer, cel->layer).hidden)
            continue;
        PnRect bounds = pn_image_bounds(pn_artwork_sheet(artwork, cel->sheet), cel->area);
        bounds.x -= cel->area.x + drawing->origin[0];
        bounds.y -= cel->area.y + drawing->origin[1];
        all = pn_rect_union(all, bounds);
    }
    return all;
}

/// Whether a cell's left or top edge runs through a good part of its figure.
static bool cuts_through(const PnImage *sheet, PnRect cell)
{
    PnRect figure = pn_image_bounds(sheet, cell);
    int left = 0, top = 0;
    for (int y = figure.y; figure.x == cell.x && cell.x > 0 && y < figure.y + figure.height; y++)
        left += pn_image_pixel(sheet, cell.x, y)[3] && pn_image_pixel(sheet, cell.x - 1, y)[3];
    for (int x = figure.x; figure.y == cell.y && cell.y > 0 && x < figure.x + figure.width; x++)
        top += pn_image_pixel(sheet, x, cell.y)[3] && pn_image_pixel(sheet, x, cell.y - 1)[3];
    return left * 4 > figure.height || top * 4 > figure.width;
}

double pn_artwork_share_cut(const PnArtwork *artwork)
{
    guint drawn = 0, cut = 0;
    for (guint i = 0; i < artwork->drawings->len; i++) {
        const PnArtCel *cel = &g_array_index(((const PnDrawing *)artwork->drawings->pdata[i])->cels, PnArtCel, 0);
        drawn += cel->hash != 0;
        cut += cel->hash && cuts_through(pn_artwork_sheet(artwork, cel->sheet), cel->area);
    }
    return (double)cut / MAX(drawn, 1);
}

bool pn_artwork_fail(const PnArtwork *artwork, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *file = g_filename_display_name(artwork->path);
    g_autofree char *valid = g_utf8_make_valid(cause, -1);
    g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, "%s: %s", file, valid);
    return false;
}

const char *pn_artwork_add_sheet(PnArtwork *artwork, const char *name, PnImage *image)
{
    name = pn_name(name);
    if (!isnan(artwork->key))
        pn_image_clear_colour(image, (guint32)artwork->key);
    g_hash_table_insert(artwork->sheets, (void *)name, image);
    return name;
}

static bool has_layer(const PnArtwork *artwork, const char *name)
{
    for (guint i = 0; i < artwork->layers->len; i++)
        if (g_array_index(artwork->layers, PnArtLayer, i).name == name)
            return true;
    return false;
}

PnArtLayer *pn_artwork_add_layer(PnArtwork *artwork, const char *name)
{
    PnArtLayer layer = {.name = pn_name(name), .title = pn_name(name), .alpha = 1};
    for (guint number = 2; has_layer(artwork, layer.name); number++)
        layer.name = pn_numbered_name(name, number);
    g_array_append_val(artwork->layers, layer);
    return &g_array_index(artwork->layers, PnArtLayer, artwork->layers->len - 1);
}

PnDrawing *pn_artwork_add_drawing(PnArtwork *artwork, int width, int height)
{
    PnDrawing *drawing = g_new(PnDrawing, 1);
    *drawing = (PnDrawing){.size = {width, height}, .origin = {width / 2, height}};
    drawing->cels = g_array_new(false, true, sizeof(PnArtCel));
    drawing->marks = g_array_new(false, true, sizeof(PnMark));
    g_ptr_array_add(artwork->drawings, drawing);
    return drawing;
}

void pn_drawing_add_cel(PnDrawing *drawing, guint layer, const char *sheet, int x, int y)
{
    GArray *cels = drawing->cels;
    if (cels->len && g_array_index(cels, PnArtCel, cels->len - 1).layer > layer)
        drawing->reordered = true;
    PnArtCel cel = {layer, sheet, {x, y, drawing->size[0], drawing->size[1]}};
    g_array_append_val(cels, cel);
}

PnDrawing *pn_artwork_cut(PnArtwork *artwork, const char *sheet, PnRect area)
{
    PnDrawing *drawing = pn_artwork_add_drawing(artwork, area.width, area.height);
    pn_drawing_add_cel(drawing, 0, sheet, area.x, area.y);
    return drawing;
}

static const char *clip_key(const char *name, double angle)
{
    if (isnan(angle))
        return name;
    g_autofree char *key = g_strdup_printf("%s %d°", name, (int)angle);
    return pn_name(key);
}

PnClip *pn_artwork_add_clip(PnArtwork *artwork, const char *name, double angle, bool loop)
{
    // Each key holds the last number that was tried for it, so that a thousand tags of one name are quickly told apart.
    const char *wanted = clip_key(pn_name(name), angle);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(artwork->clip_keys, wanted));
    PnClip *clip = g_new0(PnClip, 1);
    do {
        clip->name = pn_numbered_name(name, ++number);
        clip->key = clip_key(clip->name, angle);
    } while (g_hash_table_contains(artwork->clip_keys, clip->key));
    g_hash_table_insert(artwork->clip_keys, (void *)clip->key, GUINT_TO_POINTER(1));
    g_hash_table_insert(artwork->clip_keys, (void *)wanted, GUINT_TO_POINTER(number));
    clip->angle = angle;
    clip->loop = loop;
    clip->frames = g_array_new(false, true, sizeof(PnClipFrame));
    g_ptr_array_add(artwork->clips, clip);
    return clip;
}

void pn_clip_add_frame(PnClip *clip, const PnDrawing *drawing, double duration)
{
    PnClipFrame frame = {drawing, CLAMP(duration, 1, PN_MAX_DURATION_MS)};
    g_array_append_val(clip->frames, frame);
}

guint32 pn_hash_bytes(guint32 hash, const void *bytes, gsize size)
{
    return (guint32)crc32_z(hash, bytes, size);
}

guint32 pn_hash_text(guint32 hash, const char *text)
{
    return text ? pn_hash_bytes(hash, text, strlen(text) + 1) : hash;
}

const char *pn_hash_name(guint32 hash)
{
    char text[9];
    g_snprintf(text, sizeof text, "%08x", hash);
    return pn_name(text);
}
