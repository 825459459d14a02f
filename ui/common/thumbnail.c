#include "ui/common/thumbnail.h"

PnThumbnail *pn_thumbnail_new_for(GtkWidget *widget)
{
    PnThumbnail *thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    g_signal_connect_object(thumbnail, "changed", G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
    return thumbnail;
}

static void draw(GtkDrawingArea *view G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *thumbnail)
{
    pn_thumbnail_paint(thumbnail, cairo, 0, 0, width, height, 1);
}

GtkWidget *pn_thumbnail_view_new(int width, int height)
{
    GtkWidget *view = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    PnThumbnail *thumbnail = pn_thumbnail_new_for(view);
    g_object_set_data(G_OBJECT(view), "pn-thumbnail", thumbnail);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, thumbnail, g_object_unref);
    return view;
}

PnThumbnail *pn_thumbnail_of(GtkWidget *view)
{
    PnThumbnail *thumbnail = g_object_get_data(G_OBJECT(view), "pn-thumbnail");
    int scale = gtk_widget_get_scale_factor(view);
    pn_thumbnail_set_size(thumbnail, scale * gtk_drawing_area_get_content_width(GTK_DRAWING_AREA(view)),
                          scale * gtk_drawing_area_get_content_height(GTK_DRAWING_AREA(view)));
    return thumbnail;
}
