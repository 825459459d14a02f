// Opening projects: new, open, recent, samples, recoveries, import and drops.
#include <glib/gi18n.h>

#include "core/node/file.h"
#include "core/workspace/outline.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/import/import-dialog.h"
#include "ui/window/window-private.h"

static bool holds_work(PnWindow *self)
{
    return pn_workspace_path(self->workspace) || pn_workspace_is_modified(self->workspace) ||
           pn_edited_file_is_saving(self->file);
}

static PnWindow *window_showing(PnWindow *self, const char *path)
{
    GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));
    for (; path && windows; windows = windows->next) {
        if (PN_IS_WINDOW(windows->data) && g_strcmp0(pn_workspace_path(PN_WINDOW(windows->data)->workspace), path) == 0)
            return windows->data;
    }
    return NULL;
}

// A window that holds work is never reused, so there is no question about unsaved changes.
static PnWindow *window_for(PnWindow *self, const PnProject *project)
{
    PnWindow *same = window_showing(self, project->path);
    if (same && !pn_workspace_is_modified(same->workspace))
        return same;
    return holds_work(self) ? pn_window_new() : self;
}

static PnWindow *show_project(PnWindow *self, const PnProject *project)
{
    PnWindow *window = window_for(self, project);
    pn_workspace_open_compiled(window->workspace, project->character, project->path, project->modified);
    pn_edited_file_opened(window->file, project->checksum);
    if (project->path)
        pn_recent_add(project->path);
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    pn_window_present(window);
    return window;
}

void pn_window_show_character(PnWindow *self, const PnCharacter *character, bool modified, const char *view)
{
    g_autoptr(PnProject) project = pn_project_new(character, modified);
    g_action_group_activate_action(G_ACTION_GROUP(show_project(self, project)), "view", g_variant_new_string(view));
}

// Reading

typedef struct {
    char *path;
    bool as_copy;
    PnRecovery *recovery;
    PnProject *project;
} Opening;

static void read_project(void *data, PnTask *task)
{
    Opening *opening = data;
    opening->project = pn_project_load(opening->path, task->cancellable, &task->error);
}

static void clear_opening(void *data)
{
    Opening *opening = data;
    g_free(opening->path);
    g_clear_pointer(&opening->recovery, pn_recovery_unref);
    g_clear_pointer(&opening->project, pn_project_free);
}

static void show_loaded(PnWindow *self, const Opening *opening)
{
    PnProject *project = opening->project;
    if (opening->as_copy)
        project->path = project->checksum = NULL;
    if (opening->recovery)
        *project = (PnProject){project->character, opening->recovery->path, opening->recovery->checksum, true};
    PnWindow *window = show_project(self, project);
    if (opening->recovery)
        pn_autosave_adopt(pn_file_bar_autosave(window->file_bar), opening->recovery);
    if (opening->recovery || window->offered)
        pn_window_offer_recovery(window);
}

static void loaded(void *window, void *data, const GError *error)
{
    PnWindow *self = window;
    const Opening *opening = data;
    if (self->toast && g_strcmp0(adw_toast_get_action_name(self->toast), "win.stop-opening") == 0)
        adw_toast_dismiss(self->toast);
    if (!error) {
        show_loaded(self, opening);
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_autofree char *name = g_filename_display_basename(opening->path);
        g_autofree char *heading = g_strdup_printf(_("Could Not Open “%s”"), name);
        pn_show_error(GTK_WIDGET(self), heading, error->message);
    }
    pn_window_update(self);
}

const PnTaskKind pn_window_opening = {sizeof(Opening), read_project, clear_opening, loaded};

static void load(PnWindow *self, const char *path, bool as_copy, PnRecovery *recovery)
{
    pn_task_start(&pn_window_opening, self,
                  &(Opening){g_strdup(path), as_copy, recovery ? pn_recovery_ref(recovery) : NULL});
    if (self->has_project)
        pn_window_toast(self, _("Opening…"), _("Stop"), "win.stop-opening");
    pn_window_update(self);
}

void pn_window_restore(PnWindow *self, PnRecovery *recovery)
{
    load(self, recovery->file, false, recovery);
}

PN_WINDOW_ACTION(stop_opening)
{
    pn_task_cancel(&pn_window_opening, window);
}

// Sorting files by kind

static void imported(PnWindow *self, const PnCharacter *character)
{
    if (!pn_window_is_gone(self))
        pn_window_show_character(self, character, true, "pose");
}

void pn_window_import(PnWindow *self, const char *const *paths)
{
    PnImportDialog *dialog = pn_import_dialog_present(GTK_WINDOW(self), self->workspace, paths, self->has_project);
    g_signal_connect_object(dialog, "created", G_CALLBACK(imported), self, G_CONNECT_SWAPPED);
}

static void open_project(PnWindow *self, const char *path)
{
    PnWindow *same = window_showing(self, path);
    if (same)
        pn_window_present(same);
    else
        load(self, path, false, NULL);
}

static void open_scene(PnWindow *self, const char *path)
{
    pn_window_finish_building(self);
    pn_stage_view_open_scene(self->stage, path);
    self->has_project = true;
    adw_view_stack_set_visible_child_name(self->views, "stage");
    pn_window_update(self);
}

