#include "ui/moves/rows.h"

#include "ui/common/widgets.h"

typedef struct {
    PnProperty property;
    PnRowEdit edit;
    GtkWidget *(*content)(const PnProperty *property);
} Bound;

GtkWidget *pn_moves_row_new(GtkWidget *first, ...)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
    va_list widgets;
    va_start(widgets, first);
    for (GtkWidget *widget = first; widget; widget = va_arg(widgets, GtkWidget *))
        gtk_box_append(GTK_BOX(row), widget);
    va_end(widgets);
    return row;
}

GtkWidget *pn_pair_new(GtkWidget *from, GtkWidget *to)
{
    g_autoptr(GtkSizeGroup) widths = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    gtk_size_group_add_widget(widths, from);
    gtk_size_group_add_widget(widths, to);
    GtkWidget *arrow = pn_caption_new("→");
    gtk_label_set_ellipsize(GTK_LABEL(arrow), PANGO_ELLIPSIZE_NONE);
    return pn_moves_row_new(from, arrow, to, NULL);
}

static Bound *bind(GtkWidget *widget, Bound bound)
{
    Bound *copy = g_memdup2(&bound, sizeof bound);
    copy->property.label = g_intern_string(bound.property.label);
    g_object_set_data_full(G_OBJECT(widget), "pn-bound", copy, g_free);
    return copy;
}

static void on_edit(GtkWidget *button, const Bound *bound)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) draft = pn_workspace_draft(bound->property.workspace);
    if (!pn_property_exists(&bound->property))
        return;
    if (!bound->edit(&bound->property, draft, &error)) {
        pn_show_refusal(button, error->message);
        return;
    }
    GtkWidget *popover = gtk_widget_get_ancestor(button, GTK_TYPE_POPOVER);
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    pn_workspace_commit(bound->property.workspace, g_steal_pointer(&draft), bound->property.label, NULL, NULL);
}

GtkWidget *pn_edit_button_new(const char *icon, const PnProperty *property, PnRowEdit edit)
{
    GtkWidget *button =
        icon ? pn_icon_button_new(icon, property->label, NULL) : gtk_button_new_with_label(property->label);
    if (!icon) {
        gtk_button_set_has_frame(GTK_BUTTON(button), false);
        gtk_widget_add_css_class(button, "row-command");
        gtk_label_set_xalign(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), 0);
    }
    g_signal_connect(button, "clicked", G_CALLBACK(on_edit), bind(button, (Bound){*property, .edit = edit}));
    return button;
}

static void fill_details(GtkMenuButton *button, void *data)
{
    const Bound *bound = data;
    if (!gtk_menu_button_get_popover(button))
        gtk_menu_button_set_popover(button,
                                    g_object_new(GTK_TYPE_POPOVER, "child", bound->content(&bound->property), NULL));
}

GtkWidget *pn_details_button_new(const PnProperty *property, GtkWidget *(*content)(const PnProperty *property))
{
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame", false,
                                     "tooltip-text", property->label, "valign", GTK_ALIGN_CENTER, NULL);
    pn_set_label(button, property->label);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_details,
                                          bind(button, (Bound){*property, .content = content}), NULL);
    return button;
}

void pn_fit_rows(GtkBox *box, guint count, PnProperty property, GtkWidget *(*row_new)(const PnProperty *property))
{
    guint rows = 0;
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(box)); row; row = gtk_widget_get_next_sibling(row))
        rows++;
    for (; rows > count; rows--)
        gtk_box_remove(box, gtk_widget_get_last_child(GTK_WIDGET(box)));
    for (property.index = rows; property.index < count; property.index++)
        gtk_box_append(box, row_new(&property));
}

const PnProperty *pn_property_for(PnProperty *property, const char *label, const PnSchema *schema, const char *key)
{
    property->label = label;
    property->field = key ? pn_schema_field(schema, key) : NULL;
    return property;
}

GtkWidget *pn_note_new(const char *text)
{
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "max-width-chars", 1, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_widget_add_css_class(note, "caption");
    return note;
}
