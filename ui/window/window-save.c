// Saving, exporting and closing.
#include <glib/gi18n.h>

#include "ui/common/settings.h"
#include "ui/export/export-dialog.h"
#include "ui/window/window-private.h"

static void saved(PnWindow *self)
{
    if (pn_workspace_path(self->workspace))
        pn_recent_add(pn_workspace_path(self->workspace));
    pn_export_after_save(GTK_WINDOW(self), self->workspace);
}

PN_WINDOW_ACTION(export)
{
    pn_finish_typing(window);
    pn_export_dialog_show(window, PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(export_again)
{
    pn_finish_typing(window);
    pn_export_again(window, PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(export_to)
{
    pn_finish_typing(window);
    pn_export_to(window, PN_WINDOW(window)->workspace, g_variant_get_string(parameter, NULL));
}

// Closing

static void close_window(void *window)
{
    PN_WINDOW(window)->confirmed = true;
    gtk_window_destroy(window);
}

static void confirm_scene(void *window)
{
    pn_file_bar_confirm(PN_WINDOW(window)->scene_bar, close_window, window);
}

// The project comes first, since a scene cannot be saved before its characters have files.
static gboolean close_requested(PnWindow *self)
{
    pn_window_finish_building(self);
    pn_file_bar_confirm(self->file_bar, confirm_scene, self);
    return GDK_EVENT_STOP;
}

void pn_window_init_save(PnWindow *self)
{
    static const PnFileWords words = {"", N_("Save As"), N_("Pantin projects"), N_("Save Changes?")};
    static const GActionEntry actions[] = {
        {"export", export}, {"export-again", export_again}, {"export-to", export_to, "s"}};
    self->file = pn_edited_file_new(PN_EDITOR(self->workspace), &pn_project_file_type, pn_path(PN_PATH_SAMPLES));
    self->file_bar = pn_file_bar_new(self->file, self->workspace, &words);
    gtk_widget_insert_after(GTK_WIDGET(self->file_bar), gtk_widget_get_parent(self->recovery_notice),
                            self->recovery_notice);
    pn_file_bar_add_actions(self->file_bar, G_ACTION_MAP(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->file_bar, "saved", G_CALLBACK(saved), self);
    g_signal_connect(self, "close-request", G_CALLBACK(close_requested), NULL);
}
