#include "ui/common/widgets.h"

#include "ui/common/section.h"

typedef struct {
    GtkWidget *widget;
    PnWorkspace *workspace;
    PnChange mask, missed;
    PnRefreshFunc refresh;
    gulong changed;
} Watch;

static void catch_up(Watch *watch)
{
    if (!(watch->missed & watch->mask) || !watch->changed || !gtk_widget_get_mapped(watch->widget))
        return;
    PnChange changes = watch->missed;
    watch->missed = 0;
    watch->refresh(watch->widget, changes);
}

static void workspace_changed(Watch *watch, PnChange changes)
{
    watch->missed |= changes;
    catch_up(watch);
}

static void stop_watching(Watch *watch)
{
    g_clear_signal_handler(&watch->changed, watch->workspace);
}

static void watch_free(void *data)
{
    Watch *watch = data;
    stop_watching(watch);
    g_object_unref(watch->workspace);
    g_free(watch);
}

static void watches_free(void *watches)
{
    g_slist_free_full(watches, watch_free);
}

void pn_add_watch(GtkWidget *widget, PnWorkspace *workspace, PnChange mask, GCallback refresh)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){widget, g_object_ref(workspace), mask, ~(PnChange)0, (PnRefreshFunc)refresh};
    watch->changed = g_signal_connect_swapped(workspace, "changed", G_CALLBACK(workspace_changed), watch);
    g_signal_connect_swapped(widget, "map", G_CALLBACK(catch_up), watch);
    g_signal_connect_swapped(widget, "destroy", G_CALLBACK(stop_watching), watch);
    GSList *watches = g_object_steal_data(G_OBJECT(widget), "pn-watches");
    g_object_set_data_full(G_OBJECT(widget), "pn-watches", g_slist_prepend(watches, watch), watches_free);
    catch_up(watch);
}

void pn_set_template(GtkWidgetClass *class, const char *resource)
{
    g_type_ensure(PN_TYPE_SECTION);
    gtk_widget_class_set_template_from_resource(class, resource);
}

void pn_label_take_text(void *label, char *text)
{
    gtk_label_set_text(label, text);
    g_free(text);
}

void pn_set_label(GtkWidget *widget, const char *label)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void pn_describe(GtkWidget *widget, const char *label)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), label) == 0)
        return;
    gtk_widget_set_tooltip_text(widget, label);
    pn_set_label(widget, label);
}

GtkWidget *pn_icon_button_new(const char *icon, const char *label, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label, "has-frame", FALSE,
                                     "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    pn_set_label(button, label);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

GtkWidget *pn_caption_new(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "label", text,
                                    "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class(label, "dim-label");
    return label;
}

static void setup_item(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, void *width)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", GPOINTER_TO_INT(width), NULL));
}

static void bind_item(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkListItemFactory *pn_text_factory_new(int width)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(setup_item), GINT_TO_POINTER(width));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_item), NULL);
    return factory;
}

void pn_enable_action(GActionMap *map, const char *name, bool enabled)
{
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(map, name)), enabled);
}

double pn_display_density(GtkWidget *widget)
{
    GtkNative *native = gtk_widget_get_native(widget);
    GdkSurface *surface = native ? gtk_native_get_surface(native) : NULL;
    double density = gtk_widget_get_scale_factor(widget);
    // Since GTK 4.12. An older one draws at a whole scale, and the compositor resizes that.
    if (surface && g_object_class_find_property(G_OBJECT_GET_CLASS(surface), "scale"))
        g_object_get(surface, "scale", &density, NULL);
    return density;
}

PangoAttrList *pn_no_hyphens(void)
{
    static PangoAttrList *attributes;
    if (!attributes)
        pango_attr_list_insert(attributes = pango_attr_list_new(), pango_attr_insert_hyphens_new(FALSE));
    return attributes;
}

void pn_set_style(GtkWidget *widget, const char *style, bool on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void pn_unparent_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

void *pn_keep(void *widget, void *object)
{
    g_object_set_data_full(widget, G_OBJECT_TYPE_NAME(object), g_object_ref(object), g_object_unref);
    return object;
}

void *pn_add_controller(void *widget, void *controller)
{
    gtk_widget_add_controller(widget, controller);
    return controller;
}

void pn_menu_append(GMenu *menu, const char *text, const char *action, const char *target, const char *key)
{
    g_autoptr(GString) label = g_string_new(text);
    g_string_replace(label, "_", "__", 0); // or it would start a mnemonic
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    if (key && gtk_accelerator_parse(key, NULL, NULL))
        g_menu_item_set_attribute(item, "accel", "s", key);
    g_menu_append_item(menu, item);
}

bool pn_set_playing(GtkWidget *widget, bool playing)
{
    GtkRoot *window = gtk_widget_get_root(widget);
    g_autoptr(GVariant) state =
        G_IS_ACTION_GROUP(window) ? g_action_group_get_action_state(G_ACTION_GROUP(window), "play") : NULL;
    if (!state || g_variant_get_boolean(state) == playing)
        return false;
    g_action_group_activate_action(G_ACTION_GROUP(window), "play", NULL);
    return true;
}
