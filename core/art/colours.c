#include "core/art/colours.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/document/wearing.h"
#include "core/node/file.h"

/// Of PnPicture pointers: all that a part shows anywhere.
static GPtrArray *list_pictures(const PnDocument *document, const char *layer, const char *part)
{
    GPtrArray *pictures = g_ptr_array_new();
    layer = pn_name(layer);
    part = pn_name(part);
    PN_EACH(PnCel, still, pn_document_part(document, layer, part)->stills)
        if (still->picture.source)
            g_ptr_array_add(pictures, (void *)&still->picture);
    PN_EACH(PnAction, action, document->actions) {
        PN_EACH(PnFrame, frame, action->frames) {
            PN_EACH(PnPose, pose, frame->poses) {
                const PnCel *cel = pn_pose_cel(pose, layer, part);
                if (cel && cel->picture.source)
                    g_ptr_array_add(pictures, (void *)&cel->picture);
            }
        }
    }
    return pictures;
}

/// @return false past the limit
static bool add_colours(GArray *colours, GHashTable *seen, const PnImage *image, PnRect area)
{
    area = pn_rect_intersect(area, image->area);
    for (int y = area.y; y < area.y + area.height && colours->len <= PN_MAX_PALETTE_COLOURS; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            guint32 colour = pn_pixel_colour(pn_image_pixel(image, x, y));
            if (pn_image_pixel(image, x, y)[3] > 0 && g_hash_table_add(seen, GUINT_TO_POINTER(colour)))
                g_array_append_val(colours, colour);
        }
    }
    return colours->len <= PN_MAX_PALETTE_COLOURS;
}

static void *too_many(const char *name, GError **error)
{
    pn_fail_limit(error, _("“%s” has more colours than the %d that a palette can hold"), name, PN_MAX_PALETTE_COLOURS);
    return NULL;
}

static int lightness(guint32 colour)
{
    return (int)(299 * (colour >> 16) + 587 * (colour >> 8 & 0xff) + 114 * (colour & 0xff));
}

static int dark_first(const void *first, const void *second)
{
    guint32 a = *(const guint32 *)first, b = *(const guint32 *)second;
    return lightness(a) != lightness(b) ? lightness(a) - lightness(b) : (int)a - (int)b;
}

GArray *pn_part_colours(PnArtStore *art, const PnDocument *document, const char *layer, const char *part,
                        const PnPalette *palette, GError **error)
{
    g_autoptr(GArray) colours = g_array_new(false, false, sizeof(guint32));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pictures = list_pictures(document, layer, part);
    PN_EACH(PnPicture, picture, PN_ITEMS(pictures)) {
        g_autoptr(PnImage) image = pn_palette_pixels(art, document, NULL, pn_palette_source(palette, picture->source),
                                                     picture->sheet, pn_picture_area(picture), error);
        if (!image)
            return NULL;
        if (!add_colours(colours, seen, image, pn_picture_area(picture)))
            return too_many(part, error);
    }
    g_array_sort(colours, dark_first);
    return g_steal_pointer(&colours);
}

/// After a heading, each line is a comment, a setting, or red, green and blue, with Aseprite's alpha and a name.
static bool read_gimp(PnArtwork *file, GArray *colours, GError **error)
{
    g_autoptr(GBytes) text = pn_artwork_read_file(file, file->path, true, error);
    if (!text)
        return false;
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(text, NULL), "\n", -1);
    if (!lines[0] || !g_str_has_prefix(lines[0], "GIMP Palette"))
        return pn_artwork_fail(file, error, "%s", _("its first line is not “GIMP Palette”"));
    g_autoptr(GRegex) entry =
        g_regex_new("^(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(?:\\s+(\\d+))?(?:\\s|$)", 0, 0, NULL);
    bool has_alpha = false;
    for (guint i = 1; lines[i] && colours->len <= PN_MAX_PALETTE_COLOURS; i++) {
        const char *line = g_strstrip(lines[i]);
        has_alpha |= g_str_has_prefix(line, "Channels:") && strstr(line, "RGBA");
        if (!*line || *line == '#' || (g_ascii_isalpha(*line) && strchr(line, ':')))
            continue;
        g_autoptr(GMatchInfo) match = NULL;
        guint64 values[4] = {G_MAXUINT};
        for (int k = g_regex_match(entry, line, 0, &match) ? 0 : 4; k < 4; k++) {
            g_autofree char *digits = g_match_info_fetch(match, k + 1);
            values[k] = digits && *digits ? g_ascii_strtoull(digits, NULL, 10) : 255;
        }
        if ((values[0] | values[1] | values[2]) > 255)
            return pn_artwork_fail(file, error, _("line %u is not a colour: red, green and blue, from 0 to 255"),
                                   i + 1);
        if (!has_alpha || values[3] > 0)
            g_array_append_vals(colours, &(guint32){values[0] << 16 | values[1] << 8 | values[2]}, 1);
    }
    return true;
}

static bool read_swatches(PnArtwork *file, GArray *colours, GError **error)
{
    g_autoptr(PnImage) image = pn_artwork_load(file, file->path, error);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    if (image)
        add_colours(colours, seen, image, image->area);
    return image != NULL;
}

GArray *pn_colours_read(const char *path, GError **error)
{
    g_autoptr(PnArtwork) file = pn_artwork_new(path, NULL);
    g_autoptr(GArray) colours = g_array_new(false, false, sizeof(guint32));
    bool is_aseprite = pn_file_has_extension(path, "aseprite") || pn_file_has_extension(path, "ase");
    if (!(is_aseprite                      ? pn_read_aseprite_colours
          : pn_file_picture_rank(path) > 0 ? read_swatches
                                           : read_gimp)(file, colours, error))
        return NULL;
    if (colours->len == 0) {
        pn_artwork_fail(file, error, "%s", _("it has no colours"));
        return NULL;
    }
    return colours->len > PN_MAX_PALETTE_COLOURS ? too_many(path, error) : g_steal_pointer(&colours);
}

