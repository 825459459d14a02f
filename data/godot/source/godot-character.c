// PantinCharacter, the resource of a .pchar, and the loader that makes one.
#include <stdlib.h>
#include <string.h>

#include "godot-pantin.h"

enum { FORMAT_RGBA8 = 5, FILTER_NEAREST = 1, POLL_MS = 250, POLL_FRAMES = 15 };

static bool exists(Var path)
{
    return gd_is_true(CALL_STATIC("FileAccess", "file_exists", path));
}

static Var beside(Var path, const char *name)
{
    return CALL(CALL(path, "get_base_dir"), "path_join", gd_text(name));
}

Var character_path(const Character *self, const char *name)
{
    return beside(self->file, name);
}

static PantinCharacter *read_runtime(Var path, PantinError *error)
{
    *error = (PantinError){.message = "there is no such file"};
    if (!exists(path))
        return NULL;
    size_t size;
    const uint8_t *bytes = gd_as_bytes(CALL_STATIC("FileAccess", "get_file_as_bytes", path), &size);
    return pantin_character_load(bytes, size, error);
}

// Pages

/// Pantin's export has Godot keep the PNG as it is. One that Godot has imported is only there as a texture.
static Var read_image(Var path)
{
    if (exists(path)) {
        Var image = gd_new("Image"), bytes = CALL_STATIC("FileAccess", "get_file_as_bytes", path);
        return gd_as_int(CALL(image, "load_png_from_buffer", bytes)) == 0 ? image : NIL;
    }
    Var loader = gd_singleton("ResourceLoader");
    Var texture = gd_is_true(CALL(loader, "exists", path)) ? CALL(loader, "load", path) : NIL;
    return gd_as_object(texture) ? CALL(texture, "get_image") : NIL;
}

static void recolour(Var image, const PantinPageInfo *page, bool is_premultiplied)
{
    CALL(image, "convert", gd_int(FORMAT_RGBA8));
    size_t size;
    const uint8_t *read = gd_as_bytes(CALL(image, "get_data"), &size);
    uint8_t *pixels = memcpy(gd_allocate(size), read, size);
    pantin_page_recolour(page, pixels, size / 4);
    for (size_t i = 0; is_premultiplied && i < size; i++) {
        unsigned alpha = pixels[i | 3];
        if (i % 4 != 3 && alpha > 0)
            pixels[i] = pixels[i] >= alpha ? 255 : (pixels[i] * 255 + alpha / 2) / alpha;
    }
    CALL(image, "set_data", CALL(image, "get_width"), CALL(image, "get_height"), CALL(image, "has_mipmaps"),
         gd_int(FORMAT_RGBA8), gd_bytes(pixels, size));
}

uint64_t character_page(Character *self, int index, const Actor *user)
{
    Page *page = &self->pages[index];
    if (page->is_read)
        return page->rid;
    page->is_read = true;
    const PantinPageInfo *info = pantin_character_page(self->runtime, index);
    Var path = character_path(self, info->file), image = read_image(path);
    if (!gd_as_object(image)) {
        gd_error(gd_format("%s: this page of the character is missing or damaged; export it again.", gd_as_text(path)));
        return 0;
    }
    bool is_premultiplied = pantin_character_info(self->runtime)->premultiplied;
    if (info->colour_count > 0 || is_premultiplied)
        recolour(image, info, is_premultiplied);
    // Smoothing would blend the black of clear pixels into the edges.
    if (gd_as_int(CALL(gd_self(user), "get_texture_filter")) != FILTER_NEAREST)
        CALL(image, "fix_alpha_edges");
    gd_keep(&page->texture, CALL_STATIC("ImageTexture", "create_from_image", image));
    gd_to(GD_RID, CALL(page->texture, "get_rid"), &page->rid);
    return page->rid;
}

// Reading, and reading again

static void free_runtime(PantinCharacter *runtime, Page *pages)
{
    for (int i = 0; runtime && i < pantin_character_info(runtime)->page_count; i++)
        gd_keep(&pages[i].texture, NIL);
    free(pages);
    pantin_character_free(runtime);
}

/// An export ends by writing its record, which has a checksum of each page too. A file's time is only good to a second.
static Var read_stamp(const Character *self)
{
    Var record = character_path(self, ".pantin-exports");
    int64_t time = exists(self->file) ? gd_as_int(CALL_STATIC("FileAccess", "get_modified_time", self->file)) : 0;
    const char *sum = exists(record) ? gd_as_text(CALL_STATIC("FileAccess", "get_md5", record)) : "";
    return gd_text(gd_format("%.0f %s", (double)time, sum));
}

