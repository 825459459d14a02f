#include "ui/common/section.h"

#include "ui/common/widgets.h"

enum { CAPTION_WIDTH = 78 };

struct _PnSection {
    GtkWidget parent;
    GtkBox *heading;
    GtkToggleButton *toggle;
    GtkImage *arrow;
    GtkLabel *title, *subtitle;
    GtkGrid *rows;
    int row_count;
};

PN_DEFINE_WIDGET_TYPE(PnSection, pn_section, GTK_TYPE_WIDGET)

enum { PROP_TITLE = 1, PROP_EXPANDED };

GtkWidget *pn_section_new(const char *title)
{
    return g_object_new(PN_TYPE_SECTION, "title", title, NULL);
}

PnSection *pn_section_append(GtkBox *box, const char *title)
{
    GtkWidget *section = pn_section_new(title);
    gtk_box_append(box, section);
    return PN_SECTION(section);
}

void pn_section_set_subtitle(PnSection *self, const char *subtitle)
{
    gtk_label_set_text(self->subtitle, subtitle ? subtitle : "");
}

void pn_section_set_expanded(PnSection *self, bool expanded)
{
    gtk_toggle_button_set_active(self->toggle, expanded);
}

void pn_section_add_suffix(PnSection *self, GtkWidget *widget)
{
    gtk_box_append(self->heading, widget);
}

GtkWidget *pn_section_add(PnSection *self, const char *caption, GtkWidget *widget)
{
    int row = self->row_count++;
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_grid_attach(self->rows, widget, caption ? 1 : 0, row, caption ? 1 : 2, 1);
    if (caption) {
        GtkWidget *label = pn_caption_new(caption);
        g_object_set(label, "width-request", CAPTION_WIDTH, "max-width-chars", 11, "wrap", TRUE, "lines", 2, NULL);
        g_object_bind_property(widget, "visible", label, "visible", G_BINDING_SYNC_CREATE);
        gtk_grid_attach(self->rows, label, 0, row, 1, 1);
    }
    return widget;
}

PnListModel *pn_section_add_list(PnSection *self, const PnRowKind *kind, void *owner)
{
    return pn_rows_bind(pn_section_add(self, NULL, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)), kind, owner);
}

void pn_section_clear(PnSection *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->rows)));)
        gtk_grid_remove(self->rows, child);
    self->row_count = 0;
}

static void toggled(PnSection *self)
{
    bool expanded = gtk_toggle_button_get_active(self->toggle);
    gtk_widget_set_visible(GTK_WIDGET(self->rows), expanded);
    gtk_image_set_from_icon_name(self->arrow, expanded ? "pan-down-symbolic" : "pan-end-symbolic");
    GtkWidget *box = gtk_widget_get_parent(GTK_WIDGET(self));
    if (expanded && box && gtk_widget_has_css_class(box, "one-unfolded"))
        for (GtkWidget *other = gtk_widget_get_first_child(box); other; other = gtk_widget_get_next_sibling(other))
            if (PN_IS_SECTION(other) && other != GTK_WIDGET(self))
                pn_section_set_expanded(PN_SECTION(other), false);
    g_object_notify(G_OBJECT(self), "expanded");
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    PnSection *self = PN_SECTION(object);
    if (id == PROP_EXPANDED) {
        pn_section_set_expanded(self, g_value_get_boolean(value));
    } else if (g_value_get_string(value)) {
        gtk_label_set_text(self->title, g_value_get_string(value));
        pn_set_label(GTK_WIDGET(self->toggle), g_value_get_string(value));
        gtk_widget_set_visible(GTK_WIDGET(self->heading), TRUE);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    PnSection *self = PN_SECTION(object);
    if (id == PROP_EXPANDED)
        g_value_set_boolean(value, gtk_toggle_button_get_active(self->toggle));
    else
        g_value_set_string(value, gtk_label_get_text(self->title));
}

static void dispose(GObject *object)
{
    pn_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(pn_section_parent_class)->dispose(object);
}

static void pn_section_class_init(PnSectionClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    object->dispose = dispose;
    object->set_property = set_property;
    object->get_property = get_property;
    g_object_class_install_property(object, PROP_TITLE,
                                    g_param_spec_string("title", NULL, NULL, NULL, G_PARAM_READWRITE));
    g_object_class_install_property(
        object, PROP_EXPANDED,
        g_param_spec_boolean("expanded", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    PN_TEMPLATE(class, PnSection, "common/section.ui", heading, toggle, arrow, title, subtitle, rows);
    PN_TEMPLATE_CALLBACKS(class, toggled);
    gtk_widget_class_set_css_name(widget, "section");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GROUP);
}
