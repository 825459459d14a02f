// JSON atlases from Aseprite and TexturePacker: their tags, animations, slices and further pages.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/formats/atlas-frames.h"
#include "core/art/formats/atlas-sprites.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/art/sprite.h"

typedef struct {
    PnArtwork *artwork;
    PnJsonReader json;
    GPtrArray *files, *roots; ///< the file itself, then those of its further pages
    GPtrArray *texts;         ///< of GBytes, one for each file
    GArray *named;            ///< of PnNamedFrame
    GArray *frames;           ///< the same, as PnClipFrame
    GArray *tags;             ///< of PnTag
    GPtrArray *layers;        ///< their names, from the back
    GHashTable *by_name;      ///< to an index plus one
} Atlas;

typedef bool ItemFunc(Atlas *atlas, JsonNode *json, void *data);

/// Calls `read` for each item of a list that may be absent.
static bool each_item(Atlas *atlas, JsonObject *parent, const char *key, ItemFunc *read, void *data)
{
    if (!pn_atlas_member(parent, key))
        return true;
    pn_json_enter(&atlas->json, key);
    JsonArray *items = pn_json_read_array(&atlas->json, pn_atlas_member(parent, key), PN_MAX_LIST);
    for (guint i = 0; items && i < json_array_get_length(items); i++) {
        pn_json_enter_index(&atlas->json, i);
        if (!read(atlas, json_array_get_element(items, i), data))
            return false;
        pn_json_leave(&atlas->json);
    }
    pn_json_leave(&atlas->json);
    return items != NULL;
}

static JsonObject *object_member(JsonObject *parent, const char *key)
{
    JsonNode *member = pn_atlas_member(parent, key);
    return member && JSON_NODE_HOLDS_OBJECT(member) ? json_node_get_object(member) : NULL;
}

static bool each_meta_item(Atlas *atlas, JsonObject *root, const char *key, ItemFunc *read)
{
    pn_json_enter(&atlas->json, "meta");
    bool done = each_item(atlas, object_member(root, "meta"), key, read, NULL);
    pn_json_leave(&atlas->json);
    return done;
}

/// Aseprite writes some of its numbers inside strings.
static bool read_count(Atlas *atlas, JsonObject *object, const char *key, int *count)
{
    JsonNode *json = pn_atlas_member(object, key);
    gint64 number;
    if (json && json_node_get_value_type(json) == G_TYPE_STRING &&
        g_ascii_string_to_signed(json_node_get_string(json), 10, 0, G_MAXUINT16, &number, NULL)) {
        *count = (int)number;
        return true;
    }
    pn_json_enter(&atlas->json, key);
    bool done = pn_json_read_integer(&atlas->json, json, 0, G_MAXUINT16, count);
    pn_json_leave(&atlas->json);
    return done;
}

static bool read_tag(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    PnTag tag = {.name = ""};
    const char *direction = directions[0];
    if (!object || !pn_atlas_read_text(&atlas->json, object, "name", &tag.name) ||
        !pn_atlas_read_text(&atlas->json, object, "direction", &direction) ||
        !pn_atlas_read_text(&atlas->json, object, "data", &tag.text) || !read_count(atlas, object, "from", &tag.from) ||
        !read_count(atlas, object, "to", &tag.to) ||
        (pn_atlas_member(object, "repeat") && !read_count(atlas, object, "repeat", &tag.repeat)))
        return false;
    while (g_ascii_strcasecmp(direction, directions[tag.direction]) != 0)
        if (++tag.direction == G_N_ELEMENTS(directions))
            return pn_json_fail(&atlas->json,
                                _("the direction is “%s”, but must be forward, reverse, pingpong or pingpong_reverse"),
                                direction);
    tag.name = pn_clean_name(tag.name, "tag");
    g_array_append_val(atlas->tags, tag);
    return true;
}

static bool read_slice_key(Atlas *atlas, JsonNode *json, void *keys)
{
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    PnSliceKey key = {.has_pivot = pn_atlas_member(object, "pivot") != NULL};
    int frame, bounds[4];
    if (!object || !read_count(atlas, object, "frame", &frame) ||
        !pn_atlas_read_numbers(&atlas->json, object, "bounds", "xywh", bounds) ||
        (key.has_pivot && !pn_atlas_read_numbers(&atlas->json, object, "pivot", "xy", key.pivot)))
        return false;
    key.frame = frame;
    key.area = (PnRect){bounds[0], bounds[1], bounds[2], bounds[3]};
    g_array_append_val(keys, key);
    return true;
}