static bool can_be_watched(void)
{
    return gd_is_true(CALL(gd_singleton("OS"), "has_feature", gd_text("editor")));
}

GD_METHOD(Character, reload)
{
    if (can_be_watched())
        gd_keep(&self->stamp, read_stamp(self));
    PantinError error;
    PantinCharacter *runtime = read_runtime(self->file, &error), *old = self->runtime;
    if (!runtime) {
        gd_error(gd_format("%s: %s", gd_as_text(self->file), error.message));
        return gd_bool(false);
    }
    Page *old_pages = self->pages;
    self->runtime = runtime;
    self->pages = gd_calloc(pantin_character_info(runtime)->page_count, sizeof(Page));
    for (Actor *actor = self->actors; actor; actor = actor->next)
        actor_rebind(actor);
    free_runtime(old, old_pages);
    if (self->actors)
        CALL(gd_self(self), "emit_changed");
    return gd_bool(true);
}

GD_METHOD(Character, reload_if_changed)
{
    int64_t now = gd_as_int(CALL(gd_singleton("Time"), "get_ticks_msec"));
    if (now - self->polled_at < POLL_MS && ++self->polls_skipped < POLL_FRAMES)
        return NIL;
    self->polled_at = now;
    self->polls_skipped = 0;
    if (*gd_as_text(self->file) && strcmp(gd_as_text(read_stamp(self)), gd_as_text(self->stamp)) != 0)
        reload(self, NULL);
    return NIL;
}

void character_watch(Character *self, Var tree)
{
    Var signal = gd_text("process_frame"), poll = gd_callable(gd_self(self), "reload_if_changed");
    if (!gd_is_true(CALL(tree, "is_connected", signal, poll)) && can_be_watched())
        CALL(tree, "connect", signal, poll);
}

GD_METHOD(Character, set_file)
{
    gd_keep(&self->file, args[0]);
    return *gd_as_text(self->file) ? reload(self, NULL) : NIL;
}

static void destroy(void *instance)
{
    Character *self = instance;
    free_runtime(self->runtime, self->pages);
    gd_keep(&self->file, NIL);
    gd_keep(&self->stamp, NIL);
    gd_keep(&self->flash_shader, NIL);
}

// Looking inside

int32_t character_found(const PantinCharacter *runtime, int32_t index, const char *kind, Var name)
{
    if (index == PANTIN_NONE && runtime)
        gd_error(gd_format("The character \"%s\" has no %s \"%s\".", pantin_character_info(runtime)->name, kind,
                           gd_as_text(name)));
    return index;
}

const char *character_list(const Character *self, const char *method)
{
    return self && self->runtime ? gd_as_text(CALL(gd_text(","), "join", CALL(gd_self(self), method))) : NULL;
}

Var keys_dictionary(const PantinKeys *keys)
{
    Var dictionary = EMPTY(GD_DICTIONARY);
    for (int i = 0; i < keys->count; i++) {
        const PantinKey *key = &keys->at[i];
        Var text = gd_text(key->text);
        gd_set(dictionary, key->name, key->kind == PANTIN_KEY_TEXT ? text : CALL_STATIC("JSON", "parse_string", text));
    }
    return dictionary;
}

/// Returns the names of what `item`, an expression of `i`, gives until it is NULL.
#define RETURN_NAMES(item)                                                                                             \
    Var names = EMPTY(GD_PACKED_STRING_ARRAY);                                                                         \
    for (int i = 0; self->runtime && (item); i++)                                                                      \
        CALL(names, "append", gd_text((item)->name));                                                                  \
    return names

GD_METHOD(Character, get_actions)
{
    RETURN_NAMES(pantin_character_action(self->runtime, i));
}

GD_METHOD(Character, get_activities)
{
    RETURN_NAMES(pantin_character_activity(self->runtime, i));
}

GD_METHOD(Character, get_outfits)
{
    RETURN_NAMES(pantin_character_outfit(self->runtime, i));
}

GD_METHOD(Character, get_layers)
{
    RETURN_NAMES(pantin_character_layer(self->runtime, i));
}

GD_METHOD(Character, get_variables)
{
    RETURN_NAMES(pantin_character_variable(self->runtime, i));
}

GD_METHOD(Character, get_commands)
{
    RETURN_NAMES(pantin_character_command(self->runtime, i));
}

