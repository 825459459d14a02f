#include "core/art/formats/atlas-frames.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/names.h"

JsonNode *pn_atlas_member(JsonObject *object, const char *key)
{
    JsonNode *member = object ? json_object_get_member(object, key) : NULL;
    return member && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

bool pn_atlas_read_numbers(PnJsonReader *reader, JsonObject *parent, const char *key, const char *letters, int *numbers)
{
    pn_json_enter(reader, key);
    JsonObject *object = pn_json_read_object(reader, pn_atlas_member(parent, key));
    bool done = object != NULL;
    for (guint i = 0; done && letters[i]; i++) {
        char name[] = {letters[i], '\0'};
        int least = letters[i] == 'x' || letters[i] == 'y' ? -PN_MAX_IMAGE_SIDE : 0;
        pn_json_enter(reader, name);
        done = pn_json_read_integer(reader, pn_atlas_member(object, name), least, PN_MAX_IMAGE_SIDE, &numbers[i]);
        pn_json_leave(reader);
    }
    pn_json_leave(reader);
    return done;
}

bool pn_atlas_read_text(PnJsonReader *reader, JsonObject *parent, const char *key, const char **text)
{
    JsonNode *member = pn_atlas_member(parent, key);
    pn_json_enter(reader, key);
    bool done = !member || pn_json_read_text(reader, member, text);
    pn_json_leave(reader);
    return done;
}

static bool read_optional_number(PnJsonReader *reader, JsonObject *parent, const char *key, double least, double most,
                                 double *number)
{
    JsonNode *member = pn_atlas_member(parent, key);
    pn_json_enter(reader, key);
    bool done = !member || pn_json_read_number(reader, member, least, most, number);
    pn_json_leave(reader);
    return done;
}

typedef struct {
    const char *path;
    PnRect area;
    GArray *frames; ///< of PnAtlasFrame
} Page;

static bool read_rect(PnJsonReader *reader, JsonObject *parent, const char *key, PnRect *rect)
{
    int numbers[4];
    if (!pn_atlas_read_numbers(reader, parent, key, "xywh", numbers))
        return false;
    *rect = (PnRect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static bool read_pivot(PnJsonReader *reader, JsonObject *object, PnAtlasFrame *frame)
{
    const char *key = pn_atlas_member(object, "pivot") ? "pivot" : "anchor";
    if (!pn_atlas_member(object, key))
        return true;
    pn_json_enter(reader, key);
    JsonObject *pivot = pn_json_read_object(reader, pn_atlas_member(object, key));
    bool done = pivot && read_optional_number(reader, pivot, "x", -16, 16, &frame->pivot[0]) &&
                read_optional_number(reader, pivot, "y", -16, 16, &frame->pivot[1]);
    pn_json_leave(reader);
    return done;
}

static bool read_trim(PnJsonReader *reader, JsonObject *object, PnAtlasFrame *frame)
{
    PnRect *packed = &frame->packed, *kept = &frame->kept;
    *kept = (PnRect){0, 0, packed->width, packed->height};
    if (pn_atlas_member(object, "spriteSourceSize") && !read_rect(reader, object, "spriteSourceSize", kept))
        return false;
    // Aseprite's inner padding is a clear border that only `frame` counts.
    int padding = (packed->width - kept->width) / 2;
    if (padding > 0 && packed->width - kept->width == 2 * padding && packed->height - kept->height == 2 * padding)
        *packed = (PnRect){packed->x + padding, packed->y + padding, kept->width, kept->height};
    kept->width = frame->size[0] = packed->width;
    kept->height = frame->size[1] = packed->height;
    if (!pn_atlas_member(object, "sourceSize")) {
        frame->size[0] += MAX(kept->x, 0);
        frame->size[1] += MAX(kept->y, 0);
    } else if (!pn_atlas_read_numbers(reader, object, "sourceSize", "wh", frame->size)) {
        return false;
    }
    if (kept->x < 0 || kept->y < 0 || kept->x + kept->width > frame->size[0] || kept->y + kept->height > frame->size[1])
        return pn_json_fail(reader, _("%d×%d pixels at %d, %d do not fit its sourceSize of %d×%d"), kept->width,
                            kept->height, kept->x, kept->y, frame->size[0], frame->size[1]);
    return true;
}

static bool read_frame(PnJsonReader *reader, JsonNode *json, PnAtlasFrame *frame)
{
    JsonObject *object = pn_json_read_object(reader, json);
    if (!object || !pn_atlas_read_text(reader, object, "filename", &frame->name) ||
        !read_rect(reader, object, "frame", &frame->packed) || !read_trim(reader, object, frame) ||
        !read_pivot(reader, object, frame) ||
        !read_optional_number(reader, object, "duration", 0, PN_MAX_DURATION_MS, &frame->duration))
        return false;
    JsonNode *rotated = pn_atlas_member(object, "rotated");
    pn_json_enter(reader, "rotated");
    bool done = !rotated || pn_json_read_boolean(reader, rotated, &frame->rotated);
    pn_json_leave(reader);
    return done;
}

static PnRect area_in_page(const PnAtlasFrame *frame)
{
    PnRect area = frame->packed;
    return frame->rotated ? (PnRect){area.x, area.y, area.height, area.width} : area;
}

static bool check_frame(PnArtwork *artwork, PnJsonReader *reader, const PnAtlasFrame *frame, const Page *page)
{
    PnRect area = area_in_page(frame);
    if (area.x < 0 || area.y < 0 || area.x + area.width > page->area.width || area.y + area.height > page->area.height)
        return pn_json_fail(reader, _("%d×%d pixels at %d, %d lie outside the picture, which is %d×%d"), area.width,
                            area.height, area.x, area.y, page->area.width, page->area.height);
    g_autoptr(GError) cause = NULL;
    if (!pn_image_size_allowed(frame->size[0], frame->size[1], &cause))
        return pn_json_fail(reader, "%s", cause->message);
    return pn_artwork_charge_pixels(artwork, area.width, area.height, reader->error) &&
           pn_artwork_charge_items(artwork, 1, reader->error);
}

static void cut_upright(const PnAtlasFrame *frame, const PnImage *page, PnImage *image)
{
    PnRect packed = frame->packed, kept = frame->kept;
    if (!frame->rotated)
        pn_image_copy(image, page, kept.x - packed.x, kept.y - packed.y);
    for (int v = 0; frame->rotated && v < kept.height; v++)
        for (int u = 0; u < kept.width; u++)
            memcpy(pn_image_pixel(image, kept.x + u, kept.y + v),
                   pn_image_pixel(page, packed.x + packed.height - 1 - v, packed.y + u), 4);
}

// Each frame is a sheet of its own, named as the frame is, so a project need not change when the atlas is repacked.
static void add_frame(PnArtwork *artwork, const PnAtlasFrame *frame, PnImage *image, GArray *frames)
{
    const char *sheet = pn_clean_name(frame->name, "frame");
    while (pn_artwork_sheet(artwork, sheet)) {
        g_autofree char *numbered = g_strdup_printf("%s #%u", sheet, frames->len);
        sheet = pn_name(numbered);
    }
    pn_artwork_add_sheet(artwork, sheet, image);
    PnDrawing *drawing = pn_artwork_cut(artwork, sheet, (PnRect){0, 0, frame->size[0], frame->size[1]});
    drawing->pinned = !isnan(frame->pivot[0]) && !isnan(frame->pivot[1]);
    for (int axis = 0; axis < 2 && drawing->pinned; axis++)
        drawing->origin[axis] = (int)ceil(frame->pivot[axis] * frame->size[axis] - 0.501);
    PnNamedFrame named = {frame->name, {drawing, frame->duration > 0 ? frame->duration : PN_USUAL_DURATION}};
    g_array_append_val(frames, named);
}

/// Old exports give a path from some other folder, or none.
static const char *find_page(PnArtwork *artwork, PnJsonReader *reader, const char *image)
{
    g_autofree char *folder = g_path_get_dirname(reader->file);
    g_autofree char *slashed = g_strdelimit(g_strdup(image), "\\", '/');
    g_autofree char *last = g_path_get_basename(slashed);
    g_autofree char *own = g_strconcat(pn_file_stem(reader->file), ".png", NULL);
    const char *const names[] = {slashed, last, own};
    for (guint i = *image ? 0 : 2; i < G_N_ELEMENTS(names); i++) {
        const char *path = pn_artwork_find(artwork, folder, names[i]);
        if (path)
            return path;
    }
    pn_json_fail(reader, _("its picture “%s” is missing"), *image ? image : own);
    return NULL;
}

/// Reads every frame of a hash or an array.
static bool list_frames(PnArtwork *artwork, PnJsonReader *reader, JsonNode *json, const Page *page)
{
    JsonObject *hash = json && JSON_NODE_HOLDS_OBJECT(json) ? json_node_get_object(json) : NULL;
    JsonArray *array = hash ? NULL : pn_json_read_array(reader, json, PN_MAX_ART_ITEMS);
    if (!hash && !array)
        return false;
    JsonObjectIter members;
    if (hash)
        json_object_iter_init_ordered(&members, hash);
    for (guint i = 0; i < (hash ? json_object_get_size(hash) : json_array_get_length(array)); i++) {
        PnAtlasFrame frame = {.name = "", .pivot = {NAN, NAN}};
        JsonNode *member = array ? json_array_get_element(array, i) : NULL;
        if (hash && json_object_iter_next_ordered(&members, &frame.name, &member))
            pn_json_enter(reader, frame.name);
        else
            pn_json_enter_index(reader, i);
        frame.name = pn_name(frame.name);
        if (!read_frame(reader, member, &frame) || !check_frame(artwork, reader, &frame, page))
            return false;
        pn_json_leave(reader);
        g_array_append_val(page->frames, frame);
    }
    return true;
}

static bool list_page(PnArtwork *artwork, PnJsonReader *reader, JsonObject *owner, const char *image, GArray *pages)
{
    if (pages->len == PN_MAX_PAGES)
        return pn_json_fail(reader, _("there are more than the limit of %d pages"), PN_MAX_PAGES);
    Page page = {find_page(artwork, reader, image)};
    if (!page.path || !pn_artwork_charge_picture(artwork, page.path, &page.area, reader->error))
        return false;
    page.frames = g_array_new(false, false, sizeof(PnAtlasFrame));
    g_array_append_val(pages, page);
    pn_json_enter(reader, "frames");
    if (!list_frames(artwork, reader, pn_atlas_member(owner, "frames"), &page))
        return false;
    pn_json_leave(reader);
    return true;
}

static bool list_textures(PnArtwork *artwork, PnJsonReader *reader, JsonNode *json, GArray *pages)
{
    pn_json_enter(reader, "textures");
    JsonArray *textures = pn_json_read_array(reader, json, PN_MAX_PAGES);
    for (guint i = 0; textures && i < json_array_get_length(textures); i++) {
        pn_json_enter_index(reader, i);
        JsonObject *texture = pn_json_read_object(reader, json_array_get_element(textures, i));
        const char *image = "";
        if (!texture || !pn_atlas_read_text(reader, texture, "image", &image) ||
            !list_page(artwork, reader, texture, image, pages))
            return false;
        pn_json_leave(reader);
    }
    pn_json_leave(reader);
    return textures != NULL;
}

static void clear_page(void *page)
{
    g_array_unref(((Page *)page)->frames);
}

GArray *pn_atlas_pages_new(void)
{
    GArray *pages = g_array_new(false, false, sizeof(Page));
    g_array_set_clear_func(pages, clear_page);
    return pages;
}

bool pn_atlas_list_pages(PnArtwork *artwork, PnJsonReader *reader, JsonObject *root, GArray *pages)
{
    if (pn_atlas_member(root, "textures"))
        return list_textures(artwork, reader, pn_atlas_member(root, "textures"), pages);
    if (!pn_atlas_member(root, "frames"))
        return pn_json_fail(reader, _("this is not an atlas: it has neither “frames” nor “textures”"));
    JsonNode *json = pn_atlas_member(root, "meta");
    const char *image = "";
    pn_json_enter(reader, "meta");
    JsonObject *meta = json ? pn_json_read_object(reader, json) : NULL;
    if ((json && !meta) || !pn_atlas_read_text(reader, meta, "image", &image))
        return false;
    pn_json_leave(reader);
    return list_page(artwork, reader, root, image, pages);
}

static bool cut_page(PnArtwork *artwork, const Page *page, GArray *frames, GError **error)
{
    g_autoptr(PnImage) image = pn_artwork_load(artwork, page->path, error);
    if (!image)
        return false;
    if (image->area.width != page->area.width || image->area.height != page->area.height)
        return pn_artwork_fail(artwork, error, _("its picture “%s” changed while it was being read"), page->path);
    for (guint i = 0; i < page->frames->len; i++) {
        const PnAtlasFrame *frame = &g_array_index(page->frames, PnAtlasFrame, i);
        PnImage *cut = pn_artwork_new_image(artwork, frame->kept, error);
        if (!cut)
            return false;
        cut_upright(frame, image, cut);
        add_frame(artwork, frame, cut, frames);
    }
    return true;
}

bool pn_atlas_cut_pages(PnArtwork *artwork, const GArray *pages, GArray *frames, GError **error)
{
    for (guint i = 0; i < pages->len; i++)
        if (!cut_page(artwork, &g_array_index(pages, Page, i), frames, error))
            return false;
    return true;
}

bool pn_atlas_cut_page(PnArtwork *artwork, const char *image, GArray *frames, GArray *named, GError **error)
{
    PnJsonReader place = {.file = artwork->path, .error = error};
    Page page = {find_page(artwork, &place, image), .frames = frames};
    if (!page.path || !pn_artwork_charge_picture(artwork, page.path, &page.area, error))
        return false;
    for (guint i = 0; i < frames->len; i++) {
        const PnAtlasFrame *frame = &g_array_index(frames, PnAtlasFrame, i);
        pn_json_enter(&place, frame->name);
        if (!check_frame(artwork, &place, frame, &page))
            return false;
        pn_json_leave(&place);
    }
    return cut_page(artwork, &page, named, error);
}
