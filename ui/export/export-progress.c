#include <glib/gi18n.h>

#include "core/workspace/files/project.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/panels.h"

#define QUIET_SECONDS 1.0

G_DECLARE_FINAL_TYPE(PnExportProgress, pn_export_progress, PN, EXPORT_PROGRESS, AdwWindow)
struct _PnExportProgress {
    AdwWindow parent_instance;
    GtkProgressBar *bar;
    PnWorkspace *workspace;
    const PnPreset *preset;
    const char *folder; ///< interned
    GWeakRef parent, dialog;
    bool shown;
};

PN_DEFINE_WIDGET_TYPE(PnExportProgress, pn_export_progress, ADW_TYPE_WINDOW)

static void show_progress(void *progress, G_GNUC_UNUSED void *job, double fraction, double seconds)
{
    PnExportProgress *self = progress;
    gtk_progress_bar_set_fraction(self->bar, fraction);
    if (seconds >= QUIET_SECONDS && !self->shown) {
        self->shown = true;
        gtk_window_present(GTK_WINDOW(self));
    }
}

static void release(void *progress, G_GNUC_UNUSED GObject *front)
{
    g_object_unref(progress);
}

static void answered(GtkWidget *front, guint replace, void *progress)
{
    g_autoptr(PnExportProgress) self = progress;
    g_object_weak_unref(G_OBJECT(front), release, self);
    g_autoptr(GtkWindow) parent = g_weak_ref_get(&self->parent);
    g_autoptr(GtkWindow) dialog = g_weak_ref_get(&self->dialog);
    if (replace)
        pn_export_progress_start(parent, self->workspace, self->preset, self->folder, dialog, true);
}

static void ask_to_replace(PnExportProgress *self, GtkWindow *front, const char *conflicts)
{
    g_autofree char *folder = g_filename_display_name(self->folder);
    g_autofree char *prefix = g_str_has_suffix(folder, "/") ? g_strdup(folder) : g_strconcat(folder, "/", NULL);
    g_autoptr(GString) files = g_string_new(conflicts);
    g_string_replace(files, prefix, "", 0);
    g_autofree char *name = g_filename_display_basename(self->folder);
    g_autofree char *heading = g_strdup_printf(_("Replace Files in “%s”?"), name);
    g_object_weak_ref(G_OBJECT(front), release, g_object_ref(self)); // the question may never be answered
    pn_ask(GTK_WIDGET(front), heading, files->str, NULL,
           (PnAnswer[]){{_("_Cancel")}, {_("_Replace"), ADW_RESPONSE_DESTRUCTIVE}, {NULL}}, answered, self);
}

static void finish(void *progress, void *data, const GError *error)
{
    g_autoptr(PnExportProgress) self = progress;
    const PnWorkspaceExport *job = data;
    g_autoptr(GtkWindow) parent = g_weak_ref_get(&self->parent);
    g_autoptr(GtkWindow) dialog = g_weak_ref_get(&self->dialog);
    GtkWindow *front = dialog && gtk_widget_get_visible(GTK_WIDGET(dialog)) ? dialog : parent;
    gtk_window_destroy(GTK_WINDOW(self));
    if (dialog)
        gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "export.start", true);

    if (!error) {
        g_autofree char *folder = g_filename_display_basename(self->folder);
        guint count = job->output->files->len;
        pn_workspace_notify(self->workspace, false,
                            ngettext("Exported %u file to “%s”", "Exported %u files to “%s”", count), count, folder);
        if (dialog)
            gtk_window_close(dialog);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        pn_workspace_notify(self->workspace, false, "%s", _("The export was cancelled, and nothing was written"));
    } else if (!front || !gtk_widget_get_visible(GTK_WIDGET(front))) {
        g_printerr("pantin: %s\n", error->message);
    } else if (g_error_matches(error, PN_OUTPUT_ERROR, PN_OUTPUT_ERROR_CONFLICT)) {
        ask_to_replace(self, front, error->message);
    } else {
        pn_show_error(GTK_WIDGET(front), _("Could Not Export"), error->message);
    }
    g_application_release(g_application_get_default());
}

static const PnTaskKind exporting = {
    sizeof(PnWorkspaceExport), pn_export_job_work, pn_export_job_clear, finish, show_progress, PN_TASK_EXPORTS};

static gboolean cancel(GtkWindow *window)
{
    pn_task_cancel(&exporting, window);
    gtk_widget_set_visible(GTK_WIDGET(window), false);
    return GDK_EVENT_STOP;
}

void pn_export_progress_start(GtkWindow *parent, PnWorkspace *workspace, const PnPreset *preset, const char *folder,
                              GtkWindow *dialog, bool force)
{
    PnExportProgress *self = g_object_new(pn_export_progress_get_type(), "transient-for", dialog ? dialog : parent,
                                          "modal", dialog != NULL, NULL);
    self->workspace = g_object_ref(workspace);
    self->preset = pn_node_ref(preset);
    self->folder = pn_name(folder);
    g_weak_ref_set(&self->parent, parent);
    g_weak_ref_set(&self->dialog, dialog);
    if (dialog)
        gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "export.start", false);

    g_application_hold(g_application_get_default());
    pn_export_job_start(&exporting, g_object_ref(self), workspace, preset, folder, force);
}

static void finalize(GObject *object)
{
    PnExportProgress *self = PN_EXPORT_PROGRESS(object);
    g_weak_ref_clear(&self->parent);
    g_weak_ref_clear(&self->dialog);
    g_object_unref(self->workspace);
    pn_node_unref(self->preset);
    G_OBJECT_CLASS(pn_export_progress_parent_class)->finalize(object);
}

static void pn_export_progress_class_init(PnExportProgressClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = cancel;
    PN_TEMPLATE(class, PnExportProgress, "export/export-progress.ui", bar);
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close", NULL);
}
