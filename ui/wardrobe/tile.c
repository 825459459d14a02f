#include "ui/wardrobe/tile.h"

#include <glib/gi18n.h>

#include "ui/common/widgets.h"

struct _PnTile {
    GtkButton parent;
    GtkOverlay *picture;
    GtkWidget *nothing;
    GtkLabel *name;
};

PN_DEFINE_TEMPLATE_TYPE(PnTile, pn_tile, GTK_TYPE_BUTTON, "wardrobe/tile.ui", picture, nothing, name)

GtkWidget *pn_tile_new(int size)
{
    PnTile *self = g_object_new(PN_TYPE_TILE, NULL);
    gtk_overlay_set_child(self->picture, pn_thumbnail_view_new(size + 16, size));
    return GTK_WIDGET(self);
}

PnThumbnail *pn_tile_show(PnTile *self, const char *name, const char *label, const char *action, GVariant *target,
                          bool chosen)
{
    g_object_set(self, "action-target", target, "action-name", action, NULL);
    gtk_widget_set_visible(self->nothing, name == NULL);
    gtk_label_set_label(self->name, name ? name : _("Nothing"));
    pn_describe(GTK_WIDGET(self), label);
    pn_set_style(GTK_WIDGET(self), "chosen", chosen);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_PRESSED, chosen, -1);
    return pn_thumbnail_of(gtk_overlay_get_child(self->picture));
}
