#include "ui/common/widgets.h"
#include "ui/files/file-bar.h"

/// NULL unless a field has the focus. To activate the search box of a list would choose from the list.
static GtkWidget *typed_text(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    gboolean is_field = GTK_IS_TEXT(focus) && !GTK_IS_SEARCH_ENTRY(gtk_widget_get_parent(focus));
    return is_field && gtk_widget_get_mapped(focus) ? focus : NULL;
}

void pn_finish_typing(GtkWidget *widget)
{
    if (typed_text(widget))
        g_signal_emit_by_name(typed_text(widget), "activate");
}

static void pressed(GtkWidget *window, int presses G_GNUC_UNUSED, double x, double y)
{
    GtkWidget *text = typed_text(window), *target = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
    GtkWidget *field = text ? gtk_widget_get_parent(text) : NULL;
    if (field && target && target != field && !gtk_widget_is_ancestor(target, field))
        pn_finish_typing(window);
}

void pn_finish_typing_on_press(GtkWidget *window)
{
    GtkEventController *click = pn_add_controller(
        window, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL));
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed), window);
}
