// The palette chunks of an Aseprite file.
#include "core/art/formats/aseprite-parser.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"
#include "core/art/recolour.h"

/// The palette from this frame on; earlier frames keep theirs.
static PnAsepritePalette *edit_palette(PnAsepriteParser *parser)
{
    if (parser->palette_frame != parser->frame) {
        parser->palette = g_memdup2(parser->palette, sizeof(PnAsepritePalette));
        g_ptr_array_add(parser->file->palettes, parser->palette);
        parser->palette_frame = parser->frame;
    }
    return parser->palette;
}

bool pn_aseprite_read_palette(PnAsepriteParser *parser, Cursor *cursor)
{
    guint32 size = take_long(cursor), first = take_long(cursor), last = take_long(cursor);
    take(cursor, 8);
    if (size && (first > last || last >= size))
        return pn_aseprite_refuse(parser, _("the palette has %u colours, but sets those from %u to %u"), size, first,
                                  last);
    PnAsepritePalette *palette = edit_palette(parser);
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

void pn_aseprite_read_short_palette(PnAsepriteParser *parser, Cursor *cursor, bool six_bits)
{
    if (parser->has_full_palette)
        return;
    PnAsepritePalette *palette = edit_palette(parser);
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

bool pn_read_aseprite_colours(PnArtwork *file, GArray *colours, GError **error)
{
    g_autoptr(GBytes) bytes = pn_artwork_read_file(file, file->path, false, error);
    g_autoptr(PnAsepriteFile) sprite = bytes ? pn_aseprite_file_parse(file, bytes, error) : NULL;
    if (!sprite)
        return false;
    const PnAsepritePalette *palette = sprite->palettes->pdata[sprite->palettes->len - 1];
    for (guint i = 0; i < G_N_ELEMENTS(palette->colours); i++)
        if (palette->colours[i][3] > 0)
            g_array_append_vals(colours, &(guint32){pn_pixel_colour(palette->colours[i])}, 1);
    return true;
}
