#include "ui/window/window-private.h"

#include <glib/gi18n.h>

#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/help/help.h"

G_DEFINE_FINAL_TYPE(PnWindow, pn_window, ADW_TYPE_APPLICATION_WINDOW)

// Title and commands

static void update_title(PnWindow *self)
{
    g_autofree char *name = pn_editor_name(PN_EDITOR(self->workspace));
    g_autofree char *shown = g_strconcat(pn_workspace_is_modified(self->workspace) ? "• " : "", name, NULL);
    g_autofree char *title = self->has_project ? g_strdup_printf("%s – Pantin", shown) : g_strdup("Pantin");
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    // The header has little room, and the suffix says nothing.
    if (g_str_has_suffix(shown, PN_PROJECT_SUFFIX))
        *strrchr(shown, '.') = '\0';
    gtk_label_set_text(self->title, self->has_project ? shown : "");
    const char *path = pn_workspace_path(self->workspace);
    g_autofree char *place = path ? g_filename_display_name(path) : g_strdup(_("Not saved yet"));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->title), place);
}

static void update_history(PnWindow *self)
{
    const char *undo = pn_workspace_undo_label(self->workspace), *redo = pn_workspace_redo_label(self->workspace);
    pn_enable_action(G_ACTION_MAP(self), "undo", undo);
    pn_enable_action(G_ACTION_MAP(self), "redo", redo);
    g_autofree char *undo_tip = undo ? g_strdup_printf(_("Undo: %s"), undo) : g_strdup(_("Nothing to undo"));
    g_autofree char *redo_tip = redo ? g_strdup_printf(_("Redo: %s"), redo) : g_strdup(_("Nothing to redo"));
    gtk_widget_set_tooltip_text(self->undo, undo_tip);
    gtk_widget_set_tooltip_text(self->redo, redo_tip);
}

void pn_window_update(PnWindow *self)
{
    update_title(self);
    update_history(self);
    gtk_stack_set_visible_child_name(self->pages, self->has_project                              ? "project"
                                                  : pn_task_is_pending(&pn_window_opening, self) ? "opening"
                                                                                                 : "welcome");
    gtk_widget_set_visible(self->switcher, self->has_project);
    gtk_widget_set_visible(self->project_buttons, self->has_project);
    const char *need_project[] = {"save", "save-as",   "save-to", "export",        "export-again", "export-to",
                                  "view", "play-test", "sidebar", "take-in-files", "new-member"};
    for (guint i = 0; i < G_N_ELEMENTS(need_project); i++)
        pn_enable_action(G_ACTION_MAP(self), need_project[i], self->has_project);
}

// Toasts

static void dismiss_toast(PnWindow *self)
{
    g_autoptr(AdwToast) toast = g_steal_pointer(&self->toast);
    if (toast)
        adw_toast_dismiss(toast);
}

static void toast_dismissed(PnWindow *self, AdwToast *toast)
{
    if (self->toast == toast)
        g_clear_object(&self->toast);
}

void pn_window_toast(PnWindow *self, const char *text, const char *button, const char *action)
{
    dismiss_toast(self);
    // A toast's own title is markup, and one line.
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", valid, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "attributes",
                     pn_no_hyphens(), "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 80,
                     "width-chars", (int)MIN(g_utf8_strlen(valid, -1), 48), "xalign", 0.0, NULL);
    self->toast = g_object_new(ADW_TYPE_TOAST, "custom-title", label, "button-label", button, "action-name", action,
                               "timeout", button || strlen(text) > 60 ? 8 : 3, NULL);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(toast_dismissed), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, g_object_ref(self->toast));
}

static void on_message(PnWindow *self, const char *text, gboolean undoable)
{
    pn_window_toast(self, text, undoable ? _("Undo") : NULL, undoable ? "win.undo" : NULL);
}

static void workspace_changed(PnWindow *self, PnChange changes)
{
    if (changes & PN_CHANGE_DOCUMENT) {
        self->has_project = true;
        // Its Undo would now take back something else.
        if (self->toast && g_strcmp0(adw_toast_get_action_name(self->toast), "win.undo") == 0)
            dismiss_toast(self);
    }
    if (changes & (PN_CHANGE_DOCUMENT | PN_CHANGE_FILE))
        pn_window_update(self);
}

// Actions

