// XML atlases for Starling and Sparrow, as TexturePacker, Adobe Animate and ShoeBox write them.
#include <glib/gi18n.h>

#include "core/art/formats/atlas-frames.h"
#include "core/art/formats/xml.h"
#include "core/art/importer.h"
#include "core/art/names.h"

typedef struct {
    const char *image;  ///< NULL until the root has been met
    GArray *frames;     ///< of PnAtlasFrame
    GHashTable *pivots; ///< by stem, the index plus one of its first frame that has a pivot
    guint depth;
} Reader;

enum { X, Y, WIDTH, HEIGHT, FRAME_X, FRAME_Y, FRAME_WIDTH, FRAME_HEIGHT, PIVOT_X, PIVOT_Y, NUMBERS };

static void add_frame(Reader *reader, PnAttributes attributes, GError **error)
{
    static const char *const keys[NUMBERS] = {"x",      "y",          "width",       "height", "frameX",
                                              "frameY", "frameWidth", "frameHeight", "pivotX", "pivotY"};
    double n[NUMBERS];
    for (int i = 0; i < NUMBERS; i++) {
        bool is_signed = i == FRAME_X || i == FRAME_Y || i >= PIVOT_X;
        if (!pn_xml_number(attributes, keys[i], i == WIDTH || i == HEIGHT ? "" : "0",
                           is_signed ? -PN_MAX_IMAGE_SIDE : 0, PN_MAX_IMAGE_SIDE, &n[i], error))
            return;
        n[i] = i < PIVOT_X ? round(n[i]) : n[i];
    }
    PnAtlasFrame frame = {pn_clean_name(pn_xml_text(attributes, "name", ""), "frame"), .pivot = {NAN, NAN}};
    frame.rotated = g_ascii_strcasecmp(pn_xml_text(attributes, "rotated", ""), "true") == 0;
    frame.packed = (PnRect){n[X], n[Y], n[frame.rotated ? HEIGHT : WIDTH], n[frame.rotated ? WIDTH : HEIGHT]};
    frame.kept = (PnRect){0, 0, frame.packed.width, frame.packed.height};
    // Starling draws pixels that overhang their frame, so the picture grows to hold them.
    PnRect whole = {n[FRAME_X], n[FRAME_Y], n[FRAME_WIDTH], n[FRAME_HEIGHT]};
    PnRect stated = whole.width && whole.height ? whole : frame.kept;
    whole = pn_rect_union(stated, frame.kept);
    frame.kept.x = -whole.x;
    frame.kept.y = -whole.y;
    frame.size[0] = MAX(whole.width, 1);
    frame.size[1] = MAX(whole.height, 1);
    if (n[PIVOT_X] != 0 || n[PIVOT_Y] != 0) {
        frame.pivot[0] = (n[PIVOT_X] + stated.x - whole.x) / frame.size[0];
        frame.pivot[1] = (n[PIVOT_Y] + stated.y - whole.y) / frame.size[1];
        if (!g_hash_table_contains(reader->pivots, pn_name_stem(frame.name)))
            g_hash_table_insert(reader->pivots, (void *)pn_name_stem(frame.name),
                                GUINT_TO_POINTER(reader->frames->len + 1));
    }
    g_array_append_val(reader->frames, frame);
}

static void start_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *tag, const char **names,
                          const char **values, void *data, GError **error)
{
    Reader *reader = data;
    if (!pn_xml_check_depth(++reader->depth, error))
        return;
    if (g_str_equal(tag, "TextureAtlas") && !reader->image)
        reader->image = pn_name(pn_xml_text((PnAttributes){names, values}, "imagePath", ""));
    else if (g_str_equal(tag, "SubTexture"))
        add_frame(reader, (PnAttributes){names, values}, error);
}

static void end_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *tag G_GNUC_UNUSED, void *data,
                        GError **error G_GNUC_UNUSED)
{
    ((Reader *)data)->depth--;
}

/// Adobe Animate writes a pivot only on an animation's first frame.
static void share_pivots(Reader *reader)
{
    PnAtlasFrame *frames = (PnAtlasFrame *)reader->frames->data;
    for (guint i = 0; i < reader->frames->len; i++) {
        guint first = GPOINTER_TO_UINT(g_hash_table_lookup(reader->pivots, pn_name_stem(frames[i].name)));
        for (int axis = 0; axis < 2 && first && isnan(frames[i].pivot[axis]); axis++)
            frames[i].pivot[axis] = frames[first - 1].pivot[axis] * frames[first - 1].size[axis] / frames[i].size[axis];
    }
}

bool pn_read_starling(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    static const GMarkupParser parser = {.start_element = start_element, .end_element = end_element};
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(PnAtlasFrame));
    g_autoptr(GHashTable) pivots = g_hash_table_new(NULL, NULL);
    Reader reader = {.frames = frames, .pivots = pivots};
    g_autoptr(GError) cause = NULL;
    if (!pn_xml_parse(bytes, &parser, &reader, &cause))
        return pn_artwork_fail(artwork, error, "%s", cause->message);
    if (!reader.image || !frames->len)
        return pn_artwork_fail(artwork, error, _("this is not an atlas: it has no “TextureAtlas” with a “SubTexture”"));
    share_pivots(&reader);

    pn_artwork_add_layer(artwork, pn_file_stem(artwork->path));
    g_autoptr(GArray) named = g_array_new(false, false, sizeof(PnNamedFrame));
    if (!pn_atlas_cut_page(artwork, reader.image, frames, named, error))
        return false;
    PnClip *everything = source->all_frames ? pn_artwork_add_clip(artwork, "default", NAN, true) : NULL;
    for (guint i = 0; everything && i < named->len; i++)
        g_array_append_val(everything->frames, g_array_index(named, PnNamedFrame, i).frame);
    if (!everything)
        pn_artwork_add_named_frames(artwork, named);
    return true;
}
