// A list of names, ticked in a popover.
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/controls/control-private.h"

enum { ROW_HEIGHT = 26, LIST_WIDTH = 220, MOST_HEIGHT = 300 };

static void include(PnControl *self, const char *name, bool included)
{
    g_autoptr(GError) error = NULL;
    if (!self->showing && !pn_property_include(&self->property, name, included, &error))
        pn_show_refusal(GTK_WIDGET(self), error->message);
}

static void toggled(GtkCheckButton *check, PnControl *self)
{
    include(self, pn_item_name(pn_row_item(GTK_WIDGET(check))), gtk_check_button_get_active(check));
}

static bool has_name(PnControl *self, const char *name)
{
    return pn_property_exists(&self->property) && pn_list_find(&pn_property_names(&self->property)->any, name) >= 0;
}

static GtkWidget *row_new(void *control, const PnItem *item)
{
    GtkWidget *text = pn_caption_new(pn_item_name(item));
    g_object_set(text, "css-classes", NULL, "margin-start", 4, NULL);
    GtkWidget *check =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "child", text, "active", has_name(control, pn_item_name(item)), NULL);
    pn_set_label(check, pn_item_name(item));
    g_signal_connect_object(check, "toggled", G_CALLBACK(toggled), control, 0);
    return check;
}

static void show_row(void *control, GtkWidget *check, const PnItem *item)
{
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), has_name(control, pn_item_name(item)));
}

/// Those on offer, and then any others that the list holds.
static void list_names(PnControl *self)
{
    PnListModel *model = g_object_get_data(G_OBJECT(self), "names");
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    if (pn_property_exists(&self->property)) {
        self->names(&self->property, names);
        PN_EACH(PnName, name, *pn_property_names(&self->property))
            g_ptr_array_add(names, (char *)name->name);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < names->len; i++)
        if (g_hash_table_add(seen, names->pdata[i]))
            pn_list_model_add(model, pn_named_key(0, names->pdata[i]), NULL);
    pn_list_model_commit(model);
}

static void add_typed(GtkEntry *entry, PnControl *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
    gtk_editable_set_text(GTK_EDITABLE(entry), "");
    if (*name)
        include(self, name, true);
}

static void make_popover(GtkMenuButton *button, void *control)
{
    static const PnRowKind kind = {row_new, show_row, ROW_HEIGHT};
    GtkWidget *view = g_object_new(GTK_TYPE_LIST_VIEW, "css-classes", (const char *[]){"plain-rows", NULL}, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                              GTK_POLICY_NEVER, "width-request", LIST_WIDTH, "propagate-natural-height",
                                              TRUE, "max-content-height", MOST_HEIGHT, NULL));
    const char *new_name = g_object_get_data(control, "new-name");
    if (new_name) {
        GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", new_name, NULL);
        pn_set_label(entry, new_name);
        g_signal_connect_object(entry, "activate", G_CALLBACK(add_typed), control, 0);
        gtk_box_append(GTK_BOX(box), entry);
    }
    g_object_set_data_full(control, "names", g_object_ref(pn_rows_bind(view, &kind, control)), g_object_unref);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", box, NULL));
    list_names(control);
}

static void show_names(PnControl *self, bool exists)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (exists)
        PN_EACH(PnName, name, *pn_property_names(&self->property))
            g_string_append_printf(text, "%s%s", name_index ? ", " : "", name->name);
    GtkMenuButton *button = GTK_MENU_BUTTON(self->input);
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(button)), text->len ? text->str : self->property.absent);
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    if (popover && gtk_widget_get_visible(GTK_WIDGET(popover)))
        list_names(self);
}

GtkWidget *pn_names_control_new(const PnProperty *property, PnNamesFunc names, const char *new_name)
{
    PnControl *self = pn_control_new(property, show_names);
    self->names = names;
    g_object_set_data(G_OBJECT(self), "new-name", (char *)g_intern_string(new_name));
    GtkWidget *text = pn_caption_new("");
    g_object_set(text, "css-classes", NULL, "hexpand", TRUE, "width-chars", 5, "max-width-chars", 5, NULL);
    pn_control_set_input(self, g_object_new(GTK_TYPE_MENU_BUTTON, "child", text, "always-show-arrow", TRUE, NULL));
    gtk_widget_set_halign(gtk_widget_get_parent(text), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->input), make_popover, self, NULL);
    return pn_control_finish(self);
}