GD_METHOD(Character, get_parts)
{
    int32_t layer = self->runtime ? FIND(self->runtime, layer, args[0]) : PANTIN_NONE;
    RETURN_NAMES(pantin_character_part(self->runtime, layer, i));
}

GD_METHOD(Character, get_palettes)
{
    int32_t layer = self->runtime ? FIND(self->runtime, layer, args[0]) : PANTIN_NONE;
    int32_t part = layer == PANTIN_NONE ? layer : pantin_find_part(self->runtime, layer, gd_as_text(args[1]));
    Var names = EMPTY(GD_PACKED_STRING_ARRAY);
    const PantinPaletteInfo *palette;
    for (int i = 0; part != PANTIN_NONE && (palette = pantin_character_palette(self->runtime, layer, part, i)); i++)
        if (palette->pictures != PANTIN_NONE)
            CALL(names, "append", gd_text(palette->name));
    return names;
}

GD_METHOD(Character, get_inputs)
{
    Var names = EMPTY(GD_PACKED_STRING_ARRAY);
    for (int i = 0; self->runtime && pantin_character_input(self->runtime, i); i++)
        CALL(names, "append", gd_text(pantin_character_input(self->runtime, i)));
    return names;
}

GD_METHOD(Character, get_anchors)
{
    Var seen = EMPTY(GD_DICTIONARY);
    for (int i = 0; self->runtime && pantin_character_anchor(self->runtime, i); i++)
        gd_set(seen, pantin_character_anchor(self->runtime, i)->name, NIL);
    return gd_construct(GD_PACKED_STRING_ARRAY, (Var[]){CALL(seen, "keys")}, 1);
}

GD_METHOD(Character, get_facings)
{
    Var angles = EMPTY(GD_PACKED_FLOAT64_ARRAY);
    for (int i = 0; self->runtime && pantin_character_facing(self->runtime, i); i++)
        CALL(angles, "append", gd_real(pantin_character_facing(self->runtime, i)->angle));
    return angles;
}

GD_METHOD(Character, get_action_info)
{
    const PantinActionInfo *action =
        self->runtime ? pantin_character_action(self->runtime, FIND(self->runtime, action, args[0])) : NULL;
    if (!action)
        return NIL;
    const PantinActionInfo *next = pantin_character_action(self->runtime, action->next);
    Var info = EMPTY(GD_DICTIONARY);
    gd_set(info, "frame_count", gd_int(action->frame_count));
    gd_set(info, "duration", gd_real((double)action->duration / PANTIN_TICKS_PER_SECOND));
    gd_set(info, "loop", gd_bool(action->loop));
    gd_set(info, "next", gd_text(next ? next->name : ""));
    return info;
}

GD_METHOD(Character, get_body_size)
{
    const PantinBodyInfo *body = self->runtime ? pantin_character_body(self->runtime) : NULL;
    return body ? gd_vector2((Point){body->width, body->height}) : NIL;
}

GD_METHOD(Character, get_save_problem)
{
    size_t size;
    const uint8_t *bytes = gd_as_bytes(args[0], &size);
    PantinError error = {.message = "there is no character"};
    return self->runtime && pantin_check_save(self->runtime, bytes, size, &error) == 0 ? NIL : gd_text(error.message);
}

GD_METHOD(Character, is_loaded)
{
    return gd_bool(self->runtime != NULL);
}

