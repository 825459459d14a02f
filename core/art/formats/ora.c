// OpenRaster, as Krita, GIMP and MyPaint write it: a zip archive of one PNG for each layer, and an XML stack.
#include <glib/gi18n.h>
#include <string.h>
#include <zip.h>

#include "core/art/budget.h"
#include "core/art/formats/xml.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/art/stack.h"
#include "core/node/file.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)

/// A layer or stack, as stack.xml lists them: from the front.
typedef struct {
    PnStackItem item; ///< its parent is an index among these
    const char *picture;
    int x, y;
    GBytes *png;
} Element;

typedef struct {
    PnArtwork *artwork;
    PnRect canvas;
    GArray *elements;
    int open;          ///< the stack being read; -1 in the outermost
    bool is_reading_2; ///< which heeds alpha-preserve, and isolates the groups that the specification does
    guint depth;
    guint skipping; ///< the depth of the element whose contents are being passed over, or 0
} Reader;

/// libzip reads the whole directory before it tells how long that is, so its entries are counted by their signatures.
static bool has_too_many_entries(GBytes *bytes)
{
    gsize size, count = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize at = 0; at + 4 <= size && count <= PN_MAX_LIST; at++)
        count += memcmp(data + at, "PK\1\2", 4) == 0;
    return count > PN_MAX_LIST;
}

