#include "core/workspace/scene/scene-autosave.h"

#include <glib/gstdio.h>

#include "core/document/document-file.h"
#include "core/task/task.h"

enum { DELAY_MS = 1000 };

struct PnSceneAutosave {
    PnSceneEditor *editor;
    char *path;
    bool has_draft;
    guint timeout;
};

/// Starts the names of this process's drafts, which belong to windows that are still open.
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

typedef struct {
    const char *path;
    const PnScene *scene; ///< NULL deletes the draft
} Job;

static void job_free(void *data)
{
    Job *job = data;
    pn_node_unref(job->scene);
}

static void work(void *data, PnTask *task G_GNUC_UNUSED)
{
    const Job *job = data;
    g_autoptr(GError) error = NULL;
    if (job->scene) {
        g_autofree char *folder = g_path_get_dirname(job->path);
        g_autoptr(GBytes) text = pn_node_serialize(job->scene, NULL, PN_SCENE_FORMAT);
        g_mkdir_with_parents(folder, 0700);
        if (!pn_file_write(job->path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error))
            g_message("%s", error->message);
    } else {
        g_remove(job->path);
    }
}

static void queue(PnSceneAutosave *autosave, const PnScene *scene)
{
    static const PnTaskKind writing = {sizeof(Job), work, job_free, .order = PN_TASK_SAVES};
    Job job = {pn_name(autosave->path), scene ? pn_node_ref(scene) : NULL};
    autosave->has_draft = scene != NULL;
    pn_task_start(&writing, NULL, &job);
}

static void write_draft(void *data)
{
    PnSceneAutosave *autosave = data;
    autosave->timeout = 0;
    queue(autosave, pn_scene_editor_scene(autosave->editor));
}

static void changed(PnSceneEditor *editor, PnSceneChange changes, PnSceneAutosave *autosave)
{
    if (!(changes & PN_SCENE_FILE))
        return;
    if (!pn_scene_editor_is_modified(editor)) {
        g_clear_handle_id(&autosave->timeout, g_source_remove);
        if (autosave->has_draft)
            queue(autosave, NULL);
    } else if (!autosave->timeout) {
        autosave->timeout = g_timeout_add_once(DELAY_MS, write_draft, autosave);
    }
}

PnSceneAutosave *pn_scene_autosave_new(PnSceneEditor *editor)
{
    static guint count;
    g_autofree char *folder = folder_path();
    PnSceneAutosave *autosave = g_new0(PnSceneAutosave, 1);
    autosave->editor = g_object_ref(editor);
    autosave->path = g_strdup_printf("%s/%s-%u" PN_SCENE_SUFFIX, folder, own_prefix(), ++count);
    g_signal_connect(editor, "changed", G_CALLBACK(changed), autosave);
    return autosave;
}

void pn_scene_autosave_free(PnSceneAutosave *autosave)
{
    if (autosave->timeout) {
        g_source_remove(autosave->timeout);
        write_draft(autosave);
    }
    g_signal_handlers_disconnect_by_data(autosave->editor, autosave);
    g_object_unref(autosave->editor);
    g_free(autosave->path);
    g_free(autosave);
}

bool pn_scene_autosave_restore(PnSceneAutosave *autosave)
{
    g_autofree char *folder = folder_path();
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    for (const char *name; names && (name = g_dir_read_name(names));) {
        if (g_str_has_prefix(name, own_prefix()) || !g_str_has_suffix(name, PN_SCENE_SUFFIX))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(PnScene) scene = pn_scene_load(path, NULL);
        if (scene && g_rename(path, autosave->path) == 0) {
            autosave->has_draft = true;
            pn_scene_editor_open(autosave->editor, scene, NULL, true);
            return true;
        }
    }
    return false;
}
