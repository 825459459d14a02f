#include "ui/wardrobe/tile.h"

#include <glib/gi18n.h>

#include "ui/common/widgets.h"

struct _PnTile {
    GtkButton parent;
    GtkOverlay *picture;
    GtkWidget *nothing, *warning;
    GtkLabel *name;
    PnThumbnail *thumbnail, *figure;
    const char *label;
    int size;
};

PN_DEFINE_TEMPLATE_TYPE(PnTile, pn_tile, GTK_TYPE_BUTTON, "wardrobe/tile.ui", picture, nothing, warning, name)

static void draw(GtkDrawingArea *view G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *tile)
{
    PnTile *self = tile;
    PnRect area = pn_thumbnail_area(self->thumbnail), frame = self->figure ? pn_thumbnail_area(self->figure) : area;
    if (!self->figure || !frame.width) {
        pn_thumbnail_paint(self->thumbnail, cairo, 0, 0, width, height, 1);
        return;
    }
    // The room to spare is above the figure, for hats. Pixel art that nearly fits is cut, and not blurred.
    double scale = MIN((double)(self->size + 16) / frame.width, 0.85 * height / frame.height);
    scale = scale > 0.75 ? fmax(floor(scale), 1) : scale;
    double x = round(width / 2.0 - scale * (frame.x + frame.width / 2.0));
    double y = round(height - fmax(height - scale * frame.height, 0) / 5 - scale * (frame.y + frame.height));
    pn_thumbnail_paint(self->thumbnail, cairo, x + scale * area.x, y + scale * area.y, scale * area.width,
                       scale * area.height, 1);
}

GtkWidget *pn_tile_new(int size, PnThumbnail *figure)
{
    PnTile *self = g_object_new(PN_TYPE_TILE, NULL);
    GtkWidget *view = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size + 16, "content-height", size,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->size = size;
    self->thumbnail = pn_thumbnail_new_for(view);
    g_object_set_data_full(G_OBJECT(self), "thumbnail", self->thumbnail, g_object_unref);
    if (figure) {
        self->figure = pn_keep(self, figure);
        g_signal_connect_object(figure, "changed", G_CALLBACK(gtk_widget_queue_draw), view, G_CONNECT_SWAPPED);
    }
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, self, NULL);
    gtk_overlay_set_child(self->picture, view);
    return GTK_WIDGET(self);
}

void pn_tile_show(PnTile *self, const char *name, const char *label, const char *action, GVariant *target, bool chosen)
{
    g_object_set(self, "action-target", target, "action-name", action, NULL);
    if (chosen != gtk_widget_has_css_class(GTK_WIDGET(self), "chosen") || !self->label)
        gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_PRESSED, chosen, -1);
    pn_set_style(GTK_WIDGET(self), "chosen", chosen);
    if (g_strcmp0(label, self->label) == 0 && (name == NULL) == gtk_widget_get_visible(self->nothing))
        return;
    self->label = g_intern_string(label);
    gtk_widget_set_visible(self->nothing, name == NULL);
    gtk_widget_set_visible(self->warning, false);
    g_autoptr(GString) text = g_string_new(name ? name : _("Nothing"));
    g_string_replace(text, "_", "_\u200b", 0); // a line may break there
    gtk_label_set_label(self->name, text->str);
    pn_describe(GTK_WIDGET(self), label);
    pn_thumbnail_set_quads(self->thumbnail, NULL, NULL, 0);
}

PnThumbnail *pn_tile_picture(PnTile *self)
{
    // On a figure, a picture may reach past the tile.
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self)) * (self->figure ? 3 : 1);
    pn_thumbnail_set_size(self->thumbnail, scale * (self->size + 16), scale * self->size);
    return self->thumbnail;
}

void pn_tile_warn(PnTile *self, const char *warning)
{
    g_autofree char *tooltip = g_strjoin("\n", self->label, warning, NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), tooltip);
    gtk_widget_set_visible(self->warning, warning != NULL);
    if (warning)
        pn_set_label(self->warning, warning);
}
