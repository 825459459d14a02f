#include "core/import/aseprite-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum { FILE_MAGIC = 0xa5e0, FRAME_MAGIC = 0xf1fa, FILE_HEADER_BYTES = 128, CHUNK_HEADER_BYTES = 6 };
enum { FILE_HAS_OPACITY = 1, FILE_HAS_GROUP_MIXING = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP };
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

typedef struct {
    PnArtwork *artwork;
    PnAsepriteFile *file;
    GError **error;
    guint32 flags;
    guint frame;
    PnPalette *palette;
    guint palette_frame; ///< in which `palette` began
    bool has_full_palette;
    int open_groups[PN_MAX_NESTING + 1]; ///< the latest layer at each level
    int member_counts[PN_MAX_NESTING + 2];
    GHashTable *cel_indices;                          ///< from frame and layer, plus one
    enum { OWNER_OTHER, OWNER_CEL, OWNER_TAG } owner; ///< of the next user data
    guint next_tag;
} Parser;

static bool G_GNUC_PRINTF(2, 3) refuse(Parser *parser, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    return pn_artwork_fail(parser->artwork, parser->error, _("frame %u: %s"), parser->frame, cause);
}

// Palettes

/// The palette from this frame on; earlier frames keep theirs.
static PnPalette *edit_palette(Parser *parser)
{
    if (parser->palette_frame != parser->frame) {
        parser->palette = g_memdup2(parser->palette, sizeof(PnPalette));
        g_ptr_array_add(parser->file->palettes, parser->palette);
        parser->palette_frame = parser->frame;
    }
    return parser->palette;
}

static bool read_palette(Parser *parser, Cursor *cursor)
{
    guint32 size = take_long(cursor), first = take_long(cursor), last = take_long(cursor);
    take(cursor, 8);
    if (size && (first > last || last >= size))
        return refuse(parser, _("the palette has %u colours, but sets those from %u to %u"), size, first, last);
    PnPalette *palette = edit_palette(parser);
    for (guint32 index = first; size && index <= MIN(last, 255) && !cursor->overrun; index++) {
        bool named = take_word(cursor) & 1;
        for (int channel = 0; channel < 4; channel++)
            palette->colours[index][channel] = take_byte(cursor);
        if (named)
            take(cursor, take_word(cursor));
    }
    for (guint32 index = size; index < 256; index++)
        palette->colours[index][3] = 0;
    parser->has_full_palette = true;
    return true;
}

static void read_short_palette(Parser *parser, Cursor *cursor, bool six_bits)
{
    if (parser->has_full_palette)
        return;
    PnPalette *palette = edit_palette(parser);
    guint start = 0;
    for (guint runs = take_word(cursor); runs && !cursor->overrun; runs--) {
        start += take_byte(cursor);
        guint count = take_byte(cursor);
        for (guint index = start; index < start + (count ? count : 256); index++) {
            guint8 colour[4] = {[3] = 255};
            for (int channel = 0; channel < 3; channel++) {
                guint8 value = take_byte(cursor);
                colour[channel] = six_bits ? value << 2 | value >> 4 : value;
            }
            if (index < 256)
                memcpy(palette->colours[index], colour, 4);
        }
    }
}

// Layers and cels

static PnTileset *find_tileset(const PnAsepriteFile *file, guint32 id)
{
    for (guint i = 0; i < file->tilesets->len; i++)
        if (((PnTileset *)file->tilesets->pdata[i])->id == id)
            return file->tilesets->pdata[i];
    return NULL;
}

static bool read_tileset(Parser *parser, Cursor *cursor)
{
    if (parser->file->tilesets->len == PN_MAX_LAYERS * 4)
        return refuse(parser, _("there are more than the limit of %d tilesets"), PN_MAX_LAYERS * 4);
    PnTileset *tileset = g_new0(PnTileset, 1);
    g_ptr_array_add(parser->file->tilesets, tileset);
    tileset->id = take_long(cursor);
    guint32 flags = take_long(cursor);
    tileset->count = take_long(cursor);
    tileset->width = take_word(cursor);
    tileset->height = take_word(cursor);
    tileset->zero_is_empty = flags & 4;
    take(cursor, 16);
    const char *name = take_name(cursor, "");
    take(cursor, flags & 1 ? 8 : 0);
    if (flags & 2 && tileset->count)
        tileset->packed = take(cursor, take_long(cursor));
    if (cursor->overrun)
        return true;
    if (!(flags & 2) && tileset->count > 1)
        return refuse(parser, _("the tileset “%s” is kept in another file, which is not supported"), name);
    if (!tileset->width || !tileset->height)
        return refuse(parser, _("the tiles of “%s” have no size"), name);
    return pn_artwork_spend_pixels(parser->artwork, tileset->width, tileset->height, parser->error) &&
           pn_artwork_spend_area(parser->artwork, (gint64)tileset->count * tileset->width * tileset->height,
                                 parser->error);
}

