#include "core/workspace/scene-rescue.h"

#include <glib/gstdio.h>

#include "core/document/file.h"

enum { DELAY_MS = 1000 };

struct PnSceneRescue {
    PnSceneEditor *editor;
    char *path;
    guint timeout;
};

/// Starts the names of this process's copies, which belong to windows that are still open.
static const char *own_prefix(void)
{
    static char *prefix;
    if (!prefix)
        prefix = g_uuid_string_random();
    return prefix;
}

static char *folder_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "pantin", "scenes", NULL);
}

static void write_copy(void *data)
{
    PnSceneRescue *rescue = data;
    rescue->timeout = 0;
    g_autofree char *folder = folder_path();
    g_autoptr(GBytes) text = pn_node_serialize(pn_scene_editor_scene(rescue->editor), NULL, PN_SCENE_FORMAT);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(folder, 0700);
    if (!pn_file_write(rescue->path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error))
        g_message("%s", error->message);
}

static void changed(PnSceneEditor *editor, PnSceneChange changes, PnSceneRescue *rescue)
{
    if (!(changes & PN_SCENE_FILE))
        return;
    if (!pn_scene_editor_is_modified(editor)) {
        g_clear_handle_id(&rescue->timeout, g_source_remove);
        g_remove(rescue->path);
    } else if (!rescue->timeout) {
        rescue->timeout = g_timeout_add_once(DELAY_MS, write_copy, rescue);
    }
}

PnSceneRescue *pn_scene_rescue_new(PnSceneEditor *editor)
{
    static guint count;
    g_autofree char *folder = folder_path();
    PnSceneRescue *rescue = g_new0(PnSceneRescue, 1);
    rescue->editor = g_object_ref(editor);
    rescue->path = g_strdup_printf("%s/%s-%u" PN_SCENE_SUFFIX, folder, own_prefix(), ++count);
    g_signal_connect(editor, "changed", G_CALLBACK(changed), rescue);
    return rescue;
}

void pn_scene_rescue_free(PnSceneRescue *rescue)
{
    if (rescue->timeout) {
        g_source_remove(rescue->timeout);
        write_copy(rescue);
    }
    g_signal_handlers_disconnect_by_data(rescue->editor, rescue);
    g_object_unref(rescue->editor);
    g_free(rescue->path);
    g_free(rescue);
}

bool pn_scene_rescue_restore(PnSceneRescue *rescue)
{
    g_autofree char *folder = folder_path();
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        if (g_str_has_prefix(name, own_prefix()) || !g_str_has_suffix(name, PN_SCENE_SUFFIX))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(PnScene) scene = pn_scene_load(path, NULL);
        if (scene && g_rename(path, rescue->path) == 0) {
            pn_scene_editor_open(rescue->editor, scene, NULL, true);
            return true;
        }
    }
    return false;
}
