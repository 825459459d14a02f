#include "ui/common/settings.h"
#include "ui/window/window-private.h"

void pn_preferences_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/io/github/pantin/Pantin/window/preferences.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "preferences"));
    g_settings_bind(pn_settings(), "frame-rate", gtk_builder_get_object(builder, "frame_rate"), "value",
                    G_SETTINGS_BIND_DEFAULT);
    // The buttons activate the application's actions, which are the settings themselves.
    gtk_widget_insert_action_group(GTK_WIDGET(window), "app", G_ACTION_GROUP(gtk_window_get_application(parent)));
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