/// Works out where a layer stands in the tree, and adds it.
static bool place_layer(Parser *parser, PnAsepriteLayer layer, PnStackItem item, bool drawn)
{
    GArray *layers = parser->file->layers, *items = parser->file->items;
    if (layer.level > PN_MAX_NESTING)
        return refuse(parser, _("groups are nested more than the limit of %d deep"), PN_MAX_NESTING);
    if (layers->len == PN_MAX_LAYERS * 4)
        return refuse(parser, _("there are more than the limit of %d layers and groups"), PN_MAX_LAYERS * 4);
    item.parent = -1;
    if (layer.level > 0) {
        const PnAsepriteLayer *all = (const PnAsepriteLayer *)layers->data;
        if (!layers->len || layer.level > all[layers->len - 1].level + 1 ||
            !all[parser->open_groups[layer.level - 1]].is_group)
            return refuse(parser, _("the layer “%s” is nested, but not in a group"), item.name);
        item.parent = all[parser->open_groups[layer.level - 1]].item;
        drawn &= item.parent >= 0;
    }
    parser->open_groups[layer.level] = (int)layers->len;
    parser->member_counts[layer.level + 1] = 0;
    int place = parser->member_counts[layer.level]++;
    item.rank = layer.is_background ? -(1 << 20) : parser->flags & FILE_HAS_GROUP_MIXING ? place : (int)layers->len;
    layer.item = drawn ? (int)items->len : -1;
    g_array_append_val(layers, layer);
    if (drawn)
        g_array_append_val(items, item);
    return true;
}

static bool read_layer(Parser *parser, Cursor *cursor)
{
    guint flags = take_word(cursor), kind = take_word(cursor);
    PnAsepriteLayer layer = {.level = take_word(cursor), .is_group = kind == LAYER_GROUP};
    layer.is_background = flags & LAYER_BACKGROUND;
    take(cursor, 4);
    guint mode = take_word(cursor);
    guint8 opacity = take_byte(cursor);
    take(cursor, 3);
    PnStackItem item = {take_name(cursor, "layer"), .is_group = layer.is_group, .opacity = 255};
    item.hidden = !(flags & LAYER_VISIBLE);
    item.isolated = parser->flags & FILE_HAS_GROUP_MIXING;
    if (kind == LAYER_TILEMAP)
        layer.tileset = find_tileset(parser->file, take_long(cursor));
    if (cursor->overrun)
        return true;
    if (kind == LAYER_TILEMAP && !layer.tileset)
        return refuse(parser, _("the layer “%s” uses a tileset that is not there"), item.name);
    if (!layer.is_background && (!layer.is_group || item.isolated)) {
        item.opacity = parser->flags & FILE_HAS_OPACITY ? opacity : 255;
        item.mode = mode <= PN_BLEND_DIVIDE ? mode : PN_BLEND_NORMAL;
        if (mode > PN_BLEND_DIVIDE)
            pn_artwork_note(parser->artwork, _("“%s” has an unknown blend mode, and is drawn normally."), item.name);
        if (parser->file->pixel_bytes == 2 && mode >= PN_BLEND_HUE && mode <= PN_BLEND_LUMINOSITY)
            item.mode = PN_BLEND_NORMAL;
    }
    if (kind > LAYER_TILEMAP)
        pn_artwork_note(parser->artwork, _("“%s” is a layer of an unknown kind, and was left out."), item.name);
    return place_layer(parser, layer, item, kind <= LAYER_TILEMAP && !(flags & LAYER_REFERENCE));
}

static void *cel_key(guint frame, guint layer)
{
    return GUINT_TO_POINTER(frame << 16 | layer);
}

static bool link_cel(Parser *parser, PnAsepriteCel *cel, guint frame)
{
    if (frame >= parser->frame)
        return refuse(parser, _("a cel is linked to frame %u, which does not come before it"), frame);
    int index = GPOINTER_TO_INT(g_hash_table_lookup(parser->cel_indices, cel_key(frame, cel->layer))) - 1;
    if (index < 0)
        return true;
    PnAsepriteCel own = *cel;
    *cel = g_array_index(parser->file->cels, PnAsepriteCel, index);
    bool same = own.x == cel->x && own.y == cel->y && own.opacity == cel->opacity &&
                (parser->file->pixel_bytes > 1 || parser->palette == cel->palette);
    cel->shares = !same ? -1 : cel->shares >= 0 ? cel->shares : index;
    cel->frame = own.frame;
    cel->x = own.x;
    cel->y = own.y;
    cel->z = own.z;
    cel->opacity = own.opacity;
    return true;
}

