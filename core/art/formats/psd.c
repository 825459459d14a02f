// Photoshop files: layers and groups with their opacity, visibility, blend modes, masks and clipping.
#include <glib/gi18n.h>

#include "core/art/budget.h"
#include "core/art/formats/psd-file.h"
#include "core/art/importer.h"
#include "core/art/stack.h"

typedef struct {
    PnArtwork *artwork;
    PnPsdFile file;
    GArray *items, *cels;
    GError **error;
} Reader;

/// A layer's or a group's mask, unpacked, and those of the groups around it.
typedef struct Mask {
    const PnPsdLayer *layer;
    const guint8 *levels;
    const struct Mask *outer;
} Mask;

static const PnPsdLayer *layer_at(const Reader *reader, int index)
{
    return &g_array_index(reader->file.layers, PnPsdLayer, index);
}

static PnBlend read_mode(Reader *reader, const PnPsdLayer *layer)
{
    static const char *const keys[] = {
        [PN_BLEND_NORMAL] = "norm",        [PN_BLEND_MULTIPLY] = "mul ",       [PN_BLEND_SCREEN] = "scrn",
        [PN_BLEND_OVERLAY] = "over",       [PN_BLEND_DARKEN] = "dark",         [PN_BLEND_LIGHTEN] = "lite",
        [PN_BLEND_COLOUR_DODGE] = "div ",  [PN_BLEND_COLOUR_BURN] = "idiv",    [PN_BLEND_HARD_LIGHT] = "hLit",
        [PN_BLEND_SOFT_LIGHT] = "sLit",    [PN_BLEND_DIFFERENCE] = "diff",     [PN_BLEND_EXCLUSION] = "smud",
        [PN_BLEND_HUE] = "hue ",           [PN_BLEND_SATURATION] = "sat ",     [PN_BLEND_COLOUR] = "colr",
        [PN_BLEND_LUMINOSITY] = "lum ",    [PN_BLEND_ADDITION] = "lddg",       [PN_BLEND_SUBTRACT] = "fsub",
        [PN_BLEND_DIVIDE] = "fdiv",        [PN_BLEND_LINEAR_BURN] = "lbrn",    [PN_BLEND_LINEAR_LIGHT] = "lLit",
        [PN_BLEND_VIVID_LIGHT] = "vLit",   [PN_BLEND_PIN_LIGHT] = "pLit",      [PN_BLEND_HARD_MIX] = "hMix",
        [PN_BLEND_DARKER_COLOUR] = "dkCl", [PN_BLEND_LIGHTER_COLOUR] = "lgCl",
    };
    for (guint mode = 0; mode < G_N_ELEMENTS(keys); mode++)
        if (g_str_equal(keys[mode], layer->mode))
            return mode;
    if (!g_str_equal(layer->mode, "pass"))
        pn_notes_add(reader->artwork->notes, _("“%s” has an unknown blend mode, and is drawn normally."), layer->name);
    return PN_BLEND_NORMAL;
}

static bool has_mask(const PnPsdLayer *layer)
{
    return layer->mask.enabled && layer->channels[PN_PSD_MASK].present;
}

static void note_losses(Reader *reader, const PnPsdLayer *layer)
{
    GPtrArray *notes = reader->artwork->notes;
    if (layer->is_computed && !layer->area.width)
        pn_notes_add(notes, _("“%s” is an adjustment or fill layer, and was left out. Merge it down to keep it."),
                     layer->name);
    else if (layer->has_vector_mask && !layer->is_computed && !has_mask(layer))
        pn_notes_add(notes, _("The vector mask of “%s” was left out. Rasterise it to keep it."), layer->name);
    if (has_mask(layer) && layer->mask.is_softened)
        pn_notes_add(notes, _("The feather or density of the mask of “%s” was left out. Apply the mask to keep it."),
                     layer->name);
    if (layer->has_effects)
        pn_notes_add(notes, _("The layer style of “%s” was left out. Rasterise it to keep it."), layer->name);
}

static bool unpack(Reader *reader, const PnPsdLayer *layer, int channel, PnRect area, guint8 *target, gsize stride)
{
    if (g_cancellable_set_error_if_cancelled(reader->artwork->cancellable, reader->error))
        return false;
    return pn_psd_unpack(&reader->file, &layer->channels[channel], area, target, stride) ||
           pn_artwork_fail(reader->artwork, reader->error, _("the pixels of “%s” are damaged or cut short"),
                           layer->name);
}

static void apply_mask(PnImage *image, const Mask *mask)
{
    PnRect area = image->area, within = mask->layer->mask.area;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            int level = pn_rect_contains(within, x, y)
                            ? mask->levels[(gsize)(y - within.y) * within.width + (x - within.x)]
                            : mask->layer->mask.outside;
            guint8 *alpha = pn_image_pixel(image, x, y) + 3;
            *alpha = pn_multiply_255(*alpha, 255 - pn_multiply_255(255 - level, mask->layer->mask.density));
        }
    }
}

