#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/window/window.h"

#define RESOURCES "/io/github/pantin/Pantin/"

static void load_style(const char *path)
{
    // With no compositor, the clear margin that holds a shadow would be black.
    if (g_str_equal(path, RESOURCES "window/no-compositor.css") && gdk_display_is_composited(gdk_display_get_default()))
        return;
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, path);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void load_styles(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (guint i = 0; names && names[i]; i++) {
        g_autofree char *path = g_strconcat(folder, names[i], NULL);
        if (g_str_has_suffix(path, "/"))
            load_styles(path);
        else if (g_str_has_suffix(path, ".css"))
            load_style(path);
    }
}

static void apply_colour_scheme(GSettings *settings)
{
    g_autofree char *scheme = g_settings_get_string(settings, "colour-scheme");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(scheme, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                       : g_str_equal(scheme, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                      : ADW_COLOR_SCHEME_DEFAULT);
}

// GTK 4.8 names a button with a mnemonic twice over, as "_Save Save". Its label's own text is enough.
static gboolean mend_button_name(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                                 const GValue *arguments, void *data G_GNUC_UNUSED)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    GtkWidget *label = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;
    if (GTK_IS_LABEL(label) && gtk_button_get_use_underline(GTK_BUTTON(widget))) {
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        pn_set_label(widget, gtk_label_get_text(GTK_LABEL(label)));
    }
    return TRUE;
}

// With no compositor, the clear strip beside a popover's arrow would be black.
static gboolean drop_arrow(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                           const GValue *arguments, void *data G_GNUC_UNUSED)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    if (GTK_IS_POPOVER(widget) && !gdk_display_is_composited(gtk_widget_get_display(widget)))
        gtk_popover_set_has_arrow(GTK_POPOVER(widget), FALSE);
    return TRUE;
}

// GDK cannot place a popup that points off the screen. GTK leaves a popover open when its widget is scrolled away, and
// hands an open tooltip to whichever window next gets input. These close both first.

/// The values of the scroller's adjustment between which the popover's widget shows.
typedef struct {
    GtkPopover *popover;
    GtkAdjustment *scroll;
    gulong scrolled;
    double least, most;
} Range;

static void range_free(void *data)
{
    Range *range = data;
    g_clear_signal_handler(&range->scrolled, range->scroll);
    g_object_unref(range->scroll);
    g_free(range);
}

static void scrolled(GtkAdjustment *scroll, Range *range)
{
    double value = gtk_adjustment_get_value(scroll);
    if (gtk_widget_get_mapped(GTK_WIDGET(range->popover)) && (value < range->least || value > range->most))
        gtk_popover_popdown(range->popover);
}

static gboolean follow_popover(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count,
                               const GValue *values, G_GNUC_UNUSED void *data)
{
    GtkWidget *popover = g_value_get_object(values);
    GtkWidget *widget = GTK_IS_POPOVER(popover) ? gtk_widget_get_parent(popover) : NULL;
    GtkWidget *scroller = widget ? gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW) : NULL;
    graphene_rect_t bounds;
    if (!scroller || !gtk_widget_compute_bounds(widget, scroller, &bounds))
        return TRUE;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
    Range *range = g_new(Range, 1);
    *range = (Range){GTK_POPOVER(popover), g_object_ref(scroll),
                     g_signal_connect(scroll, "value-changed", G_CALLBACK(scrolled), range),
                     top - gtk_widget_get_height(scroller), top + bounds.size.height};
    g_object_set_data_full(G_OBJECT(popover), "pn-scroll-range", range, range_free);
    return TRUE;
}

static gboolean hide_tooltip(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count, const GValue *values,
                             G_GNUC_UNUSED void *data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (g_str_equal(gtk_widget_get_css_name(widget), "tooltip"))
        gtk_widget_set_visible(widget, FALSE);
    return TRUE;
}

void pn_appearance_set_up(void)
{
    load_styles(RESOURCES);
    g_signal_add_emission_hook(g_signal_lookup("map", G_TYPE_FROM_CLASS(g_type_class_ref(GTK_TYPE_WIDGET))), 0,
                               mend_button_name, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, drop_arrow, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, follow_popover, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, hide_tooltip, NULL, NULL);
    gtk_icon_theme_add_search_path(gtk_icon_theme_get_for_display(gdk_display_get_default()), pn_path(PN_PATH_ICONS));
    g_signal_connect(pn_settings(), "changed::colour-scheme", G_CALLBACK(apply_colour_scheme), NULL);
    apply_colour_scheme(pn_settings());
}
