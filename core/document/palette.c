#include "core/document/palette.h"

#include "core/limits.h"

static const PnField file_swap_fields[] = {
    {PN_FIELD(PnFileSwap, from, "from", TEXT), .required = true, .refers = PN_REFERS_SOURCE},
    {PN_FIELD(PnFileSwap, to, "to", TEXT), .required = true, .refers = PN_REFERS_SOURCE},
};
const PnSchema pn_file_swap_schema = {PN_SCHEMA(PnFileSwap, file_swap_fields), .one_line = true};

static const PnField colour_swap_fields[] = {
    {PN_FIELD(PnColourSwap, from, "from", COLOUR), .required = true},
    {PN_FIELD(PnColourSwap, to, "to", COLOUR), .required = true},
};
const PnSchema pn_colour_swap_schema = {PN_SCHEMA(PnColourSwap, colour_swap_fields), .one_line = true};

static const PnField palette_fields[] = {
    {PN_FIELD(PnPalette, name, "name", TEXT), .required = true},
    {PN_FIELD(PnPalette, files, "files", MAP), .schema = &pn_file_swap_schema},
    {PN_FIELD(PnPalette, colours, "colours", MAP), .schema = &pn_colour_swap_schema, .maximum = PN_MAX_PALETTE_COLOURS},
};
const PnSchema pn_palette_schema = {PN_SCHEMA(PnPalette, palette_fields), .shorthand = true, .one_line = true};

static const PnField shared_fields[] = {
    {PN_FIELD(PnSharedPalettes, name, "name", TEXT), .required = true},
    {PN_FIELD(PnSharedPalettes, palettes, "palettes", LIST), .schema = &pn_palette_schema, .maximum = PN_MAX_PALETTES},
};
const PnSchema pn_shared_palettes_schema = {PN_SCHEMA(PnSharedPalettes, shared_fields), .shorthand = true};

const char *pn_palette_source(const PnPalette *palette, const char *source)
{
    for (guint i = 0; palette && i < palette->files.count; i++)
        if (palette->files.at[i]->from == source)
            return palette->files.at[i]->to;
    return source;
}

PnPalette *pn_palettes_edit(PnPalettes *palettes, const char *name)
{
    int index = pn_list_find(&palettes->any, name);
    PnPalette *palette = index < 0 ? pn_list_add(&palettes->any, &pn_palette_schema) : PN_EDIT(*palettes, index);
    palette->name = pn_name(name);
    return palette;
}

void pn_palette_swap_file(PnPalette *palette, const char *from, const char *to)
{
    int index = pn_list_find(&palette->files.any, from);
    PnFileSwap *swap =
        index < 0 ? pn_list_add(&palette->files.any, &pn_file_swap_schema) : PN_EDIT(palette->files, index);
    swap->from = pn_name(from);
    swap->to = pn_name(to);
}

void pn_palette_swap_colour(PnPalette *palette, PnColour from, PnColour to)
{
    guint index = 0;
    while (index < palette->colours.count && palette->colours.at[index]->from != from)
        index++;
    if (index == palette->colours.count)
        pn_list_add(&palette->colours.any, &pn_colour_swap_schema);
    PnColourSwap *swap = PN_EDIT(palette->colours, index);
    swap->from = from;
    swap->to = to;
    if (from == to)
        pn_list_remove(&palette->colours.any, index);
}
