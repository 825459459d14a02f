#include "ui/export/export-dialog.h"

#include <glib/gi18n.h>

#include "core/edit/preset-edit.h"
#include "ui/common/widgets.h"
#include "ui/export/panels.h"

G_DECLARE_FINAL_TYPE(PnExportDialog, pn_export_dialog, PN, EXPORT_DIALOG, AdwWindow)

struct _PnExportDialog {
    AdwWindow parent_instance;
    GtkBox *body;
    GtkWidget *export_button, *settings, *preview;
    PnWorkspace *workspace; ///< kept alive by the settings and the preview
};

PN_DEFINE_WIDGET_TYPE(PnExportDialog, pn_export_dialog, ADW_TYPE_WINDOW)

static void start(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    PnExportDialog *self = PN_EXPORT_DIALOG(widget);
    gtk_widget_grab_focus(self->export_button); // commits a field that is being typed in
    g_autofree char *folder =
        pn_preset_folder(pn_preset_current(pn_workspace_document(self->workspace)), pn_workspace_path(self->workspace));
    if (!folder) {
        pn_export_settings_choose_folder(PN_EXPORT_SETTINGS(self->settings), "export.start");
        return;
    }
    // Even the defaults are remembered once they have been used, so that Export Again can repeat them.
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_preset_edit_current(draft);
    pn_workspace_commit(self->workspace, draft, _("Add Preset"), NULL, NULL);

    pn_export_preview_stop(PN_EXPORT_PREVIEW(self->preview));
    pn_export_progress_start(gtk_window_get_transient_for(GTK_WINDOW(self)), self->workspace,
                             pn_preset_current(pn_workspace_document(self->workspace)), folder, GTK_WINDOW(self),
                             false);
}

static void pn_export_dialog_class_init(PnExportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    PN_TEMPLATE(class, PnExportDialog, "export/export-dialog.ui", body, export_button);
    gtk_widget_class_install_action(widget_class, "export.start", NULL, start);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "export.start", NULL);
}

void pn_export_dialog_show(GtkWindow *parent, PnWorkspace *workspace)
{
    PnExportDialog *self = g_object_new(pn_export_dialog_get_type(), "transient-for", parent, NULL);
    self->workspace = workspace;
    self->settings = pn_export_settings_new(workspace);
    self->preview = pn_export_preview_new(workspace);
    gtk_box_prepend(self->body, self->settings);
    gtk_box_append(self->body, self->preview);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->export_button);
}

void pn_export_again(GtkWindow *parent, PnWorkspace *workspace)
{
    const PnDocument *document = pn_workspace_document(workspace);
    g_autofree char *folder = pn_preset_folder(pn_preset_current(document), pn_workspace_path(workspace));
    if (folder && document->presets.count > 0)
        pn_export_progress_start(parent, workspace, pn_preset_current(document), folder, NULL, false);
    else
        pn_export_dialog_show(parent, workspace);
}

void pn_export_to(GtkWindow *parent, PnWorkspace *workspace, const char *folder)
{
    g_autoptr(PnPreset) preset = pn_preset_new("");
    pn_export_progress_start(parent, workspace, preset, folder, NULL, false);
}

void pn_export_after_save(GtkWindow *parent, PnWorkspace *workspace)
{
    PN_EACH(PnPreset, preset, pn_workspace_document(workspace)->presets) {
        g_autofree char *folder = pn_preset_folder(preset, pn_workspace_path(workspace));
        if (preset->on_save && folder)
            pn_export_progress_start(parent, workspace, preset, folder, NULL, false);
    }
}
