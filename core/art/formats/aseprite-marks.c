// The chunks of an Aseprite file that annotate it: tags, slices and user data.
#include "core/art/formats/aseprite-parser.h"

#include <glib/gi18n.h>

#include "core/art/budget.h"

bool pn_aseprite_read_tags(PnAsepriteParser *parser, Cursor *cursor)
{
    guint count = take_word(cursor);
    take(cursor, 8);
    parser->owner = OWNER_TAG;
    parser->next_tag = parser->file->tags->len;
    if (parser->next_tag + count > PN_MAX_ACTIONS)
        return pn_aseprite_refuse(parser, _("there are more than the limit of %d tags"), PN_MAX_ACTIONS);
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

bool pn_aseprite_read_slice(PnAsepriteParser *parser, Cursor *cursor)
{
    guint32 count = take_long(cursor), flags = take_long(cursor);
    take(cursor, 4);
    if (!pn_artwork_charge_items(parser->artwork, (gsize)count + 1, parser->error))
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

bool pn_aseprite_read_slice_list(PnAsepriteParser *parser, Cursor *cursor)
{
    guint32 count = take_long(cursor);
    take(cursor, 8);
    for (; count && !cursor->overrun; count--)
        if (!pn_aseprite_read_slice(parser, cursor))
            return false;
    return true;
}

void pn_aseprite_read_user_data(PnAsepriteParser *parser, Cursor *cursor)
{
    g_autofree char *text = take_long(cursor) & 1 ? take_text(cursor) : NULL;
    const PnAsepriteFile *file = parser->file;
    if (parser->owner == OWNER_CEL && text)
        g_array_index(file->cels, PnAsepriteCel, file->cels->len - 1).text = pn_name(text);
    else if (parser->owner == OWNER_TAG && parser->next_tag < file->tags->len)
        g_array_index(file->tags, PnTag, parser->next_tag++).text = pn_name(text);
}
