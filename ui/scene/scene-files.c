#include <glib/gi18n.h>

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/scene/scene-stage.h"

static const PnFileWords words = {"scene-", N_("Save Scene"), N_("Scenes"), N_("Save the Scene?")};

/// The scene that waits for unsaved work to be dealt with.
typedef struct {
    const char *path;
    bool sample;
} Next;

static void recover(PnFileBar *bar)
{
    PnEditedFile *file = pn_file_bar_file(bar);
    if (file && pn_scene_file_recover(file, pn_file_bar_autosave(bar)))
        pn_editor_notify(pn_edited_file_editor(file), false, "%s", _("An unsaved scene was recovered"));
}

static void open_next(void *bar)
{
    const Next *next = g_object_get_data(bar, "pn-next-scene");
    g_autoptr(GError) error = NULL;
    if (!pn_scene_file_open(pn_file_bar_file(bar), next->path, next->sample, &error))
        pn_show_error(bar, _("The Scene Could Not Be Opened"), error->message);
    else if (next->sample)
        pn_scene_editor_set_playing(PN_SCENE_EDITOR(pn_edited_file_editor(pn_file_bar_file(bar))), true);
    else if (next->path)
        recover(bar);
}

void pn_scene_files_open(PnFileBar *bar, const char *path, bool sample)
{
    g_object_set_data_full(G_OBJECT(bar), "pn-next-scene", g_memdup2(&(Next){pn_name(path), sample}, sizeof(Next)),
                           g_free);
    pn_file_bar_confirm(bar, open_next, bar);
}

static void chosen(GtkWidget *bar, const char *const *paths, void *unused G_GNUC_UNUSED)
{
    if (paths)
        pn_scene_files_open(PN_FILE_BAR(bar), paths[0], false);
}

void pn_scene_files_choose(PnFileBar *bar)
{
    g_autofree char *folder = pn_file_bar_folder(bar);
    PnFileRequest request = {PN_CHOOSE_OPEN, _("Open Scene"), _(words.filter), (const char *[]){"pantin-scene", NULL},
                             folder};
    pn_choose_file(GTK_WIDGET(bar), &request, chosen, NULL);
}

static PnSceneEditor *editor_of(PnFileBar *bar)
{
    return pn_file_bar_file(bar) ? PN_SCENE_EDITOR(pn_edited_file_editor(pn_file_bar_file(bar))) : NULL;
}

static bool uses(const PnScene *scene, const char *project)
{
    PN_EACH(PnSceneActor, actor, scene->actors)
        if (actor->character == project)
            return true;
    return false;
}

static void scene_changed(PnSceneEditor *editor, PnChange changes)
{
    const char *project = pn_workspace_path(pn_scene_editor_workspace(editor)),
               *path = pn_editor_path(PN_EDITOR(editor));
    if ((changes & PN_CHANGE_FILE) && project && path && uses(pn_scene_editor_scene(editor), project) &&
        pn_scene_of_project(project) != path)
        pn_scene_remember(project, path);
}

/// Once for each project, when the stage shows: its scene comes back, unless the one there is in use.
static void reopen(PnFileBar *bar)
{
    PnSceneEditor *editor = editor_of(bar);
    const char *project = editor ? pn_workspace_path(pn_scene_editor_workspace(editor)) : NULL;
    if (!project || project == g_object_get_data(G_OBJECT(bar), "pn-project"))
        return;
    bool is_earlier_projects = pn_editor_path(PN_EDITOR(editor)) &&
                               pn_editor_path(PN_EDITOR(editor)) == g_object_get_data(G_OBJECT(bar), "pn-reopened");
    g_object_set_data(G_OBJECT(bar), "pn-project", (char *)project);
    scene_changed(editor, PN_CHANGE_FILE);
    const char *path = pn_scene_of_project(project);
    bool is_empty = !pn_editor_path(PN_EDITOR(editor)) && pn_scene_editor_scene(editor)->actors.count == 0;
    if (!path || path == pn_editor_path(PN_EDITOR(editor)) || pn_editor_is_modified(PN_EDITOR(editor)) ||
        !(is_empty || is_earlier_projects))
        return;
    g_object_set_data(G_OBJECT(bar), "pn-reopened", (char *)path);
    pn_scene_files_open(bar, path, false);
}

static void stage_changed(GtkWidget *stage)
{
    PnFileBar *bar = g_object_get_data(G_OBJECT(stage), "pn-scene-bar"); // once a crash has had its turn
    if (bar)
        reopen(bar);
}

static void first_shown(GtkWidget *stage, PnFileBar *bar)
{
    g_signal_handlers_disconnect_by_func(stage, first_shown, bar);
    recover(bar);
    g_object_set_data(G_OBJECT(stage), "pn-scene-bar", bar);
    reopen(bar);
}

PnFileBar *pn_scene_files_bar_new(GtkWidget *stage, PnSceneEditor *editor)
{
    PnEditedFile *file = pn_edited_file_new(PN_EDITOR(editor), &pn_scene_file_type, NULL);
    PnFileBar *bar = pn_file_bar_new(file, pn_scene_editor_workspace(editor), &words);
    g_signal_connect_after(stage, "map", G_CALLBACK(first_shown), bar);
    g_signal_connect(editor, "changed", G_CALLBACK(scene_changed), NULL);
    pn_watch(stage, pn_scene_editor_workspace(editor), PN_CHANGE_OPENED, stage_changed);
    return bar;
}
