// Aseprite's own files: unpacks the cels, and stacks them into drawings.
#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>

#include "core/art/budget.h"
#include "core/art/formats/aseprite-file.h"
#include "core/art/importer.h"

/// No deflate stream grows by more than this.
enum { MOST_INFLATION = 1040 };

static const PnAsepriteLayer *layer_of(const PnAsepriteFile *file, const PnAsepriteCel *cel)
{
    return &g_array_index(file->layers, PnAsepriteLayer, cel->layer);
}

/// Exactly `size` bytes, or NULL.
/// @param starved set if that is for want of memory
static guint8 *unpack(PnSpan packed, gsize size, bool *starved)
{
    if (size / MOST_INFLATION > packed.size)
        return NULL;
    g_autofree guint8 *bytes = g_try_malloc(MAX(size, 1));
    *starved = !bytes;
    uLongf got = size;
    return bytes && uncompress(bytes, &got, packed.data, packed.size) == Z_OK && got == size ? g_steal_pointer(&bytes)
                                                                                             : NULL;
}

/// The part of the canvas that a cel covers.
static PnRect cel_area(const PnAsepriteFile *file, const PnAsepriteCel *cel)
{
    const PnTileset *tileset = cel->kind == PN_CEL_TILES ? layer_of(file, cel)->tileset : NULL;
    gint64 width = (gint64)cel->width * (tileset ? tileset->width : 1);
    gint64 height = (gint64)cel->height * (tileset ? tileset->height : 1);
    return pn_rect_intersect(file->canvas,
                             (PnRect){cel->x, cel->y, (int)MIN(width, 1 << 20), (int)MIN(height, 1 << 20)});
}

static bool fills_canvas(const PnAsepriteFile *file, const PnAsepriteCel *cel)
{
    return file->pixel_bytes == 1 && layer_of(file, cel)->is_background;
}

static PnRect image_area(const PnAsepriteFile *file, const PnAsepriteCel *cel)
{
    return fills_canvas(file, cel) ? file->canvas : cel_area(file, cel);
}

/// Links repeat user data, so its lines and its length are counted each time.
static gsize count_events(const char *text)
{
    enum { BYTES_AN_ITEM = 256 };
    gsize lines = 0, length = 0;
    for (; text && text[length]; length++)
        lines += text[length] == '\n';
    return lines + length / BYTES_AN_ITEM;
}

/// Checks the sizes that the cels claim.
static bool charge_cels(PnArtwork *artwork, const PnAsepriteFile *file, GError **error)
{
    if ((gint64)file->durations->len * file->items->len > PN_MAX_POSE_CELS)
        return pn_artwork_fail(artwork, error, _("its frames × layers come to more than the limit of %d"),
                               PN_MAX_POSE_CELS);
    for (guint i = 0, own = 0; i < file->cels->len; i++) {
        const PnAsepriteCel *cel = &g_array_index(file->cels, PnAsepriteCel, i);
        if (!pn_artwork_charge_items(artwork, count_events(cel->text), error))
            return false;
        if (cel->shares >= 0)
            continue;
        if (++own > PN_MAX_OWN_CELS)
            return pn_artwork_fail(artwork, error, _("it has more than the limit of %d cels that are not links"),
                                   PN_MAX_OWN_CELS);
        // A stream can be padded to any length, and takes as long to unpack as that many pixels would.
        PnRect area = image_area(file, cel);
        gint64 pixels = MAX((gint64)area.width * area.height, (gint64)cel->bytes.size / 4);
        if (!pn_artwork_charge_pixels(artwork, cel->width, cel->height, error) ||
            !pn_artwork_charge_area(artwork, MAX(pixels - (gint64)cel->width * cel->height, 0), error))
            return false;
    }
    return true;
}

static void convert_pixel(const PnAsepriteFile *file, const PnAsepriteCel *cel, const guint8 *stored, guint8 *pixel)
{
    if (file->pixel_bytes == 4)
        memcpy(pixel, stored, 4);
    else if (file->pixel_bytes == 2)
        memcpy(pixel, (guint8[]){stored[0], stored[0], stored[0], stored[1]}, 4);
    else if (stored[0] != file->clear_index || layer_of(file, cel)->is_background)
        memcpy(pixel, cel->palette->colours[stored[0]], 4);
    pixel[3] = pn_multiply_255(pixel[3], cel->opacity);
}