static bool read_cel_picture(Parser *parser, Cursor *cursor, PnAsepriteCel *cel, const PnAsepriteLayer *layer)
{
    if (cel->kind == PN_CEL_LINKED)
        return link_cel(parser, cel, take_word(cursor));
    if (cel->kind > PN_CEL_TILES || (cel->kind == PN_CEL_TILES && !layer->tileset))
        return refuse(parser, _("a cel is of a kind (%u) that its layer cannot hold"), cel->kind);
    cel->width = take_word(cursor);
    cel->height = take_word(cursor);
    if (cel->kind == PN_CEL_TILES) {
        guint bits = take_word(cursor);
        if (bits != 8 && bits != 16 && bits != 32)
            return refuse(parser, _("a tilemap has entries of %u bits"), bits);
        cel->entry_bytes = (int)bits / 8;
        cel->id_mask = take_long(cursor);
        cel->flip_x_mask = take_long(cursor);
        cel->flip_y_mask = take_long(cursor);
        cel->diagonal_mask = take_long(cursor);
        take(cursor, 10);
    }
    cel->bytes = cursor->rest;
    return true;
}

static bool read_cel(Parser *parser, Cursor *cursor)
{
    PnAsepriteCel cel = {.frame = parser->frame, .layer = take_word(cursor), .shares = -1};
    cel.x = (gint16)take_word(cursor);
    cel.y = (gint16)take_word(cursor);
    cel.opacity = take_byte(cursor);
    cel.kind = take_word(cursor);
    cel.z = (gint16)take_word(cursor);
    take(cursor, 5);
    const GArray *layers = parser->file->layers;
    if (cel.layer >= layers->len || g_array_index(layers, PnAsepriteLayer, cel.layer).is_group)
        return refuse(parser, _("a cel belongs to layer %u, which is a group or is not there"), cel.layer);
    const PnAsepriteLayer *layer = &g_array_index(layers, PnAsepriteLayer, cel.layer);
    if (layer->item < 0)
        return true;
    if (!read_cel_picture(parser, cursor, &cel, layer) || !pn_artwork_spend_items(parser->artwork, 1, parser->error))
        return false;
    g_array_append_val(parser->file->cels, cel);
    g_hash_table_insert(parser->cel_indices, cel_key(cel.frame, cel.layer), GUINT_TO_POINTER(parser->file->cels->len));
    parser->owner = OWNER_CEL;
    return true;
}

// Tags, slices and user data

static bool read_tags(Parser *parser, Cursor *cursor)
{
    guint count = take_word(cursor);
    take(cursor, 8);
    parser->owner = OWNER_TAG;
    parser->next_tag = parser->file->tags->len;
    if (parser->next_tag + count > PN_MAX_ACTIONS)
        return refuse(parser, _("there are more than the limit of %d tags"), PN_MAX_ACTIONS);
    for (; count && !cursor->overrun; count--) {
        PnTag tag = {.from = take_word(cursor)};
        tag.to = take_word(cursor);
        guint direction = take_byte(cursor);
        tag.direction = direction <= PN_TAG_PING_PONG_REVERSE ? direction : PN_TAG_FORWARD;
        tag.repeat = take_word(cursor);
        take(cursor, 10);
        tag.name = take_name(cursor, "tag");
        g_array_append_val(parser->file->tags, tag);
    }
    return true;
}

static bool read_slice(Parser *parser, Cursor *cursor)
{
    guint32 count = take_long(cursor), flags = take_long(cursor);
    take(cursor, 4);
    if (!pn_artwork_spend_items(parser->artwork, (gsize)count + 1, parser->error))
        return false;
    PnSlice slice = {take_name(cursor, "slice"), g_array_new(false, false, sizeof(PnSliceKey))};
    g_array_append_val(parser->file->slices, slice);
    for (; count && !cursor->overrun; count--) {
        PnSliceKey key = {.frame = take_long(cursor), .has_pivot = flags & 2};
        key.area.x = (gint32)take_long(cursor);
        key.area.y = (gint32)take_long(cursor);
        key.area.width = (gint32)take_long(cursor);
        key.area.height = (gint32)take_long(cursor);
        take(cursor, flags & 1 ? 16 : 0);
        for (int axis = 0; axis < 2 && key.has_pivot; axis++)
            key.pivot[axis] = (gint32)take_long(cursor);
        g_array_append_val(slice.keys, key);
    }
    return true;
}

