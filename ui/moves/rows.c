#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

GtkWidget *pn_pair_new(GtkWidget *from, GtkWidget *to)
{
    g_autoptr(GtkSizeGroup) widths = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget(widths, from);
    gtk_size_group_add_widget(widths, to);
    GtkWidget *arrow = pn_caption_new("→");
    gtk_label_set_ellipsize(GTK_LABEL(arrow), PANGO_ELLIPSIZE_NONE);
    gtk_widget_set_hexpand(from, true);
    gtk_widget_set_hexpand(to, true);
    return pn_row_new(from, arrow, to, NULL);
}

GtkMenuButton *pn_more_button_new(const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", false,
                                     "tooltip-text", label, "valign", GTK_ALIGN_CENTER, NULL);
    pn_set_label(button, label);
    return GTK_MENU_BUTTON(button);
}

const PnProperty *pn_property_for(PnProperty *property, const char *label, const PnSchema *schema, const char *key)
{
    property->label = label;
    property->field = key ? pn_schema_field(schema, key) : NULL;
    return property;
}
