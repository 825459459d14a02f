#include "ui/wardrobe/part-page.h"

#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/widgets.h"
#include "ui/wardrobe/lineup.h"
#include "ui/wardrobe/part-fields.h"

struct _PnPartPage {
    AdwBin parent;
    PnLineup *mannequins;
    PnSection *layer, *part, *rules, *palettes;
    PnWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE(PnPartPage, pn_part_page, ADW_TYPE_BIN)

static bool has_rules(const PnPart *part)
{
    return part->hides.count || part->tags.count || part->needs.count || part->offset[0] != 0 || part->offset[1] != 0 ||
           part->behind || part->in_front_of;
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnPartPage *self = PN_PART_PAGE(widget);
    const PnPart *part = pn_dressing_part(self->workspace);
    pn_lineup_show_worn(self->mannequins, self->workspace);
    gtk_widget_set_sensitive(GTK_WIDGET(self->layer), pn_workspace_document(self->workspace)->layers.count > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->part), part != NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(self->palettes), part != NULL);
    if (part && has_rules(part) && g_object_get_data(G_OBJECT(self), "part") != GUINT_TO_POINTER(part->node.id))
        pn_section_set_expanded(self->rules, true);
    g_object_set_data(G_OBJECT(self), "part", GUINT_TO_POINTER(part ? part->node.id : 0));
}

GtkWidget *pn_part_page_new(PnWorkspace *workspace)
{
    PnPartPage *self = g_object_new(PN_TYPE_PART_PAGE, NULL);
    self->workspace = workspace;
    pn_add_layer_fields(self->layer, workspace);
    pn_add_part_fields(self->part, workspace);
    pn_add_rule_fields(self->rules, workspace);
    pn_add_palette_fields(self->palettes, workspace);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

static void pn_part_page_class_init(PnPartPageClass *class)
{
    g_type_ensure(PN_TYPE_LINEUP);
    PN_TEMPLATE(class, PnPartPage, "wardrobe/part-page.ui", mannequins, layer, part, rules, palettes);
}

static void pn_part_page_init(PnPartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
