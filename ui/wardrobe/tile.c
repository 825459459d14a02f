#include "ui/wardrobe/tile.h"

#include "ui/common/widgets.h"

struct _PnTile {
    GtkButton parent;
    PnThumbnail *thumbnail;
    GtkWidget *nothing;
    GtkLabel *name;
};

G_DEFINE_FINAL_TYPE(PnTile, pn_tile, GTK_TYPE_BUTTON)

PnTile *pn_tile_new(const char *name, const char *label, int size, const char *action, GVariant *target)
{
    PnTile *self =
        g_object_new(PN_TYPE_TILE, "tooltip-text", label, "action-target", target, "action-name", action, NULL);
    gtk_label_set_text(self->name, name);
    gtk_widget_set_size_request(GTK_WIDGET(self->thumbnail), size + 16, size);
    pn_set_label(GTK_WIDGET(self), label);
    return self;
}

PnThumbnail *pn_tile_thumbnail(PnTile *self)
{
    return self->thumbnail;
}

void pn_tile_show_nothing(PnTile *self)
{
    gtk_widget_set_visible(self->nothing, TRUE);
}

void pn_tile_set_chosen(PnTile *self, bool chosen)
{
    pn_set_style(GTK_WIDGET(self), "chosen", chosen);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_PRESSED, chosen, -1);
}

static void pn_tile_class_init(PnTileClass *class)
{
    g_type_ensure(PN_TYPE_THUMBNAIL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/tile.ui");
    gtk_widget_class_bind_template_child(widget, PnTile, thumbnail);
    gtk_widget_class_bind_template_child(widget, PnTile, nothing);
    gtk_widget_class_bind_template_child(widget, PnTile, name);
}

static void pn_tile_init(PnTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