static zip_t *open_archive(PnArtwork *artwork, GBytes *bytes, GError **error)
{
    if (has_too_many_entries(bytes)) {
        pn_artwork_fail(artwork, error, _("the archive holds more than the limit of %d files"), PN_MAX_LIST);
        return NULL;
    }
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, &cause);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!archive) {
        pn_artwork_fail(artwork, error, _("this is not a whole OpenRaster file (%s)"), zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    return archive;
}

/// @param allowance the bytes that may still be unpacked; lessened by those that are
static GBytes *read_entry(PnArtwork *artwork, zip_t *archive, const char *name, gsize *allowance, GError **error)
{
    g_autofree char *slashed = g_strconcat("/", name + strspn(name, "/"), NULL);
    zip_stat_t entry;
    if (zip_stat(archive, slashed + 1, 0, &entry) != 0 && zip_stat(archive, slashed, 0, &entry) != 0) {
        pn_artwork_fail(artwork, error, _("“%s” is missing from the archive"), name);
        return NULL;
    }
    if (entry.size > *allowance) {
        pn_artwork_fail(artwork, error, _("“%s” would unpack to more than the limit on its size"), name);
        return NULL;
    }
    *allowance -= entry.size;
    g_autofree char *data = g_try_malloc(entry.size + 1);
    if (!data) {
        pn_artwork_fail(artwork, error, _("there is not enough memory to unpack “%s”"), name);
        return NULL;
    }
    g_autoptr(zip_file_t) file = zip_fopen_index(archive, entry.index, 0);
    // Asking for one byte more makes libzip reach the end, where it tests the checksum.
    if (!file || zip_fread(file, data, entry.size + 1) != (zip_int64_t)entry.size || zip_fread(file, data, 1) != 0) {
        pn_artwork_fail(artwork, error, _("“%s” cannot be unpacked: it is damaged or encrypted"), name);
        return NULL;
    }
    return g_bytes_new_take(g_steal_pointer(&data), entry.size);
}

static PnBlend read_mode(Reader *reader, const char *layer, const char *operation)
{
    static const char *const operations[] = {
        [PN_BLEND_NORMAL] = "svg:src-over",
        [PN_BLEND_MULTIPLY] = "svg:multiply",
        [PN_BLEND_SCREEN] = "svg:screen",
        [PN_BLEND_OVERLAY] = "svg:overlay",
        [PN_BLEND_DARKEN] = "svg:darken",
        [PN_BLEND_LIGHTEN] = "svg:lighten",
        [PN_BLEND_COLOUR_DODGE] = "svg:color-dodge",
        [PN_BLEND_COLOUR_BURN] = "svg:color-burn",
        [PN_BLEND_HARD_LIGHT] = "svg:hard-light",
        [PN_BLEND_SOFT_LIGHT] = "svg:soft-light",
        [PN_BLEND_DIFFERENCE] = "svg:difference",
        [PN_BLEND_HUE] = "svg:hue",
        [PN_BLEND_SATURATION] = "svg:saturation",
        [PN_BLEND_COLOUR] = "svg:color",
        [PN_BLEND_LUMINOSITY] = "svg:luminosity",
        [PN_BLEND_PLUS] = "svg:plus",
        [PN_BLEND_DESTINATION_IN] = "svg:dst-in",
        [PN_BLEND_DESTINATION_OUT] = "svg:dst-out",
        [PN_BLEND_SOURCE_ATOP] = "svg:src-atop",
        [PN_BLEND_DESTINATION_ATOP] = "svg:dst-atop",
    };
    for (guint mode = 0; mode < G_N_ELEMENTS(operations); mode++)
        if (g_strcmp0(operations[mode], operation) == 0)
            return mode;
    pn_notes_add(reader->artwork->notes, _("“%s” has an unknown blend mode, and is drawn normally."), layer);
    return PN_BLEND_NORMAL;
}

static void add_element(Reader *reader, bool is_group, PnAttributes attributes, GError **error)
{
    double opacity, x = 0, y = 0, far = 2 * PN_MAX_IMAGE_SIDE;
    if (!pn_xml_number(attributes, "opacity", "1", 0, 1, &opacity, error) ||
        (!is_group && (!pn_xml_number(attributes, "x", "0", -far, far, &x, error) ||
                       !pn_xml_number(attributes, "y", "0", -far, far, &y, error))))
        return;
    if (reader->elements->len == PN_MAX_ART_LAYERS) {
        g_set_error(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                    _("there are more than the limit of %d layers and groups"), PN_MAX_ART_LAYERS);
        return;
    }
    Element element = {
        .picture = is_group ? NULL : pn_name(pn_xml_text(attributes, "src", "")), .x = (int)x, .y = (int)y};
    element.item = (PnStackItem){
        .name = pn_clean_name(pn_xml_text(attributes, "name", ""), is_group ? "group" : "layer"),
        .parent = reader->open,
        .is_group = is_group,
        .isolated = !g_str_equal(pn_xml_text(attributes, "isolation", ""), "auto"),
        .hidden = g_str_equal(pn_xml_text(attributes, "visibility", ""), "hidden"),
        .opacity = (guint8)lround(opacity * 255),
    };
    element.item.mode = read_mode(reader, element.item.name, pn_xml_text(attributes, "composite-op", "svg:src-over"));
    if (reader->is_reading_2) {
        element.item.keeps_alpha = g_str_equal(pn_xml_text(attributes, "alpha-preserve", ""), "true");
        element.item.isolated |= opacity < 1 || element.item.mode != PN_BLEND_NORMAL || element.item.keeps_alpha;
    }
    if (pn_xml_text(attributes, "mypaint:background-tile", NULL))
        pn_notes_add(reader->artwork->notes, _("“%s” is MyPaint's paper, which you may want to hide."),
                     element.item.name);
    if (is_group)
        reader->open = (int)reader->elements->len;
    g_array_append_val(reader->elements, element);
}

static void start_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *tag, const char **names,
                          const char **values, void *data, GError **error)
{
    Reader *reader = data;
    double width, height;
    PnAttributes attributes = {names, values};
    if (!pn_xml_check_depth(++reader->depth, error) || reader->skipping ||
        (reader->depth == 2 && g_str_equal(tag, "stack"))) {
        return;
    } else if (reader->depth == 1 && g_str_equal(tag, "image")) {
        if (pn_xml_number(attributes, "w", "", 1, PN_MAX_IMAGE_SIDE, &width, error) &&
            pn_xml_number(attributes, "h", "", 1, PN_MAX_IMAGE_SIDE, &height, error))
            reader->canvas = (PnRect){0, 0, (int)width, (int)height};
    } else if (reader->depth > 2 && g_str_equal(tag, "stack")) {
        add_element(reader, true, attributes, error);
    } else {
        if (reader->depth > 2 && g_str_equal(tag, "layer"))
            add_element(reader, false, attributes, error);
        reader->skipping = reader->depth;
    }
}

static void end_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *tag G_GNUC_UNUSED, void *data,
                        GError **error G_GNUC_UNUSED)
{
    Reader *reader = data;
    if (!reader->skipping && reader->open >= 0)
        reader->open = g_array_index(reader->elements, Element, reader->open).item.parent;
    if (reader->skipping == reader->depth--)
        reader->skipping = 0;
}

