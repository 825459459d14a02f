#include "ui/window/preferences.h"

#include "ui/common/settings.h"

struct _PnPreferences {
    AdwPreferencesWindow parent;
    GtkAdjustment *frame_rate;
};

G_DEFINE_FINAL_TYPE(PnPreferences, pn_preferences, ADW_TYPE_PREFERENCES_WINDOW)

void pn_preferences_show(GtkWindow *parent)
{
    GtkWindow *window = g_object_new(PN_TYPE_PREFERENCES, "transient-for", parent, NULL);
    // The buttons work the application's actions, which are the settings themselves.
    gtk_widget_insert_action_group(GTK_WIDGET(window), "app", G_ACTION_GROUP(gtk_window_get_application(parent)));
    gtk_window_present(window);
}

static void pn_preferences_class_init(PnPreferencesClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class),
                                                "/io/github/pantin/Pantin/window/preferences.ui");
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), PnPreferences, frame_rate);
}

static void pn_preferences_init(PnPreferences *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(pn_settings(), "frame-rate", self->frame_rate, "value", G_SETTINGS_BIND_DEFAULT);
}
