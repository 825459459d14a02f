#include "core/art/formats/aseprite-parser.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/budget.h"

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, FILE_HEADER_BYTES = 128, CHUNK_HEADER_BYTES = 6 };
enum {
    CHUNK_SHORT_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x000b,
    CHUNK_SIX_BIT_PALETTE_AS_PUBLISHED = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_SLICE_LIST = 0x2021,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

bool pn_aseprite_refuse(PnAsepriteParser *parser, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    return pn_artwork_fail(parser->artwork, parser->error, _("frame %u: %s"), parser->frame, cause);
}

static bool read_chunk(PnAsepriteParser *parser, guint type, Cursor *cursor)
{
    if (type == CHUNK_LAYER || type == CHUNK_CEL || (type >= CHUNK_SLICE_LIST && type <= CHUNK_TILESET))
        parser->owner = OWNER_OTHER;
    switch (type) {
    case CHUNK_SHORT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE_AS_PUBLISHED:
        pn_aseprite_read_short_palette(parser, cursor, type != CHUNK_SHORT_PALETTE);
        return true;
    case CHUNK_PALETTE:
        return pn_aseprite_read_palette(parser, cursor);
    case CHUNK_LAYER:
        return pn_aseprite_read_layer(parser, cursor);
    case CHUNK_CEL:
        return pn_aseprite_read_cel(parser, cursor);
    case CHUNK_TAGS:
        return pn_aseprite_read_tags(parser, cursor);
    case CHUNK_USER_DATA:
        pn_aseprite_read_user_data(parser, cursor);
        return true;
    case CHUNK_SLICE_LIST:
        return pn_aseprite_read_slice_list(parser, cursor);
    case CHUNK_SLICE:
        return pn_aseprite_read_slice(parser, cursor);
    case CHUNK_TILESET:
        return pn_aseprite_read_tileset(parser, cursor);
    default:
        return true;
    }
}

static bool read_frame(PnAsepriteParser *parser, Cursor *file, guint usual_duration)
{
    Cursor frame = {take(file, (gsize)take_long(file) - 4)};
    if (file->overrun)
        return pn_aseprite_refuse(parser, _("the file is cut short"));
    bool has_magic = take_word(&frame) == FRAME_MAGIC;
    guint32 short_count = take_word(&frame);
    guint duration = take_word(&frame);
    take(&frame, 2);
    guint32 count = take_long(&frame);
    if (!has_magic || frame.overrun)
        return pn_aseprite_refuse(parser, _("the frame's header is damaged"));
    duration = duration ? duration : usual_duration;
    g_array_append_val(parser->file->durations, duration);

    guint first_cel = parser->file->cels->len;
    for (count = count ? count : short_count; count; count--) {
        gsize size = take_long(&frame);
        guint type = take_word(&frame);
        Cursor chunk = {take(&frame, size - CHUNK_HEADER_BYTES)};
        if (frame.overrun)
            return pn_aseprite_refuse(parser, _("a chunk runs past the end of the frame"));
        if (++parser->chunk_count > PN_MAX_CHUNKS)
            return pn_aseprite_refuse(parser, _("there are more than the limit of %d chunks"), PN_MAX_CHUNKS);
        if (!read_chunk(parser, type, &chunk))
            return false;
        if (chunk.overrun)
            return pn_aseprite_refuse(parser, _("a chunk of type 0x%04x is cut short"), type);
    }
    for (guint i = first_cel; i < parser->file->cels->len; i++)
        g_array_index(parser->file->cels, PnAsepriteCel, i).palette = parser->palette;
    return true;
}

static bool read_file(PnAsepriteParser *parser, Cursor *cursor)
{
    PnAsepriteFile *file = parser->file;
    if (cursor->rest.size >= 4 && memcmp(cursor->rest.data, "ASEF", 4) == 0)
        return pn_artwork_fail(parser->artwork, parser->error,
                               _("this is an Adobe swatch file, not an Aseprite sprite"));
    take(cursor, 4);
    if (take_word(cursor) != FILE_MAGIC)
        return pn_artwork_fail(parser->artwork, parser->error, _("this is not an Aseprite file"));
    guint frame_count = take_word(cursor);
    file->canvas.width = take_word(cursor);
    file->canvas.height = take_word(cursor);
    guint depth = take_word(cursor);
    parser->flags = take_long(cursor);
    guint usual_duration = take_word(cursor);
    take(cursor, 8);
    file->clear_index = take_byte(cursor);
    take(cursor, 5);
    file->pixel_shape[0] = take_byte(cursor);
    file->pixel_shape[1] = take_byte(cursor);
    take(cursor, FILE_HEADER_BYTES - 36);
    file->pixel_bytes = (int)depth / 8;
    if (cursor->overrun)
        return pn_artwork_fail(parser->artwork, parser->error, _("the file is cut short"));
    if (depth != 8 && depth != 16 && depth != 32)
        return pn_artwork_fail(parser->artwork, parser->error, _("a colour depth of %u bits is not supported"), depth);
    if (!file->canvas.width || !file->canvas.height)
        return pn_artwork_fail(parser->artwork, parser->error, _("its canvas has no size"));
    if (!pn_artwork_charge_pixels(parser->artwork, file->canvas.width, file->canvas.height, parser->error))
        return false;
    for (; parser->frame < frame_count; parser->frame++)
        if (!read_frame(parser, cursor, usual_duration ? usual_duration : (guint)PN_USUAL_DURATION))
            return false;
    return true;
}

static void clear_slice(void *slice)
{
    g_array_unref(((PnSlice *)slice)->keys);
}

static void free_tileset(void *tileset)
{
    g_free(((PnTileset *)tileset)->pixels);
    g_free(tileset);
}

PnAsepriteFile *pn_aseprite_file_parse(PnArtwork *artwork, GBytes *bytes, GError **error)
{
    g_autoptr(PnAsepriteFile) file = g_new(PnAsepriteFile, 1);
    *file = (PnAsepriteFile){
        .durations = g_array_new(false, false, sizeof(guint)),
        .layers = g_array_new(false, false, sizeof(PnAsepriteLayer)),
        .items = g_array_new(false, false, sizeof(PnStackItem)),
        .cels = g_array_new(false, false, sizeof(PnAsepriteCel)),
        .tags = g_array_new(false, false, sizeof(PnTag)),
        .slices = g_array_new(false, false, sizeof(PnSlice)),
        .tilesets = g_ptr_array_new_with_free_func(free_tileset),
        .palettes = g_ptr_array_new_with_free_func(g_free),
    };
    g_array_set_clear_func(file->slices, clear_slice);
    g_autoptr(GHashTable) cel_indices = g_hash_table_new(NULL, NULL);
    PnAsepriteParser parser = {artwork, file, error, .palette = g_new0(PnAsepritePalette, 1),
                               .cel_indices = cel_indices};
    g_ptr_array_add(file->palettes, parser.palette);
    Cursor cursor = {{g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)}};
    return read_file(&parser, &cursor) ? g_steal_pointer(&file) : NULL;
}

void pn_aseprite_file_free(PnAsepriteFile *file)
{
    GArray *arrays[] = {file->durations, file->layers, file->items, file->cels, file->tags, file->slices};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_ptr_array_unref(file->tilesets);
    g_ptr_array_unref(file->palettes);
    g_free(file);
}