static bool read_stack(Reader *reader, zip_t *archive, GError **error)
{
    g_autoptr(GBytes) bytes = read_entry(reader->artwork, archive, "stack.xml", &(gsize){PN_MAX_TEXT_BYTES}, error);
    if (!bytes)
        return false;
    static const GMarkupParser parser = {.start_element = start_element, .end_element = end_element};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) text = pn_text_decode(bytes, "stack.xml", &cause);
    if (!text)
        return pn_artwork_fail(reader->artwork, error, "%s", cause->message);
    if (!pn_xml_parse(text, &parser, reader, &cause))
        return pn_artwork_fail(reader->artwork, error, "stack.xml: %s", cause->message);
    if (!reader->canvas.width)
        return pn_artwork_fail(reader->artwork, error, _("stack.xml describes no image"));
    return pn_artwork_charge_pixels(reader->artwork, reader->canvas.width, reader->canvas.height, error);
}

/// Unpacks every layer's PNG, and checks the size in its header.
static bool read_pictures(Reader *reader, zip_t *archive, GError **error)
{
    gsize allowance = PN_MAX_BINARY_BYTES;
    for (guint i = 0; i < reader->elements->len; i++) {
        Element *element = &g_array_index(reader->elements, Element, i);
        if (!element->picture)
            continue;
        if (pn_file_has_extension(element->picture, "svg"))
            return pn_artwork_fail(
                reader->artwork, error,
                _("the layer “%s” is a vector drawing, which is not supported; convert it to a paint layer"),
                element->item.name);
        element->png = read_entry(reader->artwork, archive, element->picture, &allowance, error);
        if (!element->png)
            return false;
        g_autoptr(GError) cause = NULL;
        PnRect area;
        if (!pn_png_measure(element->png, element->picture, &area, &cause))
            return pn_artwork_fail(reader->artwork, error, "%s", cause->message);
        if (!pn_artwork_charge_pixels(reader->artwork, area.width, area.height, error))
            return false;
        element->item.reach = (PnRect){element->x, element->y, area.width, area.height};
    }
    return true;
}

/// Lists the members of a stack from the back, each with its cel.
static bool list_members(Reader *reader, int stack, int parent, GArray *items, GArray *cels, GError **error)
{
    for (int i = (int)reader->elements->len - 1; i > stack; i--) {
        const Element *element = &g_array_index(reader->elements, Element, i);
        if (element->item.parent != stack)
            continue;
        PnStackItem item = element->item;
        item.parent = parent;
        item.rank = (int)items->len;
        PnStackCel cel = {0};
        if (element->png) {
            g_autoptr(GError) cause = NULL;
            g_autoptr(PnImage) image = pn_png_decode(element->png, element->picture, &cause);
            if (!image)
                return pn_artwork_fail(reader->artwork, error, "%s", cause->message);
            image->area = item.reach;
            pn_image_trim(image, reader->canvas);
            item.reach = image->area;
            cel.image = g_steal_pointer(&image);
        }
        g_array_append_val(items, item);
        g_array_append_val(cels, cel);
        if (g_cancellable_set_error_if_cancelled(reader->artwork->cancellable, error) ||
            (item.is_group && !list_members(reader, i, item.rank, items, cels, error)))
            return false;
    }
    return true;
}

static void clear_element(void *element)
{
    g_bytes_unref(((Element *)element)->png);
}

bool pn_read_ora(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autoptr(GArray) elements = g_array_new(false, false, sizeof(Element));
    g_array_set_clear_func(elements, clear_element);
    g_autoptr(GArray) items = g_array_new(false, false, sizeof(PnStackItem));
    g_autoptr(GArray) cels = pn_stack_cels_new();
    Reader reader = {
        .artwork = artwork, .elements = elements, .open = -1, .is_reading_2 = source->reading >= PN_READING_2};
    g_autoptr(zip_t) archive = open_archive(artwork, bytes, error);
    return archive && read_stack(&reader, archive, error) && read_pictures(&reader, archive, error) &&
           list_members(&reader, -1, -1, items, cels, error) &&
           pn_stack_add_still(artwork, items, cels, reader.canvas, error);
}
