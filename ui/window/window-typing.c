// A value that has been typed but not yet entered is taken before the selection or the view moves on. The focus cannot
// see to that: most buttons leave it in the field, and a list takes it only after selecting.
#include "ui/window/window-private.h"

/// NULL unless a field has the focus. To activate the search box of a list would choose from the list.
static GtkWidget *typed_text(PnWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    bool is_field = GTK_IS_TEXT(focus) && !GTK_IS_SEARCH_ENTRY(gtk_widget_get_parent(focus));
    return is_field && gtk_widget_get_mapped(focus) ? focus : NULL;
}

void pn_window_finish_typing(PnWindow *self)
{
    if (typed_text(self))
        g_signal_emit_by_name(typed_text(self), "activate");
}

static void pressed(PnWindow *self, int presses G_GNUC_UNUSED, double x, double y)
{
    GtkWidget *text = typed_text(self), *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *field = text ? gtk_widget_get_parent(text) : NULL;
    if (field && target && target != field && !gtk_widget_is_ancestor(target, field))
        pn_window_finish_typing(self);
}

void pn_window_init_typing(PnWindow *self)
{
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}
