// Which scene a project was last tried in.
#include "core/workspace/scene/scene-editor.h"

#define GROUP "Scenes"

static char *memory_file(void)
{
    return g_build_filename(g_get_user_state_dir(), "pantin", "project-scenes", NULL);
}

static GKeyFile *read_memory(void)
{
    g_autofree char *file = memory_file();
    GKeyFile *memory = g_key_file_new();
    g_key_file_load_from_file(memory, file, G_KEY_FILE_NONE, NULL);
    return memory;
}

void pn_scene_remember(const char *project, const char *scene)
{
    g_autoptr(GKeyFile) memory = read_memory();
    // Escaped, since a path may hold any bytes.
    g_autofree char *key = g_uri_escape_string(project, "/", false), *value = g_uri_escape_string(scene, "/", false);
    g_key_file_set_string(memory, GROUP, key, value);
    // It is a convenience: not worth waiting for the disk, or an error.
    g_autofree char *file = memory_file(), *folder = g_path_get_dirname(file),
                    *text = g_key_file_to_data(memory, NULL, NULL);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(file, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

const char *pn_scene_of_project(const char *project)
{
    g_autoptr(GKeyFile) memory = read_memory();
    g_autofree char *key = g_uri_escape_string(project, "/", false),
                    *value = g_key_file_get_string(memory, GROUP, key, NULL);
    g_autofree char *scene = value ? g_uri_unescape_string(value, NULL) : g_strconcat(project, "-scene", NULL);
    return scene && g_file_test(scene, G_FILE_TEST_IS_REGULAR) ? pn_name(scene) : NULL;
}