PnPalette *pn_palette_from_order(const GArray *from, const GArray *to)
{
    PnPalette *palette = pn_node_new(&pn_palette_schema);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < MIN(from->len, to->len); i++)
        if (g_hash_table_add(seen, GUINT_TO_POINTER(g_array_index(from, guint32, i))))
            pn_palette_swap_colour(palette, g_array_index(from, guint32, i), g_array_index(to, guint32, i));
    return palette;
}

PnPalette *pn_palette_from_ramp(const GArray *from, const GArray *to)
{
    g_autoptr(GArray) old = g_array_copy((GArray *)from), ramp = g_array_copy((GArray *)to);
    g_autoptr(GArray) spread = g_array_new(false, false, sizeof(guint32));
    g_array_sort(old, dark_first);
    g_array_sort(ramp, dark_first);
    for (guint i = 0; i < old->len && ramp->len > 0; i++) {
        double share = old->len > 1 ? (double)i / (old->len - 1) : 0.5;
        g_array_append_val(spread, g_array_index(ramp, guint32, lround(share * (ramp->len - 1))));
    }
    return pn_palette_from_order(old, spread);
}

static int compare_pairs(const void *a, const void *b)
{
    return (*(const guint64 *)a > *(const guint64 *)b) - (*(const guint64 *)a < *(const guint64 *)b);
}

/// Adds, for each pixel that shows in both, its colour in the one above its colour in the other.
static void add_pairs(GArray *pairs, const PnImage *drawing, const PnImage *copy)
{
    PnRect area = pn_rect_intersect(drawing->area, copy->area);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const guint8 *from = pn_image_pixel(drawing, x, y), *to = pn_image_pixel(copy, x, y);
            if (from[3] > 0 && to[3] > 0)
                g_array_append_vals(pairs, &(guint64){(guint64)pn_pixel_colour(from) << 24 | pn_pixel_colour(to)}, 1);
        }
    }
}

static PnPalette *pick_commonest(GArray *pairs)
{
    g_array_sort(pairs, compare_pairs);
    const guint64 *pair = (const guint64 *)pairs->data;
    PnPalette *palette = pn_node_new(&pn_palette_schema);
    for (guint i = 0, run = 0, most = 0; i < pairs->len && palette->colours.count <= PN_MAX_PALETTE_COLOURS; i++) {
        most = i > 0 && pair[i] >> 24 == pair[i - 1] >> 24 ? most : 0;
        run = i > 0 && pair[i] == pair[i - 1] ? run + 1 : 1;
        if (run > most && (i + 1 == pairs->len || pair[i + 1] != pair[i])) {
            most = run;
            pn_palette_swap_colour(palette, (double)(pair[i] >> 24), (double)(pair[i] & PN_WHITE));
        }
    }
    return palette;
}

static PnPalette *swap_file(PnDocument *draft, const PnSource *drawing, const char *path)
{
    PnSource *source = pn_list_add_named(&draft->sources.any, &pn_source_schema, pn_file_stem(path));
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    source->path = pn_name(absolute);
    source->author = drawing->author;
    source->licence = drawing->licence;
    source->url = drawing->url;
    if (drawing->cut && !isnan(drawing->cut->key))
        ((PnCut *)pn_node_ensure((const void **)&source->cut, &pn_cut_schema))->key = drawing->cut->key;
    PnPalette *palette = pn_node_new(&pn_palette_schema);
    pn_palette_swap_file(palette, drawing->name, source->name);
    return palette;
}

PnPalette *pn_palette_from_picture(PnArtStore *art, PnDocument *draft, const char *layer, const char *part,
                                   const char *path, bool as_colours, GError **error)
{
    g_autoptr(PnArtwork) file = pn_artwork_new(path, NULL);
    g_autoptr(PnImage) copy = pn_artwork_load(file, path, error);
    if (!copy)
        return NULL;
    // Of the part's sheets of that size, it is a copy of the one with which it has most pixels in common.
    g_autoptr(GPtrArray) pictures = list_pictures(draft, layer, part);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) best = NULL;
    const PnSource *drawing = NULL;
    PN_EACH(PnPicture, picture, PN_ITEMS(pictures)) {
        as_colours |= picture->sheet != NULL;
        const PnSource *source =
            g_hash_table_add(seen, (void *)picture->source) ? pn_document_source(draft, picture->source) : NULL;
        g_autoptr(PnImage) sheet = source ? pn_art_store_sheet(art, source, picture->sheet, NULL) : NULL;
        if (!sheet ||
            (!picture->sheet && (sheet->area.width != copy->area.width || sheet->area.height != copy->area.height)))
            continue;
        g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(guint64));
        add_pairs(pairs, sheet, copy);
        if (pairs->len > (best ? best->len : 0)) {
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&pairs);
            drawing = source;
        }
    }
    if (!best) {
        pn_artwork_fail(file, error, _("it is not a copy of any sheet of “%s”: it must have the same size and layout"),
                        part);
        return NULL;
    }
    g_autoptr(PnPalette) palette =
        as_colours || g_hash_table_size(seen) > 1 ? pick_commonest(best) : swap_file(draft, drawing, path);
    return palette->colours.count > PN_MAX_PALETTE_COLOURS ? too_many(path, error) : g_steal_pointer(&palette);
}