PN_WINDOW_ACTION(undo)
{
    pn_workspace_undo(PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(redo)
{
    pn_workspace_redo(PN_WINDOW(window)->workspace);
}

PN_WINDOW_ACTION(preferences)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/io/github/pantin/Pantin/window/preferences.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "preferences"));
    g_settings_bind(pn_settings(), "frame-rate", gtk_builder_get_object(builder, "frame_rate"), "value",
                    G_SETTINGS_BIND_DEFAULT);
    // The buttons activate the application's actions, which are the settings themselves.
    gtk_widget_insert_action_group(GTK_WIDGET(dialog), "app", G_ACTION_GROUP(gtk_window_get_application(window)));
    gtk_window_set_transient_for(dialog, window);
    gtk_window_present(dialog);
}

// data/docs/editor.md lists the same keys.
PN_WINDOW_ACTION(shortcuts)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/io/github/pantin/Pantin/help/shortcuts.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(dialog, window);
    gtk_window_present(dialog);
}

PN_WINDOW_ACTION(help)
{
    pn_manual_show(window);
}

PN_WINDOW_ACTION(about)
{
    adw_show_about_window(window, "application-name", "Pantin", "application-icon", "io.github.pantin.Pantin",
                          "version", PANTIN_PROJECT_VERSION, "comments", _("Turn layered 2D art into game characters"),
                          "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}

// Construction

static void restore_size(PnWindow *self)
{
    int width, height;
    g_settings_get(pn_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 640, 16384), CLAMP(height, 480, 16384));
    if (g_settings_get_boolean(pn_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}

PnWindow *pn_window_new(void)
{
    PnWindow *self = g_object_new(pn_window_get_type(), NULL);
    // A group of its own, so that one window's question does not freeze the others.
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    restore_size(self);
    pn_window_offer_recovery(self);
    return self;
}

static void leave_project(PnWindow *self)
{
    if (pn_window_is_gone(self))
        return;
    g_clear_handle_id(&self->building, g_source_remove);
    pn_task_drop(&pn_window_opening, self);
    g_signal_handlers_disconnect_by_data(self->views, self);
    g_signal_handlers_disconnect_by_data(self->workspace, self);
    g_clear_object(&self->live_link);
    self->file = NULL;
    pn_file_bar_close(self->file_bar, self->confirmed);
    if (self->scene_bar)
        pn_file_bar_close(self->scene_bar, self->confirmed);
    g_clear_pointer(&self->offered, pn_recovery_unref);
    pn_window_delete_discarded(self);
}

// The window stops following its project as it leaves the screen, though a pending callback may keep it alive.
static void unrealize(GtkWidget *widget)
{
    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(widget), &width, &height);
    g_settings_set(pn_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(pn_settings(), "window-maximized", gtk_window_is_maximized(GTK_WINDOW(widget)));
    leave_project(PN_WINDOW(widget));
    pn_window_dismantle(PN_WINDOW(widget));
    GTK_WIDGET_CLASS(pn_window_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    leave_project(PN_WINDOW(object));
    G_OBJECT_CLASS(pn_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    PnWindow *self = PN_WINDOW(object);
    g_clear_object(&self->toast);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(pn_window_parent_class)->finalize(object);
}

static void pn_window_class_init(PnWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->unrealize = unrealize;
    PN_TEMPLATE(class, PnWindow, "window/window.ui", pages, views, toasts, title, switcher, project_buttons, undo, redo,
                drop_hint, sidebar, welcome, open, recent_menu, recovery_notice, recovery_text, missing_notice,
                missing_text);

    // These come after the focused widget's own, so a field first undoes what was typed in it.
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.redo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "win.redo", NULL);
}

static void pn_window_init(PnWindow *self)
{
    static const GActionEntry actions[] = {
        {"undo", undo},           {"redo", redo}, {"preferences", preferences},
        {"shortcuts", shortcuts}, {"help", help}, {"about", about},
    };
    gtk_widget_init_template(GTK_WIDGET(self));
    self->workspace = pn_workspace_new();
    self->live_link = pn_live_link_new(self->workspace);
    g_signal_connect_swapped(self->workspace, "changed", G_CALLBACK(workspace_changed), self);
    g_signal_connect_swapped(self->workspace, "message", G_CALLBACK(on_message), self);

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    pn_window_init_open(self);
    pn_window_init_library(self);
    pn_window_init_save(self);
    pn_finish_typing_on_press(GTK_WIDGET(self));
    pn_window_init_notices(self);
    pn_window_init_views(self);
    pn_window_update(self);
}