static const GdMethod methods[] = {
    {"is_loaded() -> bool", FUNCTION(is_loaded), "False if the file is missing or damaged. Godot's log says which."},
    {"reload() -> bool", FUNCTION(reload),
     "Reads the file again. Its actors carry on where they were, and keep the old character if this fails."},
    {"reload_if_changed()", FUNCTION(reload_if_changed),
     "Reloads after a new export, looking a few times a second. It is called for you on every frame, except in an "
     "exported game."},
    {"get_actions() -> PackedStringArray", FUNCTION(get_actions), "The names of its actions."},
    {"get_action_info(action: String) -> Dictionary", FUNCTION(get_action_info),
     "An action's frame_count, duration in seconds, loop and next."},
    {"get_activities() -> PackedStringArray", FUNCTION(get_activities), "The names of its activities."},
    {"get_inputs() -> PackedStringArray", FUNCTION(get_inputs), "Every name that a request could match."},
    {"get_commands() -> PackedStringArray", FUNCTION(get_commands), "The requests that sequences of input make."},
    {"get_variables() -> PackedStringArray", FUNCTION(get_variables), "The names of its variables."},
    {"get_outfits() -> PackedStringArray", FUNCTION(get_outfits), "The names of its outfits."},
    {"get_layers() -> PackedStringArray", FUNCTION(get_layers), "The names of its layers."},
    {"get_parts(layer: String) -> PackedStringArray", FUNCTION(get_parts), "What a layer can wear."},
    {"get_palettes(layer: String, part: String) -> PackedStringArray", FUNCTION(get_palettes),
     "Those of a part's palettes that were exported."},
    {"get_anchors() -> PackedStringArray", FUNCTION(get_anchors), "The names of the anchors of all its poses."},
    {"get_facings() -> PackedFloat64Array", FUNCTION(get_facings),
     "The angle of each facing, in degrees: 0 is right and 90 is down."},
    {"get_body_size() -> Vector2", FUNCTION(get_body_size), "The width and height of its body; zero with none."},
    {"get_save_problem(saved: PackedByteArray) -> String", FUNCTION(get_save_problem),
     "What [method PantinActor.restore] would lose or refuse; empty if everything matches."},
    {0},
};

static const GdProperty properties[] = {
    {"file: String", "The path of the .pchar. Setting it reads the file.", offsetof(Character, file),
     .set = FUNCTION(set_file)},
    {0},
};

const GdClass character_class = {
    "PantinCharacter",
    "Resource",
    "A character exported from Pantin.",
    "Loading a .pchar file gives one. Any number of [PantinActor] nodes can share it.",
    sizeof(Character),
    .methods = {methods},
    .properties = properties,
    .destroy = destroy,
};

// The loader

static bool is_pchar(Var path)
{
    return strcmp(gd_as_text(CALL(CALL(path, "get_extension"), "to_lower")), "pchar") == 0;
}

GD_METHOD(void, get_extensions)
{
    return CALL(gd_text("pchar"), "split", gd_text(","));
}

GD_METHOD(void, handles_type)
{
    return CALL(gd_singleton("ClassDB"), "is_parent_class", gd_text(character_class.name), args[0]);
}

GD_METHOD(void, get_resource_type)
{
    return gd_text(is_pchar(args[0]) ? character_class.name : "");
}

/// So that a game that exports only chosen scenes takes the pages, the sounds and the add-on with it.
GD_METHOD(void, get_dependencies)
{
    PantinError error;
    PantinCharacter *runtime = read_runtime(args[0], &error);
    Var paths = EMPTY(GD_DICTIONARY);
    for (int i = 0; runtime && pantin_character_page(runtime, i); i++)
        gd_set(paths, gd_as_text(beside(args[0], pantin_character_page(runtime, i)->file)), NIL);
    for (int i = 0; runtime && pantin_character_event(runtime, i); i++) {
        const char *sound = pantin_character_event(runtime, i)->sound;
        if (sound && exists(beside(args[0], sound)))
            gd_set(paths, gd_as_text(beside(args[0], sound)), NIL);
    }
    pantin_character_free(runtime);
    Var extensions = CALL(gd_singleton("GDExtensionManager"), "get_loaded_extensions");
    for (int64_t i = gd_as_int(CALL(extensions, "size")) - 1; i >= 0; i--) {
        Var path = CALL(extensions, "get", gd_int(i));
        if (gd_is_true(CALL(path, "ends_with", gd_text("/pantin.gdextension"))))
            gd_set(paths, gd_as_text(path), NIL);
    }
    return gd_construct(GD_PACKED_STRING_ARRAY, (Var[]){CALL(paths, "keys")}, 1);
}

/// A damaged file gives an empty character, so that the scenes that use it still open.
GD_METHOD(void, load)
{
    Var character = gd_new(character_class.name);
    set_file(gd_instance(character, &character_class), args);
    return character;
}

static const GdMethod loader_methods[] = {
    {"_get_recognized_extensions() -> PackedStringArray", get_extensions},
    {"_handles_type(type: StringName) -> bool", handles_type},
    {"_get_resource_type(path: String) -> String", get_resource_type},
    {"_get_dependencies(path: String, add_types: bool) -> PackedStringArray", get_dependencies},
    {"_load(path: String) -> Variant", load},
    {0},
};

const GdClass loader_class = {
    "PantinLoader",     "ResourceFormatLoader",      "Lets Godot load .pchar files.", "The add-on installs one itself.",
    sizeof(GdInstance), .methods = {loader_methods},
};
