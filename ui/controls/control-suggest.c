// An entry with a menu of the names that are already in use.
#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/controls/control-private.h"

enum { MOST_LISTED = 200 };

static const char *title_of(PnControl *self, const char *name)
{
    const char *any = g_object_get_data(G_OBJECT(self), "any");
    return !name ? "" : any && g_str_equal(name, "*") ? any : name;
}

static void show_text(PnControl *self, bool exists)
{
    pn_control_show_text(self, title_of(self, exists ? pn_property_text(&self->property) : NULL));
}

static void take_text(PnControl *self, const char *text)
{
    pn_control_commit_text(self, !*text ? NULL : g_str_equal(text, title_of(self, "*")) ? "*" : text);
}

static void pick(PnControl *self, GVariant *name)
{
    take_text(self, g_variant_get_string(name, NULL));
}

static void list_names(GtkMenuButton *button, void *control)
{
    PnControl *self = control;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GMenu) menu = g_menu_new();
    self->names(&self->property, names);
    if (self->property.absent)
        pn_menu_append(menu, self->property.absent, "control.pick", "", NULL);
    for (guint i = 0; i < MIN(names->len, MOST_LISTED); i++)
        pn_menu_append(menu, names->pdata[i], "control.pick", names->pdata[i], NULL);
    if (g_object_get_data(control, "any"))
        pn_menu_append(menu, title_of(self, "*"), "control.pick", "*", NULL);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *pn_suggesting_control_new(const PnProperty *property, PnNamesFunc names, const char *any)
{
    PnControl *self = PN_CONTROL(pn_text_control_new(property));
    self->show = show_text;
    self->take_typed = take_text;
    self->names = names;
    g_object_set_data(G_OBJECT(self), "any", (char *)g_intern_string(any));
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new("pick", G_VARIANT_TYPE_STRING);
    g_signal_connect_object(action, "activate", G_CALLBACK(pick), self, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "control", G_ACTION_GROUP(actions));

    GtkWidget *button = gtk_menu_button_new();
    // Translators: %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Pick %s"), property->label);
    pn_describe(button, label);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), list_names, self, NULL);
    g_object_bind_property(self->input, "sensitive", button, "sensitive", G_BINDING_SYNC_CREATE);
    gtk_widget_insert_after(button, GTK_WIDGET(self), self->input);
    gtk_widget_add_css_class(GTK_WIDGET(self), "suggesting");
    gtk_widget_add_css_class(GTK_WIDGET(self), "linked");
    return GTK_WIDGET(self);
}
