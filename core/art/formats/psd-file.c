// Follows Adobe's "Photoshop File Formats Specification".
#include "core/art/formats/psd-file.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/image/blend.h"

enum { GREY = 1, INDEXED = 2, RGB = 3, DUOTONE = 8 };
enum { MOST_CHANNELS = 56, FARTHEST = 1 << 24, REAL_MASK_ID = -3 };

typedef struct {
    PnArtwork *artwork;
    PnPsdFile *file;
    GError **error;
} Parser;

/// A channel as a layer's record lists it.
typedef struct {
    guint layer;
    int id;
    guint64 size;
} Listed;

static bool is_one_of(PnSpan key, const char *keys)
{
    for (; *keys; keys += keys[4] ? 5 : 4)
        if (key.size == 4 && memcmp(key.data, keys, 4) == 0)
            return true;
    return false;
}

/// A length of so many bytes, and then that much.
static Cursor take_block(Cursor *cursor, gsize length_size)
{
    PnSpan block = take(cursor, take_big_endian(cursor, length_size));
    return (Cursor){block, cursor->overrun};
}

static gsize wide(const Parser *parser)
{
    return parser->file->is_large ? 8 : 4;
}

static PnRect take_rect(Cursor *cursor)
{
    int edges[4];
    for (int i = 0; i < 4; i++) {
        gint32 edge = (gint32)take_big_endian(cursor, 4);
        edges[i] = CLAMP(edge, -FARTHEST, FARTHEST);
    }
    bool empty = edges[3] <= edges[1] || edges[2] <= edges[0];
    return empty ? (PnRect){0} : (PnRect){edges[1], edges[0], edges[3] - edges[1], edges[2] - edges[0]};
}

/// Takes the next block of "additional layer information". Writers pad them in different ways.
static bool take_tagged(const Parser *parser, Cursor *cursor, PnSpan *key, Cursor *block)
{
    while (cursor->rest.size > 0 && cursor->rest.data[0] == 0)
        take(cursor, 1);
    if (cursor->rest.size < 12 || !is_one_of(take(cursor, 4), "8BIM 8B64"))
        return false;
    *key = take(cursor, 4);
    static const char wide_keys[] = "LMsk Lr16 Lr32 Layr Mt16 Mt32 Mtrn Alph FMsk lnk2 lnk3 lnkE FEid FXid FELS PxSD "
                                    "pths extd extn cinf artd";
    *block = take_block(cursor, is_one_of(*key, wide_keys) ? wide(parser) : 4);
    return !cursor->overrun;
}

static const char *take_unicode_name(Cursor *block, const char *otherwise)
{
    gunichar2 units[PN_MAX_NAME_BYTES];
    guint64 length = take_big_endian(block, 4);
    length = MIN(length, G_N_ELEMENTS(units));
    for (guint i = 0; i < length; i++)
        units[i] = (gunichar2)take_big_endian(block, 2);
    g_autofree char *name = length ? g_utf16_to_utf8(units, (glong)length, NULL, NULL, NULL) : NULL;
    return name ? pn_clean_name(name, otherwise) : otherwise;
}

static void take_mode(Cursor *cursor, PnPsdLayer *layer)
{
    take(cursor, 4);
    PnSpan mode = take(cursor, 4);
    if (mode.size)
        memcpy(layer->mode, mode.data, mode.size);
}

static void read_tagged(PnSpan key, Cursor block, PnPsdLayer *layer)
{
    if (span_is(key, "luni")) {
        layer->name = take_unicode_name(&block, layer->name);
    } else if (is_one_of(key, "lsct lsdk")) {
        guint64 type = take_big_endian(&block, 4);
        layer->kind = type == 3 ? PN_PSD_GROUP_END : type == 1 || type == 2 ? PN_PSD_GROUP : PN_PSD_LAYER;
        take_mode(&block, layer);
    } else if (span_is(key, "iOpa")) {
        layer->opacity = pn_multiply_255(layer->opacity, (int)take_big_endian(&block, 1));
    }
    layer->has_vector_mask |= is_one_of(key, "vmsk vsms");
    layer->has_effects |= is_one_of(key, "lfx2 lmfx lfxs");
    layer->is_computed |= is_one_of(key, "SoCo GdFl PtFl vscg brit levl curv expA vibA hue  hue2 blnc blwh phfl mixr "
                                         "clrL nvrt post thrs grdm selc");
}