/// The stored pixel at (u, v) from the corner of a tilemap; NULL where it has no tile.
static const guint8 *tile_pixel(const PnAsepriteFile *file, const PnAsepriteCel *cel, const guint8 *entries, int u,
                                int v)
{
    const PnTileset *tileset = layer_of(file, cel)->tileset;
    int width = tileset->width, height = tileset->height;
    const guint8 *stored = entries + ((gsize)(v / height) * cel->width + u / width) * cel->entry_bytes;
    guint32 entry = 0;
    for (int i = 0; i < cel->entry_bytes; i++)
        entry |= (guint32)stored[i] << 8 * i;
    guint32 id = entry & cel->id_mask;
    if (!tileset->pixels || id >= tileset->count || (id == 0 && tileset->zero_is_empty))
        return NULL;
    int x = entry & cel->flip_x_mask ? width - 1 - u % width : u % width;
    int y = entry & cel->flip_y_mask ? height - 1 - v % height : v % height;
    int column = entry & cel->diagonal_mask ? y : x, row = entry & cel->diagonal_mask ? x : y;
    if (column >= width || row >= height)
        return NULL;
    return tileset->pixels + (((gsize)id * height + row) * width + column) * file->pixel_bytes;
}

static bool unpack_tiles(const PnAsepriteFile *file, PnTileset *tileset, bool *starved)
{
    if (!tileset->pixels && tileset->packed.size)
        tileset->pixels = unpack(tileset->packed,
                                 (gsize)tileset->count * tileset->width * tileset->height * file->pixel_bytes, starved);
    return tileset->pixels || !tileset->packed.size;
}

/// NULL if its pixels are damaged, or if memory is short.
static PnImage *unpack_cel(const PnAsepriteFile *file, const PnAsepriteCel *cel, bool *starved)
{
    bool tiled = cel->kind == PN_CEL_TILES;
    gsize size = (gsize)cel->width * cel->height * (tiled ? cel->entry_bytes : file->pixel_bytes);
    if (!size)
        return pn_image_new((PnRect){0});
    g_autofree guint8 *unpacked = cel->kind == PN_CEL_RAW ? NULL : unpack(cel->bytes, size, starved);
    const guint8 *stored = cel->kind == PN_CEL_RAW && cel->bytes.size >= size ? cel->bytes.data : unpacked;
    if (!stored || (tiled && !unpack_tiles(file, layer_of(file, cel)->tileset, starved)))
        return NULL;

    PnRect covered = cel_area(file, cel);
    PnRect area = image_area(file, cel);
    PnImage *image = pn_image_try_new(area, NULL);
    *starved = !image;
    for (int y = area.y; image && y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int u = x - cel->x, v = y - cel->y;
            const guint8 *pixel = !pn_rect_contains(covered, x, y) ? &file->clear_index
                                  : tiled                          ? tile_pixel(file, cel, stored, u, v)
                                          : stored + ((gsize)v * cel->width + u) * file->pixel_bytes;
            if (pixel)
                convert_pixel(file, cel, pixel, pn_image_pixel(image, x, y));
        }
    }
    return image;
}

/// One image for each cel.
static GPtrArray *unpack_cels(PnArtwork *artwork, const PnAsepriteFile *file, GError **error)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    for (guint i = 0; i < file->cels->len; i++) {
        const PnAsepriteCel *cel = &g_array_index(file->cels, PnAsepriteCel, i);
        if (g_cancellable_set_error_if_cancelled(artwork->cancellable, error))
            return NULL;
        bool starved = false;
        PnImage *image = cel->shares >= 0 ? pn_image_ref(images->pdata[cel->shares]) : unpack_cel(file, cel, &starved);
        if (!image) {
            pn_artwork_fail(artwork, error,
                            starved ? _("frame %u: there is not enough memory for the layer “%s”")
                                    : _("frame %u: the pixels of the layer “%s” are damaged"),
                            cel->frame, g_array_index(file->items, PnStackItem, layer_of(file, cel)->item).name);
            return NULL;
        }
        g_ptr_array_add(images, image);
    }
    return g_steal_pointer(&images);
}

/// A frame's cels, one for each item of the stack.
/// @param next the index of its first cel; moved on past its last
static PnStackCel *stack_frame(const PnAsepriteFile *file, const GPtrArray *images, guint frame, guint *next)
{
    const PnAsepriteCel *cels = (const PnAsepriteCel *)file->cels->data;
    PnStackCel *stacked = g_new0(PnStackCel, file->items->len + 1);
    for (; *next < file->cels->len && cels[*next].frame == frame; ++*next) {
        const PnAsepriteCel *cel = &cels[*next];
        guint pictured_in = cel->shares >= 0 ? cels[cel->shares].frame : frame;
        stacked[layer_of(file, cel)->item] = (PnStackCel){images->pdata[*next], cel->z, pictured_in};
    }
    return stacked;
}

