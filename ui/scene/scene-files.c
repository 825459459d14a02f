#include "ui/scene/scene-files.h"

#include <glib/gi18n.h>

#include "core/node/file.h"
#include "core/simulate/scene-simulate.h"
#include "core/workspace/scene/scene-autosave.h"
#include "ui/common/dialogs.h"

typedef enum { THEN_NOTHING, THEN_REPLACE, THEN_CLOSE } Then;

typedef struct {
    PnSceneEditor *editor;
    PnSceneAutosave *autosave;
    bool shown; ///< its owner has been on show
    // What is waiting for unsaved work to be dealt with.
    Then then;
    PnScene *scene;
    char *path;
    bool sample;
} Files;

static const char *const suffixes[] = {"pantin-scene", NULL};

static Files *files_of(GtkWidget *owner)
{
    return g_object_get_data(G_OBJECT(owner), "pn-scene-files");
}

static void stop_waiting(Files *files)
{
    files->then = THEN_NOTHING;
    g_clear_pointer(&files->scene, pn_node_unref);
    g_clear_pointer(&files->path, g_free);
    files->sample = false;
}

static void files_free(void *data)
{
    Files *files = data;
    stop_waiting(files);
    pn_scene_autosave_free(files->autosave);
    g_object_unref(files->editor);
    g_free(files);
}

static gboolean close_window(void *window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

static void carry_on(GtkWidget *owner)
{
    Files *files = files_of(owner);
    Then then = files->then;
    if (then == THEN_REPLACE || (then == THEN_CLOSE && pn_scene_editor_is_modified(files->editor)))
        pn_scene_editor_open(files->editor, files->scene, files->path, false);
    if (files->sample)
        pn_scene_editor_set_playing(files->editor, true);
    stop_waiting(files);
    if (then == THEN_CLOSE) // the question must be gone before the window that it belongs to
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, close_window, g_object_ref(gtk_widget_get_root(owner)),
                        g_object_unref);
}

static char *likely_folder(Files *files)
{
    const char *path = pn_scene_editor_path(files->editor);
    path = path ? path : pn_workspace_path(pn_scene_editor_workspace(files->editor));
    return path ? g_path_get_dirname(path) : NULL;
}

static void save_chosen(GtkWidget *owner, const char *const *paths, void *unused G_GNUC_UNUSED)
{
    if (!paths) {
        stop_waiting(files_of(owner));
        return;
    }
    g_autofree char *path = g_strconcat(paths[0], pn_is_scene_path(paths[0]) ? "" : PN_SCENE_SUFFIX, NULL);
    if (!pn_is_scene_path(paths[0]) && g_file_test(path, G_FILE_TEST_EXISTS)) {
        // The chooser did not see this name, so it has not asked about replacing it.
        g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
        pn_choose_file(owner, &(PnFileRequest){PN_CHOOSE_SAVE, _("Save Scene"), _("Scenes"), suffixes, folder, name},
                       save_chosen, NULL);
        return;
    }
    pn_scene_files_save(owner, path);
}

void pn_scene_files_save(GtkWidget *owner, const char *path)
{
    Files *files = files_of(owner);
    if (!path) {
        g_autofree char *folder = likely_folder(files), *name = g_strconcat(_("scene"), PN_SCENE_SUFFIX, NULL);
        pn_choose_file(owner, &(PnFileRequest){PN_CHOOSE_SAVE, _("Save Scene"), _("Scenes"), suffixes, folder, name},
                       save_chosen, NULL);
        return;
    }
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    g_autoptr(GError) error = NULL;
    if (pn_scene_editor_save(files->editor, absolute, &error)) {
        carry_on(owner);
        return;
    }
    stop_waiting(files);
    pn_show_error(owner, _("The Scene Could Not Be Saved"), error->message);
}

enum { CANCEL, DISCARD, SAVE };

static void answered(GtkWidget *owner, guint answer, void *unused G_GNUC_UNUSED)
{
    if (answer == SAVE)
        pn_scene_files_save(owner, pn_scene_editor_path(files_of(owner)->editor));
    else if (answer == DISCARD)
        carry_on(owner);
    else
        stop_waiting(files_of(owner));
}

static void leave_scene(GtkWidget *owner, Then then)
{
    Files *files = files_of(owner);
    files->then = then;
    if (!pn_scene_editor_is_modified(files->editor)) {
        carry_on(owner);
        return;
    }
    const PnAnswer answers[] = {
        [CANCEL] = {_("_Cancel")},
        [DISCARD] = {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
        [SAVE] = {_("_Save"), ADW_RESPONSE_SUGGESTED},
        {NULL},
    };
    pn_ask(owner, _("Save the Scene?"), _("The scene on the stage has changes that are not saved."), NULL, answers,
           answered, NULL);
}

void pn_scene_files_new(GtkWidget *owner)
{
    stop_waiting(files_of(owner));
    leave_scene(owner, THEN_REPLACE);
}

static void open_chosen(GtkWidget *owner, const char *const *paths, void *unused G_GNUC_UNUSED)
{
    if (paths)
        pn_scene_files_open(owner, paths[0], false);
}

void pn_scene_files_open(GtkWidget *owner, const char *path, bool sample)
{
    Files *files = files_of(owner);
    if (!path) {
        g_autofree char *folder = likely_folder(files);
        pn_choose_file(owner, &(PnFileRequest){PN_CHOOSE_OPEN, _("Open Scene"), _("Scenes"), suffixes, folder},
                       open_chosen, NULL);
        return;
    }
    g_autofree char *absolute = pn_path_absolute(path, NULL);
    g_autoptr(GError) error = NULL;
    stop_waiting(files);
    files->scene = pn_scene_load(absolute, &error);
    if (!files->scene) {
        pn_show_error(owner, _("The Scene Could Not Be Opened"), error->message);
        return;
    }
    files->path = sample ? NULL : g_steal_pointer(&absolute);
    files->sample = sample;
    leave_scene(owner, THEN_REPLACE);
}

static gboolean close_requested(GtkWidget *owner)
{
    if (!pn_scene_editor_is_modified(files_of(owner)->editor))
        return false;
    stop_waiting(files_of(owner));
    leave_scene(owner, THEN_CLOSE);
    return true;
}

static void mapped(GtkWidget *owner)
{
    Files *files = files_of(owner);
    if (files->shown)
        return;
    files->shown = true;
    g_signal_connect_object(gtk_widget_get_root(owner), "close-request", G_CALLBACK(close_requested), owner,
                            G_CONNECT_SWAPPED);
    bool untouched = !pn_scene_editor_path(files->editor) && !pn_scene_editor_scene(files->editor)->actors.count &&
                     !pn_scene_editor_is_modified(files->editor);
    if (untouched && pn_scene_autosave_restore(files->autosave))
        pn_workspace_notify(pn_scene_editor_workspace(files->editor), false, "%s", _("An unsaved scene was recovered"));
}

void pn_scene_files_attach(GtkWidget *owner, PnSceneEditor *editor)
{
    Files *files = g_new0(Files, 1);
    files->editor = g_object_ref(editor);
    files->autosave = pn_scene_autosave_new(editor);
    g_object_set_data_full(G_OBJECT(owner), "pn-scene-files", files, files_free);
    g_signal_connect_after(owner, "map", G_CALLBACK(mapped), NULL);
}
