// Where Godot enters the add-on.
#include "godot-pantin.h"

static const GdClass *const classes[] = {&character_class, &loader_class, &actor_class, &anchor_class, &area_class};
static GdGetFunction get_function;
static bool is_registered;
static Var loader;

static void register_classes(void)
{
    // A game with two copies of the add-on uses the first.
    is_registered = !gd.classdb_get_class_tag(gd_string(GD_STRING_NAME, actor_class.name)) && gd_find_methods();
    if (!is_registered)
        return;
    for (int i = 0; i < COUNT(classes); i++)
        gd_register(classes[i]);
    gd_keep(&loader, gd_new(loader_class.name));
    CALL(gd_singleton("ResourceLoader"), "add_resource_format_loader", loader);
}

static void initialize(void *data, int32_t level)
{
    (void)data;
    GdTemporary *mark = gd_begin();
    if (level == GD_INITIALIZATION_SCENE)
        register_classes();
    if (level == GD_INITIALIZATION_EDITOR && is_registered && gd.is_editor) {
        void (*load_help)(const char *) = (void (*)(const char *))get_function("editor_help_load_xml_from_utf8_chars");
        for (int i = 0; load_help && i < COUNT(classes); i++)
            load_help(gd_help(classes[i]));
    }
    gd_end(mark);
}

static void deinitialize(void *data, int32_t level)
{
    (void)data;
    if (level != GD_INITIALIZATION_SCENE || !is_registered)
        return;
    GdTemporary *mark = gd_begin();
    // Godot may have dropped every loader of a script or an extension already.
    if (gd_as_int(CALL(loader, "get_reference_count")) > 1)
        CALL(gd_singleton("ResourceLoader"), "remove_resource_format_loader", loader);
    gd_keep(&loader, NIL);
    for (int i = COUNT(classes) - 1; i >= 0; i--)
        gd.classdb_unregister_extension_class(gd.library, gd_string(GD_STRING_NAME, classes[i]->name));
    gd_end(mark);
}

#ifdef _WIN32
__declspec(dllexport)
#else
__attribute__((visibility("default")))
#endif
    uint8_t pantin_godot_init(GdGetFunction get, void *library, GdInitialization *initialization);

uint8_t pantin_godot_init(GdGetFunction get, void *library, GdInitialization *initialization)
{
    get_function = get;
    *initialization = (GdInitialization){GD_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return gd_connect(get, library);
}
