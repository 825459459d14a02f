// The ways out of a window: save, export and close.
#include <glib/gi18n.h>

#include "core/workspace/files/recent.h"
#include "ui/common/dialogs.h"
#include "ui/export/export-dialog.h"
#include "ui/window/window-private.h"

static void save(PnWindow *self);
static void choose_path(PnWindow *self);

static void failure_answered(GtkWidget *window, guint answer, void *data G_GNUC_UNUSED)
{
    enum { CANCEL, SAVE_AS, OVERWRITE };
    PnWindow *self = PN_WINDOW(window);
    if (answer == SAVE_AS) {
        choose_path(self);
    } else if (answer == OVERWRITE) {
        pn_project_file_keep(self->file);
        save(self);
    } else {
        self->closing = false;
    }
}

static void report_failure(PnWindow *self, const GError *error)
{
    bool conflict = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_autofree char *body = g_strjoin("\n\n", error->message,
                                      conflict ? _("Overwriting it would lose those changes.")
                                               : _("Your work is still open, and any earlier file is as it was."),
                                      NULL);
    PnAnswer answers[] = {{_("_Cancel")},
                          {_("Save _As…"), ADW_RESPONSE_SUGGESTED},
                          {conflict ? _("_Overwrite") : NULL, ADW_RESPONSE_DESTRUCTIVE},
                          {NULL}};
    pn_ask(GTK_WIDGET(self), _("Could Not Save"), body, NULL, answers, failure_answered, NULL);
}

static void saved(void *data, const GError *error)
{
    g_autoptr(PnWindow) self = data;
    if (pn_window_is_gone(self))
        return;
    if (error) {
        report_failure(self, error);
        return;
    }
    if (pn_workspace_path(self->workspace))
        pn_recent_add(pn_workspace_path(self->workspace));
    pn_export_after_save(GTK_WINDOW(self), self->workspace);
    if (self->closing)
        gtk_window_close(GTK_WINDOW(self));
}

static void save_at(PnWindow *self, const char *path)
{
    pn_window_finish_typing(self);
    pn_project_file_save(self->file, path, saved, g_object_ref(self));
}

static void path_chosen(GtkWidget *window, const char *const *paths, void *data G_GNUC_UNUSED)
{
    PnWindow *self = PN_WINDOW(window);
    if (!paths) {
        self->closing = false;
        return;
    }
    bool suffixed = pn_file_kind(paths[0]) == PN_FILE_PROJECT;
    g_autofree char *path = g_strconcat(paths[0], suffixed ? "" : PN_PROJECT_SUFFIX, NULL);
    if (suffixed || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        save_at(self, path);
        return;
    }
    // The chooser only asked about replacing the name as it was typed.
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GError) error = g_error_new(G_IO_ERROR, G_IO_ERROR_EXISTS,
                                          _("There is already a “%s”. To replace it, give its whole name."), name);
    report_failure(self, error);
}

static void choose_path(PnWindow *self)
{
    const char *path = pn_workspace_path(self->workspace);
    g_autofree char *folder = pn_window_folder(self);
    g_autofree char *name =
        path ? g_filename_display_basename(path) : pn_project_file_name(pn_workspace_document(self->workspace));
    PnFileRequest request = {PN_CHOOSE_SAVE, _("Save As"), _("Pantin projects"), (const char *[]){"pantin", NULL},
                             folder,         name};
    pn_choose_file(GTK_WIDGET(self), &request, path_chosen, NULL);
}

static void save(PnWindow *self)
{
    pn_window_finish_typing(self);
    if (pn_workspace_path(self->workspace))
        save_at(self, pn_workspace_path(self->workspace));
    else
        choose_path(self);
}

PN_WINDOW_ACTION(save_action)
{
    save(window);
}

PN_WINDOW_ACTION(save_as)
{
    choose_path(window);
}

PN_WINDOW_ACTION(save_to)
{
    save_at(window, g_variant_get_string(parameter, NULL));
}

PN_WINDOW_ACTION(export)
{
    pn_window_finish_typing(window);
    pn_export_dialog_show(window, PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(export_again)
{
    pn_window_finish_typing(window);
    pn_export_again(window, PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(export_to)
{
    pn_window_finish_typing(window);
    pn_export_to(window, PN_WINDOW(window)->workspace, g_variant_get_string(parameter, NULL));
}

// Closing

static void close_answered(GtkWidget *window, guint answer, void *data G_GNUC_UNUSED)
{
    enum { CANCEL, DISCARD, SAVE };
    PnWindow *self = PN_WINDOW(window);
    self->asking = false;
    self->closing = answer == SAVE;
    if (answer == SAVE) {
        save(self);
    } else if (answer == DISCARD) {
        pn_autosave_discard(self->autosave);
        gtk_window_destroy(GTK_WINDOW(self));
    }
}

static gboolean close_requested(PnWindow *self)
{
    pn_window_finish_typing(self);
    self->closing = pn_project_file_is_saving(self->file);
    if (self->closing || self->asking)
        return GDK_EVENT_STOP;
    if (!pn_workspace_is_modified(self->workspace))
        return GDK_EVENT_PROPAGATE;
    g_autofree char *name = pn_window_project_name(self);
    g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
    PnAnswer answers[] = {
        {_("_Cancel")}, {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE}, {_("_Save"), ADW_RESPONSE_SUGGESTED}, {NULL}};
    self->asking = true;
    pn_ask(GTK_WIDGET(self), _("Save Changes?"), body, NULL, answers, close_answered, NULL);
    return GDK_EVENT_STOP;
}

void pn_window_keep_recovery(PnWindow *self)
{
    pn_window_finish_typing(self);
    pn_autosave_flush(self->autosave);
}

void pn_window_init_save(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"save", save_action}, {"save-as", save_as},           {"save-to", save_to, "s"},
        {"export", export},    {"export-again", export_again}, {"export-to", export_to, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "close-request", G_CALLBACK(close_requested), NULL);
}
