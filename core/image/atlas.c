#include "core/image/atlas.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    int picture; ///< -1 for nothing
    int x, y;
} Entry;

struct PnAtlas {
    PnAtlasOptions options;
    bool keep_empty;
    GPtrArray *pictures; ///< the distinct ones, each with its corner at (0, 0)
    GHashTable *indices; ///< picture → its index
    GArray *entries;
    PnPackItem *places; ///< for each picture, with its extruded edge
    GArray *page_sizes;
};

static gsize byte_count(const PnImage *image)
{
    return (gsize)4 * image->area.width * image->area.height;
}

static guint hash_picture(const void *key)
{
    const PnImage *image = key;
    g_autoptr(GBytes) pixels = g_bytes_new_static(image->pixels, byte_count(image));
    return g_bytes_hash(pixels);
}

static gboolean equal_pictures(const void *first, const void *second)
{
    const PnImage *a = first, *b = second;
    return a->area.width == b->area.width && a->area.height == b->area.height &&
           memcmp(a->pixels, b->pixels, byte_count(a)) == 0;
}

PnAtlas *pn_atlas_new(PnAtlasOptions options)
{
    PnAtlas *atlas = g_new0(PnAtlas, 1);
    atlas->options = options;
    atlas->pictures = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    atlas->indices = g_hash_table_new(hash_picture, equal_pictures);
    atlas->entries = g_array_new(false, false, sizeof(Entry));
    return atlas;
}

void pn_atlas_free(PnAtlas *atlas)
{
    g_hash_table_unref(atlas->indices);
    g_ptr_array_unref(atlas->pictures);
    g_array_unref(atlas->entries);
    g_clear_pointer(&atlas->page_sizes, g_array_unref);
    g_free(atlas->places);
    g_free(atlas);
}

void pn_atlas_keep_empty(PnAtlas *atlas)
{
    atlas->keep_empty = true;
}

/// Clear pixels lose their colour, so that pictures which look the same are the same.
static PnImage *cut_out(const PnImage *image, PnRect bounds, bool premultiplied, GError **error)
{
    PnImage *picture = pn_image_try_new((PnRect){0, 0, bounds.width, bounds.height}, error);
    if (!picture)
        return NULL;
    if (image)
        pn_image_copy(picture, image, -bounds.x, -bounds.y);
    for (guint8 *pixel = picture->pixels, *end = pixel + byte_count(picture); pixel < end; pixel += 4) {
        if (premultiplied || pixel[3] == 0) {
            for (int channel = 0; channel < 3; channel++)
                pixel[channel] = (guint8)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
    return picture;
}

static bool fits_page(const PnAtlas *atlas, PnRect bounds, GError **error)
{
    int side = pn_pack_side(atlas->options.page_size, atlas->options.power_of_two);
    int needed = MAX(bounds.width, bounds.height) + 2 * atlas->options.extrude;
    if (needed > side)
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                    _("a picture of %d×%d pixels needs a page size of at least %d, but pages are limited to %d"),
                    bounds.width, bounds.height, needed, side);
    return needed <= side;
}

bool pn_atlas_add(PnAtlas *atlas, const PnImage *image, PnRect within, GError **error)
{
    PnRect bounds = image ? pn_image_bounds(image, within) : (PnRect){0};
    if (bounds.width == 0 && atlas->keep_empty)
        bounds = (PnRect){within.x, within.y, 1, 1};

    Entry entry = {-1, 0, 0};
    if (bounds.width > 0) {
        if (!fits_page(atlas, bounds, error))
            return false;
        g_autoptr(PnImage) picture = cut_out(image, bounds, atlas->options.premultiplied, error);
        if (!picture)
            return false;
        void *index;
        if (!g_hash_table_lookup_extended(atlas->indices, picture, NULL, &index)) {
            index = GUINT_TO_POINTER(atlas->pictures->len);
            g_hash_table_insert(atlas->indices, picture, index);
            g_ptr_array_add(atlas->pictures, pn_image_ref(picture));
        }
        entry = (Entry){GPOINTER_TO_INT(index), bounds.x, bounds.y};
    }
    g_array_append_val(atlas->entries, entry);
    return true;
}

void pn_atlas_repeat(PnAtlas *atlas, guint index)
{
    Entry entry = g_array_index(atlas->entries, Entry, index);
    g_array_append_val(atlas->entries, entry);
}

guint pn_atlas_pack(PnAtlas *atlas)
{
    const PnAtlasOptions *options = &atlas->options;
    atlas->places = g_new0(PnPackItem, atlas->pictures->len);
    for (guint i = 0; i < atlas->pictures->len; i++) {
        const PnImage *picture = atlas->pictures->pdata[i];
        atlas->places[i].rect.width = picture->area.width + 2 * options->extrude;
        atlas->places[i].rect.height = picture->area.height + 2 * options->extrude;
    }
    atlas->page_sizes =
        pn_pack(atlas->places, atlas->pictures->len, options->padding, options->page_size, options->power_of_two);
    return atlas->page_sizes->len;
}

PnAtlasEntry pn_atlas_entry(const PnAtlas *atlas, guint index)
{
    Entry entry = g_array_index(atlas->entries, Entry, index);
    if (entry.picture < 0)
        return (PnAtlasEntry){0};
    PnPackItem place = atlas->places[entry.picture];
    int edge = atlas->options.extrude;
    PnRect rect = {place.rect.x + edge, place.rect.y + edge, place.rect.width - 2 * edge, place.rect.height - 2 * edge};
    return (PnAtlasEntry){place.page, rect, entry.x, entry.y};
}

static void draw_extruded(PnImage *page, const PnImage *picture, PnRect place, int edge)
{
    int width = picture->area.width, height = picture->area.height;
    for (int y = 0; y < place.height; y++) {
        const guint8 *from = pn_image_pixel(picture, 0, CLAMP(y - edge, 0, height - 1));
        guint8 *to = pn_image_pixel(page, place.x, place.y + y);
        memcpy(to + 4 * edge, from, (gsize)4 * width);
        for (int x = 0; x < edge; x++) {
            memcpy(to + 4 * x, from, 4);
            memcpy(to + 4 * (edge + width + x), from + 4 * (width - 1), 4);
        }
    }
}

PnImage *pn_atlas_draw_page(const PnAtlas *atlas, guint page, GError **error)
{
    PnImage *image = pn_image_try_new(g_array_index(atlas->page_sizes, PnRect, page), error);
    for (guint i = 0; image && i < atlas->pictures->len; i++) {
        if (atlas->places[i].page == (int)page)
            draw_extruded(image, atlas->pictures->pdata[i], atlas->places[i].rect, atlas->options.extrude);
    }
    return image;
}

gint64 pn_atlas_filled(const PnAtlas *atlas, guint page)
{
    gint64 filled = 0;
    for (guint i = 0; i < atlas->pictures->len; i++) {
        if (atlas->places[i].page != (int)page)
            continue;
        PnRect padded = atlas->places[i].rect;
        padded.width += atlas->options.padding;
        padded.height += atlas->options.padding;
        padded = pn_rect_intersect(padded, g_array_index(atlas->page_sizes, PnRect, page));
        filled += (gint64)padded.width * padded.height;
    }
    return filled;
}