static bool read_slice_list(Parser *parser, Cursor *cursor)
{
    guint32 count = take_long(cursor);
    take(cursor, 8);
    for (; count && !cursor->overrun; count--)
        if (!read_slice(parser, cursor))
            return false;
    return true;
}

static void read_user_data(Parser *parser, Cursor *cursor)
{
    g_autofree char *text = take_long(cursor) & 1 ? take_text(cursor) : NULL;
    const PnAsepriteFile *file = parser->file;
    if (parser->owner == OWNER_CEL && text)
        g_array_index(file->cels, PnAsepriteCel, file->cels->len - 1).text = pn_name(text);
    else if (parser->owner == OWNER_TAG && parser->next_tag < file->tags->len)
        g_array_index(file->tags, PnTag, parser->next_tag++).text = pn_name(text);
}

// The file

static bool read_chunk(Parser *parser, guint type, Cursor *cursor)
{
    if (type == CHUNK_LAYER || type == CHUNK_CEL || (type >= CHUNK_SLICE_LIST && type <= CHUNK_TILESET))
        parser->owner = OWNER_OTHER;
    switch (type) {
    case CHUNK_SHORT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
    case CHUNK_SIX_BIT_PALETTE_AS_PUBLISHED:
        read_short_palette(parser, cursor, type != CHUNK_SHORT_PALETTE);
        return true;
    case CHUNK_PALETTE:
        return read_palette(parser, cursor);
    case CHUNK_LAYER:
        return read_layer(parser, cursor);
    case CHUNK_CEL:
        return read_cel(parser, cursor);
    case CHUNK_TAGS:
        return read_tags(parser, cursor);
    case CHUNK_USER_DATA:
        read_user_data(parser, cursor);
        return true;
    case CHUNK_SLICE_LIST:
        return read_slice_list(parser, cursor);
    case CHUNK_SLICE:
        return read_slice(parser, cursor);
    case CHUNK_TILESET:
        return read_tileset(parser, cursor);
    default:
        return true;
    }
}

static bool read_frame(Parser *parser, Cursor *file, guint usual_duration)
{
    Cursor frame = {take(file, (gsize)take_long(file) - 4)};
    if (file->overrun)
        return refuse(parser, _("the file is cut short"));
    bool has_magic = take_word(&frame) == FRAME_MAGIC;
    guint32 short_count = take_word(&frame);
    guint duration = take_word(&frame);
    take(&frame, 2);
    guint32 count = take_long(&frame);
    if (!has_magic || frame.overrun)
        return refuse(parser, _("the frame's header is damaged"));
    duration = duration ? duration : usual_duration;
    g_array_append_val(parser->file->durations, duration);

    guint first_cel = parser->file->cels->len;
    for (count = count ? count : short_count; count; count--) {
        gsize size = take_long(&frame);
        guint type = take_word(&frame);
        Cursor chunk = {take(&frame, size - CHUNK_HEADER_BYTES)};
        if (frame.overrun)
            return refuse(parser, _("a chunk runs past the end of the frame"));
        if (!read_chunk(parser, type, &chunk))
            return false;
        if (chunk.overrun)
            return refuse(parser, _("a chunk of type 0x%04x is cut short"), type);
    }
    for (guint i = first_cel; i < parser->file->cels->len; i++)
        g_array_index(parser->file->cels, PnAsepriteCel, i).palette = parser->palette;
    return true;
}

static bool read_file(Parser *parser, Cursor *cursor)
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
    take(cursor, FILE_HEADER_BYTES - 29);
    file->pixel_bytes = (int)depth / 8;
    if (cursor->overrun)
        return pn_artwork_fail(parser->artwork, parser->error, _("the file is cut short"));
    if (depth != 8 && depth != 16 && depth != 32)
        return pn_artwork_fail(parser->artwork, parser->error, _("a colour depth of %u bits is not supported"), depth);
    if (!file->canvas.width || !file->canvas.height)
        return pn_artwork_fail(parser->artwork, parser->error, _("its canvas has no size"));
    if (!pn_artwork_spend_pixels(parser->artwork, file->canvas.width, file->canvas.height, parser->error))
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
    Parser parser = {artwork, file, error, .palette = g_new0(PnPalette, 1), .cel_indices = cel_indices};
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
