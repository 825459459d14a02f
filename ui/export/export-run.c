#include "ui/export/export-run.h"

#include <glib/gi18n.h>

#include "core/export/task.h"
#include "ui/common/dialogs.h"

enum { POLL_MS = 100, QUIET_POLLS = 10 };

struct _PnExportRun {
    AdwWindow parent_instance;
    GtkProgressBar *bar;
    PnWorkspace *workspace;
    GWeakRef parent, dialog;
    char *folder;
    GCancellable *cancellable;
    gint progress;
    guint timer, polls;
};

G_DEFINE_FINAL_TYPE(PnExportRun, pn_export_run, ADW_TYPE_WINDOW)

static gboolean poll_progress(void *data)
{
    PnExportRun *self = data;
    gtk_progress_bar_set_fraction(self->bar, g_atomic_int_get(&self->progress) / 1000.0);
    if (++self->polls == QUIET_POLLS)
        gtk_window_present(GTK_WINDOW(self));
    return G_SOURCE_CONTINUE;
}

static gboolean cancel(GtkWindow *window)
{
    g_cancellable_cancel(PN_EXPORT_RUN(window)->cancellable);
    gtk_widget_set_visible(GTK_WIDGET(window), false);
    return GDK_EVENT_STOP;
}

static void finish(GObject *owner, GAsyncResult *result, G_GNUC_UNUSED void *data)
{
    PnExportRun *self = PN_EXPORT_RUN(owner);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_autoptr(GtkWindow) parent = g_weak_ref_get(&self->parent);
    g_autoptr(GtkWindow) dialog = g_weak_ref_get(&self->dialog);
    GtkWindow *front = dialog && gtk_widget_get_visible(GTK_WIDGET(dialog)) ? dialog : parent;
    gtk_window_destroy(GTK_WINDOW(self));
    if (dialog)
        gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "export.run", true);

    g_autoptr(GError) error = NULL;
    g_autoptr(PnOutput) output = pn_export_finish(result, &error);
    if (output) {
        g_autofree char *folder = g_filename_display_basename(self->folder);
        guint count = output->files->len;
        pn_workspace_notify(self->workspace, false,
                            ngettext("Exported %u file to “%s”", "Exported %u files to “%s”", count), count, folder);
        if (dialog)
            gtk_window_close(dialog);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        pn_workspace_notify(self->workspace, false, "%s", _("The export was cancelled, and nothing was written"));
    } else if (front && gtk_widget_get_visible(GTK_WIDGET(front))) {
        pn_show_error(GTK_WIDGET(front), _("Could Not Export"), error->message);
    } else {
        g_printerr("pantin: %s\n", error->message);
    }
    g_application_release(g_application_get_default());
}

void pn_export_run_start(GtkWindow *parent, PnWorkspace *workspace, const PnPreset *preset, const char *folder,
                         GtkWindow *dialog)
{
    PnExportRun *self =
        g_object_new(PN_TYPE_EXPORT_RUN, "transient-for", dialog ? dialog : parent, "modal", dialog != NULL, NULL);
    self->workspace = g_object_ref(workspace);
    self->folder = g_strdup(folder);
    g_weak_ref_set(&self->parent, parent);
    g_weak_ref_set(&self->dialog, dialog);
    self->timer = g_timeout_add(POLL_MS, poll_progress, self);
    if (dialog)
        gtk_widget_action_set_enabled(GTK_WIDGET(dialog), "export.run", false);

    g_application_hold(g_application_get_default());
    const PnExportRequest request = {pn_workspace_document(workspace),
                                     pn_workspace_art(workspace),
                                     pn_workspace_path(workspace),
                                     preset,
                                     self->cancellable,
                                     &self->progress};
    pn_export_async(self, &request, folder, finish);
}

static void finalize(GObject *object)
{
    PnExportRun *self = PN_EXPORT_RUN(object);
    g_weak_ref_clear(&self->parent);
    g_weak_ref_clear(&self->dialog);
    g_object_unref(self->workspace);
    g_object_unref(self->cancellable);
    g_free(self->folder);
    G_OBJECT_CLASS(pn_export_run_parent_class)->finalize(object);
}

static void pn_export_run_class_init(PnExportRunClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = cancel;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, "/io/github/pantin/Pantin/export/export-run.ui");
    gtk_widget_class_bind_template_child(widget_class, PnExportRun, bar);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void pn_export_run_init(PnExportRun *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
}
