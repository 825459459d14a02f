#include "ui/wardrobe/wrap-box.h"

GtkWidget *pn_shelf_new(void)
{
    GtkWidget *shelf = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "max-children-per-line",
                                    30, "column-spacing", 4, "row-spacing", 4, "homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(shelf, "shelf");
    return shelf;
}

void *pn_shelf_add(GtkWidget *shelf, void *child)
{
    gtk_flow_box_append(GTK_FLOW_BOX(shelf), child);
    gtk_widget_set_focusable(gtk_widget_get_parent(child), FALSE);
    return child;
}

void pn_shelf_clear(GtkWidget *shelf)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(shelf));)
        gtk_flow_box_remove(GTK_FLOW_BOX(shelf), child);
}
