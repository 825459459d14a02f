#include "ui/graph/graph-legend.h"

#include "ui/graph/graph-paint.h"

static void draw_sample(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *kind)
{
    pn_graph_paint_sample(cairo, GPOINTER_TO_INT(kind), width, height);
}

GtkWidget *pn_graph_legend_new(const char *const names[PN_EDGE_KINDS])
{
    GtkWidget *legend = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int kind = 0; kind < PN_EDGE_KINDS; kind++) {
        if (!names[kind])
            continue;
        GtkWidget *sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 28, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample, GINT_TO_POINTER(kind), NULL);
        gtk_box_append(GTK_BOX(legend), sample);
        gtk_box_append(GTK_BOX(legend), g_object_new(GTK_TYPE_LABEL, "label", names[kind], "margin-end", 8, NULL));
    }
    return legend;
}
