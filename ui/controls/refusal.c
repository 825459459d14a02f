// The bubble that says why a value was not taken.
#include "ui/common/widgets.h"
#include "ui/controls/control.h"

enum { SHOWN_SECONDS = 5 };

typedef struct {
    GtkWidget *widget, *popover;
    GtkAdjustment *scroll; ///< of the scrolled window around the widget, if there is one
    gulong unmapped, scrolled;
    guint timer;
} Bubble;

static void bubble_free(void *data)
{
    Bubble *bubble = data;
    g_clear_handle_id(&bubble->timer, g_source_remove);
    g_clear_signal_handler(&bubble->unmapped, bubble->widget);
    if (bubble->scroll)
        g_clear_signal_handler(&bubble->scrolled, bubble->scroll);
    g_clear_object(&bubble->scroll);
    gtk_widget_remove_css_class(bubble->widget, "refused");
    gtk_widget_unparent(bubble->popover);
    g_free(bubble);
}

static gboolean dismiss(void *widget)
{
    g_object_set_data(widget, "pn-refusal", NULL);
    return G_SOURCE_REMOVE;
}

// GDK cannot place a popover that points off the screen, as it would for a widget that is scrolled out of sight.
static void keep_in_sight(Bubble *bubble)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(bubble->widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t sight;
    if (!scroller || !gtk_widget_compute_bounds(scroller, bubble->widget, &sight))
        return;
    int height = gtk_widget_get_height(bubble->widget);
    int y = (int)CLAMP(0, sight.origin.y, sight.origin.y + sight.size.height - height);
    gtk_popover_set_pointing_to(GTK_POPOVER(bubble->popover),
                                &(GdkRectangle){0, y, gtk_widget_get_width(bubble->widget), height});
    bubble->scroll = g_object_ref(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)));
    bubble->scrolled = g_signal_connect_swapped(bubble->scroll, "value-changed", G_CALLBACK(dismiss), bubble->widget);
}

void pn_show_refusal(GtkWidget *widget, const char *reason)
{
    dismiss(widget);
    if (!reason || !gtk_widget_get_mapped(widget))
        return;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", reason, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "attributes", pn_no_hyphens(), "max-width-chars", 36, NULL);
    Bubble *bubble = g_new(Bubble, 1);
    *bubble = (Bubble){
        .widget = widget,
        .popover = g_object_new(GTK_TYPE_POPOVER, "autohide", FALSE, "has-arrow", FALSE, "can-focus", FALSE,
                                "can-target", FALSE, "child", label, NULL),
        .unmapped = g_signal_connect(widget, "unmap", G_CALLBACK(dismiss), NULL),
        .timer = g_timeout_add_seconds(SHOWN_SECONDS, dismiss, widget),
    };
    g_object_set_data_full(G_OBJECT(widget), "pn-refusal", bubble, bubble_free);
    gtk_widget_add_css_class(widget, "refused");
    gtk_widget_add_css_class(bubble->popover, "refusal");
    gtk_widget_set_parent(bubble->popover, widget);
    keep_in_sight(bubble);
    gtk_popover_popup(GTK_POPOVER(bubble->popover));
}