static PnImage *read_pixels(Reader *reader, const PnPsdLayer *layer, const Mask *masks)
{
    g_autoptr(PnImage) image = pn_artwork_new_image(reader->artwork, layer->area, reader->error);
    if (!image)
        return NULL;
    gsize size = (gsize)layer->area.width * layer->area.height * 4;
    memset(image->pixels, 255, size);
    for (int channel = PN_PSD_ALPHA; channel < PN_PSD_CHANNELS; channel++) {
        guint8 *first = image->pixels + (channel == PN_PSD_ALPHA ? 3 : channel - PN_PSD_RED);
        if (layer->channels[channel].present && !unpack(reader, layer, channel, layer->area, first, 4))
            return NULL;
    }
    const guint8 *palette = reader->file.palette.data;
    for (guint8 *pixel = image->pixels; reader->file.colours == 1 && pixel < image->pixels + size; pixel += 4)
        for (int i = 2; i >= 0; i--)
            pixel[i] = palette ? palette[256 * i + pixel[0]] : pixel[0];
    pn_image_trim(image, reader->file.canvas);
    if (!pn_artwork_charge_pixels(reader->artwork, image->area.width, image->area.height, reader->error))
        return NULL;
    for (; masks; masks = masks->outer) {
        if (!pn_artwork_charge_unpacked(reader->artwork, image->area, reader->error))
            return NULL;
        apply_mask(image, masks);
    }
    return g_steal_pointer(&image);
}

static int add_item(Reader *reader, PnStackItem item, const PnImage *image)
{
    item.rank = (int)reader->items->len;
    item.reach = image ? image->area : (PnRect){0};
    g_array_append_val(reader->items, item);
    g_array_append_val(reader->cels, ((PnStackCel){image}));
    return item.rank;
}

/// The index of the record that names a member: its own, or for a group the one after its members. -1 if there is none.
static int find_own_record(const Reader *reader, int first, int end)
{
    for (int i = first, depth = 0; i < end; i++) {
        depth += (layer_at(reader, i)->kind == PN_PSD_GROUP_END) - (layer_at(reader, i)->kind == PN_PSD_GROUP);
        if (depth <= 0)
            return i;
    }
    return -1;
}

static bool add_members(Reader *reader, int first, int end, int parent, const Mask *masks, int depth);

static bool add_member(Reader *reader, int first, int own, PnStackItem item, const Mask *masks, int depth)
{
    const PnPsdLayer *layer = layer_at(reader, own);
    PnRect area = layer->mask.area;
    // A picture holds four samples to a pixel.
    PnRect quarter = {0, 0, has_mask(layer) ? (area.width + 3) / 4 : 0, area.height};
    g_autoptr(PnImage) levels = pn_artwork_new_image(reader->artwork, quarter, reader->error);
    if (!levels || (has_mask(layer) && !unpack(reader, layer, PN_PSD_MASK, area, levels->pixels, 1)))
        return false;
    Mask mask = {layer, levels->pixels, masks};
    masks = has_mask(layer) ? &mask : masks;
    if (item.is_group)
        return add_members(reader, first + 1, own, add_item(reader, item, NULL), masks, depth + 1);
    if (layer->is_computed && !layer->area.width)
        return true;
    PnImage *image = read_pixels(reader, layer, masks);
    if (image)
        add_item(reader, item, image);
    return image != NULL;
}

/// A layer and those that are clipped to it are drawn as one group, which takes its opacity and blend mode.
static bool add_members(Reader *reader, int first, int end, int parent, const Mask *masks, int depth)
{
    if (depth > PN_MAX_NESTING)
        return pn_artwork_fail(reader->artwork, reader->error,
                               _("its groups are nested more than the limit of %d deep"), PN_MAX_NESTING);
    for (int own, clipping_group = -1; first < end; first = own + 1) {
        if ((own = find_own_record(reader, first, end)) < 0)
            return pn_artwork_fail(reader->artwork, reader->error, _("the Photoshop file is damaged or cut short"));
        const PnPsdLayer *layer = layer_at(reader, own);
        PnStackItem item = {layer->name,
                            parent,
                            .is_group = layer->kind == PN_PSD_GROUP,
                            .hidden = layer->hidden,
                            .opacity = layer->opacity,
                            .mode = read_mode(reader, layer)};
        item.isolated = !g_str_equal(layer->mode, "pass") || layer->opacity < 255;
        int next = find_own_record(reader, own + 1, end);
        if (layer->clipped && clipping_group >= 0) {
            item.parent = clipping_group;
            item.keeps_alpha = item.isolated = true;
        } else if (next >= 0 && layer_at(reader, next)->clipped) {
            PnStackItem group = item;
            group.is_group = group.isolated = true;
            clipping_group = add_item(reader, group, NULL);
            item =
                (PnStackItem){layer->name, clipping_group, .is_group = item.is_group, .isolated = true, .opacity = 255};
        }
        if (!layer->hidden)
            note_losses(reader, layer);
        if (!add_member(reader, first, own, item, masks, depth))
            return false;
    }
    return true;
}

bool pn_read_psd(PnArtwork *artwork, GBytes *bytes, const PnSource *source G_GNUC_UNUSED, GError **error)
{
    g_autoptr(GArray) layers = g_array_new(false, false, sizeof(PnPsdLayer));
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(PnStackItem));
    g_autoptr(GArray) cels = pn_stack_cels_new();
    Reader reader = {artwork, {.layers = layers}, items, cels, error};
    if (!pn_psd_parse(artwork, bytes, &reader.file, error))
        return false;
    for (int i = 0; i < (int)layers->len; i++) {
        const PnPsdLayer *layer = layer_at(&reader, i);
        if (!pn_artwork_charge_unpacked(artwork, layer->area, error) ||
            (has_mask(layer) && !pn_artwork_charge_unpacked(artwork, layer->mask.area, error)))
            return false;
    }
    return add_members(&reader, 0, (int)layers->len, -1, NULL, 0) &&
           pn_stack_add_still(artwork, items, cels, reader.file.canvas, error);
}
