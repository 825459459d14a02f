#include "core/document/cut.h"

#include "core/limits.h"

static const PnField clip_fields[] = {
    {PN_FIELD(PnCutClip, name, "name", TEXT)},
    {PN_FIELD(PnCutClip, angle, "angle", NUMBER), .fallback = NAN, .minimum = 0, .maximum = 360},
    {PN_FIELD(PnCutClip, cells, "cells", TEXT), .required = true},
    {PN_FIELD(PnCutClip, loop, "loop", SWITCH), .fallback = NAN},
};
const PnSchema pn_cut_clip_schema = {PN_SCHEMA(PnCutClip, clip_fields), .one_line = true};

static const char *const clip_per_choices[] = {"row", "column", "sheet", NULL};

static const PnField cut_fields[] = {
    {PN_FIELD(PnCut, region, "region", VECTOR), .length = 4, .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnCut, islands, "islands", BOOLEAN)},
    {PN_FIELD(PnCut, cell, "cell", VECTOR), .length = 2, .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnCut, margin, "margin", INTEGER), .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnCut, spacing, "spacing", VECTOR), .length = 2, .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnCut, key, "key", COLOUR), .fallback = NAN},
    {PN_FIELD(PnCut, origin, "origin", VECTOR), .length = 2, .fallback = NAN},
    {PN_FIELD(PnCut, clip_per, "clipPer", CHOICE), .choices = clip_per_choices},
    {PN_FIELD(PnCut, facings, "facings", TEXT)},
    {PN_FIELD(PnCut, clips, "clips", LIST), .schema = &pn_cut_clip_schema, .maximum = PN_MAX_ACTIONS},
};
const PnSchema pn_cut_schema = {PN_SCHEMA(PnCut, cut_fields)};

static bool parse_number(char *text, int *number)
{
    guint64 value;
    bool valid = text && g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, PN_MAX_ART_ITEMS, &value, NULL);
    *number = valid ? (int)value : 0;
    return valid;
}

GArray *pn_cell_list_parse(const char *text)
{
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(int));
    g_auto(GStrv) ranges = g_strsplit(text, ",", -1);
    for (char **range = ranges; *range; range++) {
        g_auto(GStrv) ends = g_strsplit(*range, "-", 2);
        int first, last;
        if (!parse_number(ends[0], &first) || !parse_number(ends[1] ? ends[1] : ends[0], &last) ||
            cells->len + ABS(last - first) >= PN_MAX_FRAMES)
            return NULL;
        for (int step = first <= last ? 1 : -1, cell = first; cell != last + step; cell += step)
            g_array_append_val(cells, cell);
    }
    return cells->len ? g_steal_pointer(&cells) : NULL;
}

const char *pn_cell_list_format(const int *cells, guint count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint first = 0, last; first < count; first = last + 1) {
        for (last = first; last + 1 < count && cells[last + 1] == cells[last] + 1;)
            last++;
        g_string_append_printf(text, "%s%d", first ? "," : "", cells[first]);
        if (last > first)
            g_string_append_printf(text, "-%d", cells[last]);
    }
    return pn_name(text->str);
}

void pn_cut_add_clip(PnCut *cut, const char *name, double angle, const char *cells)
{
    PnCutClip *clip = pn_list_add(&cut->clips.any, &pn_cut_clip_schema);
    clip->name = pn_name(name);
    clip->angle = angle;
    clip->cells = pn_name(cells);
}
