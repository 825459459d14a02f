#include "ui/common/widgets.h"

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

static gboolean mapped(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count, const GValue *values,
                       G_GNUC_UNUSED void *data)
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

static gboolean unrealized(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count, const GValue *values,
                           G_GNUC_UNUSED void *data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (g_str_equal(gtk_widget_get_css_name(widget), "tooltip"))
        gtk_widget_set_visible(widget, FALSE);
    return TRUE;
}

void pn_close_stray_popups(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, mapped, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, unrealized, NULL, NULL);
}
