// The chunks of an Aseprite file that hold its picture: tilesets, layers and cels.
#include "core/art/formats/aseprite-parser.h"

#include <glib/gi18n.h>

#include "core/art/budget.h"

enum { FILE_HAS_OPACITY = 1, FILE_HAS_GROUP_MIXING = 2 };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYER_IMAGE, LAYER_GROUP, LAYER_TILEMAP };

static PnTileset *find_tileset(const PnAsepriteFile *file, guint32 id)
{
    for (guint i = 0; i < file->tilesets->len; i++)
        if (((PnTileset *)file->tilesets->pdata[i])->id == id)
            return file->tilesets->pdata[i];
    return NULL;
}

bool pn_aseprite_read_tileset(PnAsepriteParser *parser, Cursor *cursor)
{
    if (parser->file->tilesets->len == PN_MAX_ART_LAYERS)
        return pn_aseprite_refuse(parser, _("there are more than the limit of %d tilesets"), PN_MAX_ART_LAYERS);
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
        return pn_aseprite_refuse(parser, _("the tileset “%s” is kept in another file, which is not supported"), name);
    if (!tileset->width || !tileset->height)
        return pn_aseprite_refuse(parser, _("the tiles of “%s” have no size"), name);
    return pn_artwork_charge_pixels(parser->artwork, tileset->width, tileset->height, parser->error) &&
           pn_artwork_charge_area(parser->artwork, (gint64)tileset->count * tileset->width * tileset->height,
                                  parser->error);
}

/// Works out where a layer stands in the tree, and adds it.
static bool place_layer(PnAsepriteParser *parser, PnAsepriteLayer layer, PnStackItem item, bool drawn)
{
    GArray *layers = parser->file->layers, *items = parser->file->items;
    if (layer.level > PN_MAX_NESTING)
        return pn_aseprite_refuse(parser, _("groups are nested more than the limit of %d deep"), PN_MAX_NESTING);
    if (layers->len == PN_MAX_ART_LAYERS)
        return pn_aseprite_refuse(parser, _("there are more than the limit of %d layers and groups"),
                                  PN_MAX_ART_LAYERS);
    item.parent = -1;
    if (layer.level > 0) {
        const PnAsepriteLayer *all = (const PnAsepriteLayer *)layers->data;
        if (!layers->len || layer.level > all[layers->len - 1].level + 1 ||
            !all[parser->open_groups[layer.level - 1]].is_group)
            return pn_aseprite_refuse(parser, _("the layer “%s” is nested, but not in a group"), item.name);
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

bool pn_aseprite_read_layer(PnAsepriteParser *parser, Cursor *cursor)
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
        return pn_aseprite_refuse(parser, _("the layer “%s” uses a tileset that is not there"), item.name);
    if (!layer.is_background && (!layer.is_group || item.isolated)) {
        item.opacity = parser->flags & FILE_HAS_OPACITY ? opacity : 255;
        item.mode = mode <= PN_BLEND_DIVIDE ? mode : PN_BLEND_NORMAL;
        if (mode > PN_BLEND_DIVIDE)
            pn_notes_add(parser->artwork->notes, _("“%s” has an unknown blend mode, and is drawn normally."),
                         item.name);
        if (parser->file->pixel_bytes == 2 && mode >= PN_BLEND_HUE && mode <= PN_BLEND_LUMINOSITY)
            item.mode = PN_BLEND_NORMAL;
    }
    if (kind > LAYER_TILEMAP)
        pn_notes_add(parser->artwork->notes, _("“%s” is a layer of an unknown kind, and was left out."), item.name);
    return place_layer(parser, layer, item, kind <= LAYER_TILEMAP && !(flags & LAYER_REFERENCE));
}

/// The odd factor keeps keys distinct, and stops them crowding together in the table.
static void *cel_key(guint frame, guint layer)
{
    return GUINT_TO_POINTER((frame << 16 | layer) * 2654435761U);
}

static bool link_cel(PnAsepriteParser *parser, PnAsepriteCel *cel, guint frame)
{
    if (frame >= parser->frame)
        return pn_aseprite_refuse(parser, _("a cel is linked to frame %u, which does not come before it"), frame);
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

static bool read_cel_picture(PnAsepriteParser *parser, Cursor *cursor, PnAsepriteCel *cel, const PnAsepriteLayer *layer)
{
    if (cel->kind == PN_CEL_LINKED)
        return link_cel(parser, cel, take_word(cursor));
    if (cel->kind > PN_CEL_TILES || (cel->kind == PN_CEL_TILES && !layer->tileset))
        return pn_aseprite_refuse(parser, _("a cel is of a kind (%u) that its layer cannot hold"), cel->kind);
    cel->width = take_word(cursor);
    cel->height = take_word(cursor);
    if (cel->kind == PN_CEL_TILES) {
        guint bits = take_word(cursor);
        if (bits != 8 && bits != 16 && bits != 32)
            return pn_aseprite_refuse(parser, _("a tilemap has entries of %u bits"), bits);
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

bool pn_aseprite_read_cel(PnAsepriteParser *parser, Cursor *cursor)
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
        return pn_aseprite_refuse(parser, _("a cel belongs to layer %u, which is a group or is not there"), cel.layer);
    const PnAsepriteLayer *layer = &g_array_index(layers, PnAsepriteLayer, cel.layer);
    if (layer->item < 0)
        return true;
    if (!read_cel_picture(parser, cursor, &cel, layer) || !pn_artwork_charge_items(parser->artwork, 1, parser->error))
        return false;
    g_array_append_val(parser->file->cels, cel);
    g_hash_table_insert(parser->cel_indices, cel_key(cel.frame, cel.layer), GUINT_TO_POINTER(parser->file->cels->len));
    parser->owner = OWNER_CEL;
    return true;
}