static void open_paths(GtkWidget *window, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnWindow *self = PN_WINDOW(window);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; paths && *paths; paths++) {
        g_autofree char *path = pn_path_absolute(*paths, NULL);
        switch (pn_file_kind(path)) {
        case PN_FILE_PROJECT:
            open_project(self, path);
            break;
        case PN_FILE_SCENE:
            open_scene(self, path);
            break;
        case PN_FILE_EXPORT:
            pn_show_error(window, _("An Export Cannot Be Edited"),
                          _("A .pchar file is made for games. Open the .pantin project that it was exported from."));
            break;
        case PN_FILE_ART:
            g_strv_builder_add(builder, path);
            break;
        }
    }
    g_auto(GStrv) art = g_strv_builder_end(builder);
    if (art[0] && !art[1] && g_file_test(art[0], G_FILE_TEST_IS_DIR))
        pn_window_import_folder(self, art[0]);
    else if (art[0])
        pn_window_import(self, (const char *const *)art);
}

void pn_window_open_files(PnWindow *self, GFile *const *files, int count)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(count + 1, NULL, TRUE);
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_file_get_parse_name(files[i]);
        if (g_file_peek_path(files[i]))
            g_ptr_array_add(paths, (char *)g_file_peek_path(files[i]));
        else
            pn_workspace_notify(self->workspace, false, _("“%s” is not on this computer. Download it first."), name);
    }
    open_paths(GTK_WIDGET(self), (const char *const *)paths->pdata, NULL);
}

// Actions

PN_WINDOW_ACTION(new_character)
{
    g_autoptr(PnDocument) document = pn_outline_new_character();
    g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
    pn_window_show_character(window, character, false, "pose");
}

PN_WINDOW_ACTION(choose_project)
{
    g_autofree char *folder = pn_file_bar_folder(PN_WINDOW(window)->file_bar);
    PnFileRequest request = {PN_CHOOSE_OPEN_MANY, _("Open"), _("Pantin projects and scenes"),
                             (const char *[]){"pantin", "pantin-scene", NULL}, folder};
    pn_choose_file(window, &request, open_paths, NULL);
}

PN_WINDOW_ACTION(choose_art)
{
    g_autofree char *folder = pn_file_bar_folder(PN_WINDOW(window)->file_bar);
    g_autoptr(GtkFileFilter) filter = pn_import_file_filter();
    PnFileRequest request = {PN_CHOOSE_OPEN_MANY, _("Import Art"), .folder = folder, .file_filter = filter};
    pn_choose_file(window, &request, open_paths, NULL);
}

PN_WINDOW_ACTION(choose_folder)
{
    g_autofree char *folder = pn_file_bar_folder(PN_WINDOW(window)->file_bar);
    pn_choose_file(window, &(PnFileRequest){PN_CHOOSE_FOLDER, _("Import Folder"), .folder = folder}, open_paths, NULL);
}

PN_WINDOW_ACTION(open_file)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(parameter, NULL));
    pn_window_open_files(window, &file, 1);
}

PN_WINDOW_ACTION(open_copy)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(parameter, NULL));
    if (g_file_peek_path(file))
        load(window, g_file_peek_path(file), true, NULL);
}

PN_WINDOW_ACTION(import_files)
{
    g_autofree const char **paths = g_variant_get_strv(parameter, NULL);
    open_paths(window, paths, NULL);
}

PN_WINDOW_ACTION(cut_sheet)
{
    pn_import_dialog_reopen(window, PN_WINDOW(window)->workspace, g_variant_get_string(parameter, NULL));
}

// Recent files

static void list_recent(PnWindow *self)
{
    g_menu_remove_all(self->recent_menu);
    g_auto(GStrv) paths = pn_recent_list();
    for (guint i = 0; paths[i]; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        g_autofree char *uri = g_filename_to_uri(paths[i], NULL, NULL);
        pn_menu_append(self->recent_menu, name, "win.open-file", uri, NULL);
    }
    g_autoptr(GMenu) end = g_menu_new();
    g_menu_append(end, paths[0] ? _("Clear Recent Projects") : _("No Recent Projects"), "win.clear-recent");
    g_menu_append_section(self->recent_menu, NULL, G_MENU_MODEL(end));
    pn_enable_action(G_ACTION_MAP(self), "clear-recent", paths[0]);
}

PN_WINDOW_ACTION(clear_recent)
{
    pn_recent_clear();
    pn_welcome_refresh(PN_WELCOME(adw_bin_get_child(PN_WINDOW(window)->welcome)));
}

// Drops

static gboolean dropped(PnWindow *self, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_ptr_array_add(files, file->data);
    pn_window_open_files(self, (GFile **)files->pdata, (int)files->len);
    return TRUE;
}

static void hovering(GtkDropTarget *target, GParamSpec *spec G_GNUC_UNUSED, PnWindow *self)
{
    GdkDrop *drop = gtk_drop_target_get_current_drop(target);
    if (!pn_window_is_gone(self))
        gtk_widget_set_visible(self->drop_hint, drop && !gdk_drop_get_drag(drop));
}

void pn_window_init_open(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", new_character},         {"open", choose_project},       {"open-file", open_file, "s"},
        {"open-copy", open_copy, "s"},  {"import", choose_art},         {"import-files", import_files, "as"},
        {"stop-opening", stop_opening}, {"clear-recent", clear_recent}, {"import-folder", choose_folder},
        {"cut-sheet", cut_sheet, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    GtkWidget *recent = GTK_WIDGET(adw_split_button_get_popover(self->open));
    g_signal_connect_swapped(recent, "show", G_CALLBACK(list_recent), self);
    // The split button gives its arrow a tooltip, but no name.
    pn_set_label(gtk_widget_get_parent(recent), adw_split_button_get_dropdown_tooltip(self->open));

    GtkDropTarget *target = pn_add_controller(self, gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(dropped), self);
    g_signal_connect(target, "notify::current-drop", G_CALLBACK(hovering), self);
}