static bool read_slice(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    g_autoptr(GArray) keys = g_array_new(false, false, sizeof(PnSliceKey));
    const char *name = "";
    return object && pn_atlas_read_text(&atlas->json, object, "name", &name) &&
           each_item(atlas, object, "keys", read_slice_key, keys) &&
           pn_artwork_add_slice(atlas->artwork, pn_clean_name(name, "slice"), keys, atlas->json.error);
}

static bool read_cel(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    const char *text = NULL;
    int frame;
    if (!object || !read_count(atlas, object, "frame", &frame) ||
        !pn_atlas_read_text(&atlas->json, object, "data", &text))
        return false;
    if ((guint)frame < atlas->artwork->drawings->len)
        pn_marks_add_events(((PnDrawing *)atlas->artwork->drawings->pdata[frame])->marks, text);
    return true;
}

static bool read_layer_name(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    const char *name = "";
    if (!object || !pn_atlas_read_text(&atlas->json, object, "name", &name))
        return false;
    g_ptr_array_add(atlas->layers, (void *)pn_name(name));
    return true;
}

static bool read_layer(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    JsonObject *object = pn_json_read_object(&atlas->json, json);
    return object && each_item(atlas, object, "cels", read_cel, NULL);
}

static bool read_animation_frame(Atlas *atlas, JsonNode *json, void *frames)
{
    const char *name;
    if (!pn_json_read_text(&atlas->json, json, &name))
        return false;
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(atlas->by_name, name));
    if (!found)
        return pn_json_fail(&atlas->json, _("there is no frame called “%s”"), name);
    g_array_append_val(frames, g_array_index(atlas->frames, PnClipFrame, found - 1));
    return true;
}

/// @param seen the names of the animations so far, since each page may list them all
static bool read_animations(Atlas *atlas, JsonObject *root, GHashTable *seen)
{
    JsonObject *animations = object_member(root, "animations");
    g_autoptr(GList) names = animations ? json_object_get_members(animations) : NULL;
    pn_json_enter(&atlas->json, "animations");
    for (const GList *name = names; name; name = name->next) {
        g_autoptr(GArray) frames = g_array_new(false, false, sizeof(PnClipFrame));
        if (!each_item(atlas, animations, name->data, read_animation_frame, frames))
            return false;
        PnTag tag = {pn_clean_name(name->data, "animation"), .to = (int)frames->len - 1};
        tag.repeat = pn_name_loops(tag.name) ? 0 : 1;
        if (frames->len && g_hash_table_add(seen, (void *)pn_name(name->data)) &&
            !pn_artwork_add_tag(atlas->artwork, &tag, NAN, frames, atlas->json.error))
            return false;
    }
    pn_json_leave(&atlas->json);
    return true;
}

static bool note_related_file(Atlas *atlas, JsonNode *json, void *data G_GNUC_UNUSED)
{
    const char *name;
    if (!pn_json_read_text(&atlas->json, json, &name))
        return false;
    g_autofree char *folder = g_path_get_dirname(atlas->json.file);
    const char *path = pn_artwork_find(atlas->artwork, folder, name);
    if (!path)
        return pn_json_fail(&atlas->json, _("its further page “%s” is missing"), name);
    if (g_ptr_array_find(atlas->files, path, NULL))
        return true;
    if (atlas->files->len == PN_MAX_PAGES)
        return pn_json_fail(&atlas->json, _("there are more than the limit of %d pages"), PN_MAX_PAGES);
    GBytes *text = pn_artwork_read_file(atlas->artwork, path, true, atlas->json.error);
    if (!text)
        return false;
    g_ptr_array_add(atlas->files, (void *)path);
    g_ptr_array_add(atlas->texts, text);
    return true;
}