static void read_mask(Cursor block, bool has_real_mask, PnPsdLayer *layer)
{
    enum { DISABLED = 2, HAS_PARAMETERS = 16, HAS_DENSITY = 1 };
    layer->mask.area = take_rect(&block);
    layer->mask.outside = (guint8)take_big_endian(&block, 1);
    guint64 flags = take_big_endian(&block, 1);
    layer->mask.enabled = !block.overrun && !(flags & DISABLED);
    // Beside a real mask, this one is Photoshop's rendering of that and the vector mask together.
    guint64 parameters = flags & HAS_PARAMETERS && !has_real_mask ? take_big_endian(&block, 1) : 0;
    layer->mask.density = parameters & HAS_DENSITY ? (guint8)take_big_endian(&block, 1) : 255;
    layer->mask.is_softened = flags & HAS_PARAMETERS && parameters != HAS_DENSITY;
}

static bool read_record(Parser *parser, Cursor *cursor, GArray *listed)
{
    PnPsdLayer layer = {.area = take_rect(cursor)};
    guint64 channel_count = take_big_endian(cursor, 2);
    bool has_real_mask = false;
    for (guint i = 0; i < MIN(channel_count, MOST_CHANNELS); i++) {
        Listed channel = {parser->file->layers->len, (gint16)take_big_endian(cursor, 2)};
        channel.size = take_big_endian(cursor, wide(parser));
        has_real_mask |= channel.id == REAL_MASK_ID;
        g_array_append_val(listed, channel);
    }
    bool sound = channel_count <= MOST_CHANNELS && span_is(take(&(Cursor){cursor->rest}, 4), "8BIM");
    take_mode(cursor, &layer);
    layer.opacity = (guint8)take_big_endian(cursor, 1);
    layer.clipped = take_big_endian(cursor, 1);
    layer.hidden = take_big_endian(cursor, 1) & 2;
    take(cursor, 1);

    Cursor extra = take_block(cursor, 4);
    read_mask(take_block(&extra, 4), has_real_mask, &layer);
    take_block(&extra, 4); // the blending ranges
    PnSpan name = take_block(&extra, 1).rest;
    g_autofree char *text = g_strndup(name.size ? (const char *)name.data : "", name.size);
    layer.name = pn_clean_name(text, "layer");
    if (!sound || extra.overrun)
        return pn_artwork_fail(parser->artwork, parser->error, _("the record of layer %u is damaged or cut short"),
                               parser->file->layers->len + 1);
    take(&extra, MIN(3 - name.size % 4, extra.rest.size));
    PnSpan key;
    for (Cursor block; take_tagged(parser, &extra, &key, &block);)
        read_tagged(key, block, &layer);
    g_array_append_val(parser->file->layers, layer);
    return true;
}

static gsize row_sizes_bytes(const PnPsdFile *file, PnRect area)
{
    return (gsize)area.height * (file->is_large ? 4 : 2);
}

static bool read_layers(Parser *parser, Cursor cursor)
{
    int count = (gint16)take_big_endian(&cursor, 2);
    if (ABS(count) > 2 * PN_MAX_ART_LAYERS)
        return pn_artwork_fail(parser->artwork, parser->error,
                               _("there are more than the limit of %d layers and groups"), PN_MAX_ART_LAYERS);
    g_autoptr(GArray) listed = g_array_new(false, false, sizeof(Listed));
    for (int i = 0; i < ABS(count); i++)
        if (!read_record(parser, &cursor, listed))
            return false;
    for (guint i = 0; i < listed->len; i++) {
        Listed entry = g_array_index(listed, Listed, i);
        PnPsdLayer *layer = &g_array_index(parser->file->layers, PnPsdLayer, entry.layer);
        Cursor data = {take(&cursor, entry.size)};
        if (cursor.overrun)
            return pn_artwork_fail(parser->artwork, parser->error, _("the pixels of “%s” are damaged or cut short"),
                                   layer->name);
        int index = entry.id + PN_PSD_RED;
        if (index < 0 || index >= PN_PSD_RED + parser->file->colours)
            continue;
        PnPsdChannel *channel = &layer->channels[index];
        *channel = (PnPsdChannel){true, take_big_endian(&data, 2)};
        if (channel->compression == PN_PSD_RLE)
            channel->row_sizes =
                take(&data, row_sizes_bytes(parser->file, index == PN_PSD_MASK ? layer->mask.area : layer->area));
        channel->data = data.rest;
    }
    return true;
}