/// @param frames takes a PnClipFrame for each frame
static bool draw_frames(PnArtwork *artwork, const PnAsepriteFile *file, GArray *frames, GError **error)
{
    g_autoptr(PnStack) stack = pn_stack_new(artwork, file->items, file->canvas, true, error);
    g_autoptr(GPtrArray) images = stack ? unpack_cels(artwork, file, error) : NULL;
    if (!images)
        return false;
    const PnAsepriteCel *cels = (const PnAsepriteCel *)file->cels->data;
    for (guint frame = 0, end = 0; frame < file->durations->len; frame++) {
        guint first = end;
        g_autofree PnStackCel *stacked = stack_frame(file, images, frame, &end);
        PnDrawing *drawing = pn_stack_draw(stack, stacked, error);
        if (!drawing)
            return false;
        for (guint i = first; i < end; i++)
            pn_marks_add_events(drawing->marks, cels[i].text);
        PnClipFrame shown = {drawing, g_array_index(file->durations, guint, frame)};
        g_array_append_val(frames, shown);
    }
    return true;
}

static PnRect stretched(PnRect area, const int by[2])
{
    return (PnRect){area.x * by[0], area.y * by[1], area.width * by[0], area.height * by[1]};
}

static void stretch_drawing(PnDrawing *drawing, const int by[2])
{
    for (int axis = 0; axis < 2; axis++) {
        drawing->size[axis] *= by[axis];
        drawing->origin[axis] *= by[axis];
    }
    for (guint i = 0; i < drawing->cels->len; i++)
        g_array_index(drawing->cels, PnArtCel, i).area = stretched(g_array_index(drawing->cels, PnArtCel, i).area, by);
    for (guint i = 0; i < drawing->marks->len; i++)
        g_array_index(drawing->marks, PnMark, i).area = stretched(g_array_index(drawing->marks, PnMark, i).area, by);
}

/// Games draw square pixels, so wide or tall ones become several.
static bool square_pixels(PnArtwork *artwork, const int shape[2], GError **error)
{
    int divisor = MIN(shape[0], shape[1]);
    if (!divisor || shape[0] == shape[1] || !artwork->drawings->len)
        return true;
    while (shape[0] % divisor || shape[1] % divisor)
        divisor--;
    const int by[] = {shape[0] / divisor, shape[1] / divisor};
    const int *size = ((const PnDrawing *)artwork->drawings->pdata[0])->size;
    if (!pn_artwork_charge_pixels(artwork, (gint64)size[0] * by[0], (gint64)size[1] * by[1], error))
        return false;
    GHashTableIter sheets;
    g_hash_table_iter_init(&sheets, artwork->sheets);
    for (void *sheet; g_hash_table_iter_next(&sheets, NULL, &sheet);) {
        PnRect area = stretched(((const PnImage *)sheet)->area, by);
        PnImage *image = pn_artwork_charge_area(artwork, (gint64)area.width * area.height, error)
                             ? pn_artwork_new_image(artwork, area, error)
                             : NULL;
        if (!image)
            return false;
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                memcpy(pn_image_pixel(image, x, y), pn_image_pixel(sheet, x / by[0], y / by[1]), 4);
        g_hash_table_iter_replace(&sheets, image);
    }
    for (guint i = 0; i < artwork->drawings->len; i++)
        stretch_drawing(artwork->drawings->pdata[i], by);
    pn_notes_add(artwork->notes, _("Its pixels are not square, so each became %d×%d."), by[0], by[1]);
    return true;
}

bool pn_read_aseprite(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autoptr(PnAsepriteFile) file = pn_aseprite_file_parse(artwork, bytes, error);
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(PnClipFrame));
    if (!file || !charge_cels(artwork, file, error) || !draw_frames(artwork, file, frames, error))
        return false;
    for (guint i = 0; i < file->slices->len; i++) {
        const PnSlice *slice = &g_array_index(file->slices, PnSlice, i);
        if (!pn_artwork_add_slice(artwork, slice->name, slice->keys, error))
            return false;
    }
    if (source->reading >= PN_READING_2 && !square_pixels(artwork, file->pixel_shape, error))
        return false;
    if (source->all_frames || !file->tags->len)
        return pn_artwork_add_all_frames(artwork, frames, error);
    return pn_artwork_add_tags(artwork, file->tags, source, frames, error);
}
