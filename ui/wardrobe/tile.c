#include "ui/wardrobe/tile.h"

#include "ui/common/widgets.h"

struct _PnTile {
    GtkButton parent;
    PnThumbnail *thumbnail;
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
    gtk_widget_class_bind_template_child(widget, PnTile, name);
}

static void pn_tile_init(PnTile *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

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

void pn_remove_children(GtkWidget *container)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(container));) {
        if (GTK_IS_FLOW_BOX(container))
            gtk_flow_box_remove(GTK_FLOW_BOX(container), child);
        else
            gtk_widget_unparent(child);
    }
}

void pn_roster_add(GString *roster, const PnList *list)
{
    for (guint i = 0; i < list->count; i++) {
        const PnNode *node = list->at[i];
        g_string_append_printf(roster, "%u %s\n", node->id, pn_field_text(node->schema->fields, node));
    }
    g_string_append_c(roster, '\n');
}

void pn_roster_add_wardrobe(GString *roster, const PnDocument *document)
{
    pn_roster_add(roster, &document->layers.any);
    PN_EACH(PnLayer, layer, document->layers)
        pn_roster_add(roster, &layer->parts.any);
}

bool pn_roster_changed(const GString *roster, char **last)
{
    if (g_strcmp0(*last, roster->str) == 0)
        return false;
    g_free(*last);
    *last = g_strdup(roster->str);
    return true;
}