/// The layers of a 16-bit file lie in a tagged block, after an empty list.
static bool read_layer_section(Parser *parser, Cursor section)
{
    if (!read_layers(parser, take_block(&section, wide(parser))))
        return false;
    take_block(&section, 4); // the global mask
    PnSpan key;
    for (Cursor block; !parser->file->layers->len && take_tagged(parser, &section, &key, &block);)
        if (is_one_of(key, "Layr Lr16") && !read_layers(parser, block))
            return false;
    return true;
}

/// Here the row sizes of all the channels come first, and then all their rows.
static void read_whole_picture(Parser *parser, Cursor cursor, guint channel_count)
{
    const PnPsdFile *file = parser->file;
    PnPsdLayer layer = {.name = pn_file_stem(parser->artwork->path), file->canvas, .mode = "norm", .opacity = 255};
    bool packed = take_big_endian(&cursor, 2) != PN_PSD_RAW;
    gsize sizes_bytes = packed ? row_sizes_bytes(file, file->canvas) : 0;
    Cursor all_sizes = {take(&cursor, sizes_bytes * channel_count)};
    for (int i = 0; i < file->colours; i++) {
        PnSpan row_sizes = take(&all_sizes, sizes_bytes);
        guint64 size = packed ? 0 : (guint64)file->canvas.width * file->canvas.height * file->depth;
        for (Cursor sizes = {row_sizes}; sizes.rest.size > 0;)
            size += take_big_endian(&sizes, file->is_large ? 4 : 2);
        layer.channels[PN_PSD_RED + i] =
            (PnPsdChannel){true, packed ? PN_PSD_RLE : PN_PSD_RAW, row_sizes, take(&cursor, size)};
    }
    g_array_append_val(file->layers, layer);
}

bool pn_psd_parse(PnArtwork *artwork, GBytes *bytes, PnPsdFile *file, GError **error)
{
    Parser parser = {artwork, file, error};
    Cursor cursor = {{g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)}};
    bool is_signed = span_is(take(&cursor, 4), "8BPS");
    guint64 version = take_big_endian(&cursor, 2);
    if (!is_signed || version < 1 || version > 2)
        return pn_artwork_fail(artwork, error, _("this is not a Photoshop file"));
    take(&cursor, 6);
    guint channel_count = (guint)take_big_endian(&cursor, 2);
    gint64 height = (gint64)take_big_endian(&cursor, 4), width = (gint64)take_big_endian(&cursor, 4);
    guint64 bits = take_big_endian(&cursor, 2), mode = take_big_endian(&cursor, 2);
    PnSpan palette = take_block(&cursor, 4).rest;
    take_block(&cursor, 4); // the image resources
    file->is_large = version == 2;
    Cursor section = take_block(&cursor, wide(&parser));
    if (cursor.overrun || !width || !height || (mode == INDEXED && palette.size < 3 * 256))
        return pn_artwork_fail(artwork, error, _("the Photoshop file is damaged or cut short"));
    if ((bits != 8 && bits != 16) || (mode != GREY && mode != INDEXED && mode != RGB && mode != DUOTONE))
        return pn_artwork_fail(artwork, error,
                               _("its colour mode is not supported; convert it to RGB with 8 or 16 bits a channel"));
    g_autoptr(GError) cause = NULL;
    if (!pn_image_size_allowed(width, height, &cause))
        return pn_artwork_fail(artwork, error, "%s", cause->message);
    file->canvas = (PnRect){0, 0, (int)width, (int)height};
    file->depth = (int)bits / 8;
    file->colours = mode == RGB ? 3 : 1;
    file->palette = mode == INDEXED ? palette : (PnSpan){0};
    if (!read_layer_section(&parser, section))
        return false;
    if (!file->layers->len)
        read_whole_picture(&parser, cursor, channel_count);
    return true;
}