static bool read_files(Atlas *atlas)
{
    g_autoptr(GArray) pages = pn_atlas_pages_new();
    GError **error = atlas->json.error;
    for (guint i = 0; i < atlas->files->len; i++) {
        atlas->json.file = atlas->files->pdata[i];
        JsonNode *json = pn_json_parse(atlas->texts->pdata[i], atlas->json.file, error);
        if (!json)
            return false;
        g_ptr_array_add(atlas->roots, json);
        JsonObject *root = pn_json_read_object(&atlas->json, json);
        if (!root || !pn_atlas_list_pages(atlas->artwork, &atlas->json, root, pages) ||
            !each_meta_item(atlas, root, "related_multi_packs", note_related_file))
            return false;
    }
    if (!pn_atlas_cut_pages(atlas->artwork, pages, atlas->named, error))
        return false;
    for (guint i = 0; i < atlas->named->len; i++) {
        const PnNamedFrame *named = &g_array_index(atlas->named, PnNamedFrame, i);
        g_array_append_val(atlas->frames, named->frame);
        if (!g_hash_table_contains(atlas->by_name, named->name))
            g_hash_table_insert(atlas->by_name, (void *)named->name, GUINT_TO_POINTER(i + 1));
    }
    atlas->json.file = atlas->files->pdata[0];
    return true;
}

/// Of PnNamedFrame: the frames that no clip shows.
static GArray *unused_frames(const Atlas *atlas)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < atlas->artwork->clips->len; i++) {
        const GArray *frames = ((const PnClip *)atlas->artwork->clips->pdata[i])->frames;
        for (guint j = 0; j < frames->len; j++)
            g_hash_table_add(shown, (void *)g_array_index(frames, PnClipFrame, j).drawing);
    }
    GArray *unused = g_array_new(false, false, sizeof(PnNamedFrame));
    for (guint i = 0; i < atlas->named->len; i++)
        if (!g_hash_table_contains(shown, g_array_index(atlas->named, PnNamedFrame, i).frame.drawing))
            g_array_append_val(unused, g_array_index(atlas->named, PnNamedFrame, i));
    return unused;
}

static bool read_clips(Atlas *atlas, const PnSource *source)
{
    if (!pn_artwork_add_tags(atlas->artwork, atlas->tags, source, atlas->frames, atlas->json.error))
        return false;
    bool tagged = atlas->artwork->clips->len > 0;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < atlas->roots->len && !tagged; i++) {
        atlas->json.file = atlas->files->pdata[i];
        if (!read_animations(atlas, json_node_get_object(atlas->roots->pdata[i]), seen))
            return false;
    }
    g_autoptr(GArray) unused = unused_frames(atlas);
    if (source->by_names && !tagged)
        pn_artwork_add_named_frames(atlas->artwork, unused);
    else if (atlas->artwork->clips->len && unused->len)
        pn_notes_add(atlas->artwork->notes,
                     ngettext("%u frame is in no animation, and was left out.",
                              "%u frames are in no animation, and were left out.", unused->len),
                     unused->len);
    return true;
}

bool pn_read_atlas(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    g_autoptr(GPtrArray) roots = g_ptr_array_new_with_free_func((GDestroyNotify)json_node_unref);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GArray) named = g_array_new(false, false, sizeof(PnNamedFrame));
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(PnClipFrame));
    g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) tags = g_array_new(false, false, sizeof(PnTag));
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    Atlas atlas = {artwork, {.error = error}, files, roots, texts, named, frames, tags, layers, by_name};
    g_ptr_array_add(files, (void *)artwork->path);
    g_ptr_array_add(texts, g_bytes_ref(bytes));
    pn_artwork_add_layer(artwork, pn_file_stem(artwork->path));
    if (!read_files(&atlas))
        return false;
    JsonObject *root = json_node_get_object(roots->pdata[0]);
    if (!source->all_frames && !each_meta_item(&atlas, root, "frameTags", read_tag))
        return false;
    if (source->reading >= PN_READING_2 && !pn_atlas_member(root, "animations") &&
        (!each_meta_item(&atlas, root, "layers", read_layer_name) ||
         !pn_atlas_restore_sprites(artwork, named, layers, tags, frames, error)))
        return false;
    if (!each_meta_item(&atlas, root, "slices", read_slice) || !each_meta_item(&atlas, root, "layers", read_layer) ||
        (!source->all_frames && !read_clips(&atlas, source)))
        return false;
    return artwork->clips->len > 0 || pn_artwork_add_all_frames(artwork, frames, error);
}
