#include "ui/wardrobe/wrap-box.h"

GtkWidget *pn_wrap_box_new(void)
{
    GtkWidget *wrap_box = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line",
                                       30, "column-spacing", 4, "row-spacing", 4, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(wrap_box, "shelf");
    return wrap_box;
}

void *pn_wrap_box_add(GtkWidget *wrap_box, void *child)
{
    gtk_flow_box_append(GTK_FLOW_BOX(wrap_box), child);
    gtk_widget_set_focusable(gtk_widget_get_parent(child), FALSE);
    return child;
}

void pn_wrap_box_clear(GtkWidget *wrap_box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(wrap_box));)
        gtk_flow_box_remove(GTK_FLOW_BOX(wrap_box), child);
}
