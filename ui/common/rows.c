#include "ui/common/rows.h"

#include "ui/common/widgets.h"

GtkWidget *pn_row_new(GtkWidget *first, ...)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    va_list widgets;
    va_start(widgets, first);
    for (GtkWidget *widget = first; widget; widget = va_arg(widgets, GtkWidget *))
        gtk_box_append(GTK_BOX(row), widget);
    va_end(widgets);
    return row;
}

GtkWidget *pn_row_button_new(const char *icon, const char *label, const char *action, guint row)
{
    GtkWidget *button = pn_icon_button_new(icon, label, NULL);
    g_object_set(button, "action-target", g_variant_new_uint32(row), "action-name", action, NULL);
    return button;
}
