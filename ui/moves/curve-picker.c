#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/moves/panels.h"

enum { ICON_SIZE = 16, SEGMENTS = 12 };

static void draw_curve(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *curve)
{
    for (int i = 0; i <= SEGMENTS; i++) {
        double u = (double)i / SEGMENTS;
        cairo_line_to(cairo, 1 + u * (width - 2), height - 1 - pantin_curve(GPOINTER_TO_INT(curve), u) * (height - 2));
    }
    pn_set_ink(cairo, PN_INK_TEXT, 1);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke(cairo);
}

static void refresh(GtkWidget *picker, PnChange changes G_GNUC_UNUSED)
{
    const PnProperty *property = g_object_get_data(G_OBJECT(picker), "property");
    int chosen = pn_property_exists(property) ? (int)pn_property_number(property) : -1, curve = 0;
    for (GtkWidget *button = gtk_widget_get_first_child(picker); button; button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), curve++ == chosen);
}

static void on_clicked(GtkWidget *button, void *curve)
{
    GtkWidget *picker = gtk_widget_get_parent(button);
    pn_property_set_number(g_object_get_data(G_OBJECT(picker), "property"), GPOINTER_TO_INT(curve), NULL, NULL);
    refresh(picker, 0);
}

GtkWidget *pn_curve_picker_new(const PnProperty *property)
{
    const char *const *names = pn_curve_names();
    GtkWidget *picker = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(picker, "linked");
    gtk_widget_add_css_class(picker, "curves");
    PnProperty *copy = g_memdup2(property, sizeof *property);
    copy->label = g_intern_string(property->label);
    g_object_set_data_full(G_OBJECT(picker), "property", copy, g_free);
    for (int curve = 0; names[curve]; curve++) {
        GtkWidget *icon =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height", ICON_SIZE, "valign",
                         GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_curve, GINT_TO_POINTER(curve), NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", icon, "tooltip-text", names[curve], NULL);
        pn_set_label(button, names[curve]);
        g_signal_connect_after(button, "clicked", G_CALLBACK(on_clicked), GINT_TO_POINTER(curve));
        gtk_box_append(GTK_BOX(picker), button);
    }
    pn_watch(picker, property->workspace, PN_CHANGE_DOCUMENT | PN_CHANGE_SELECTION, refresh);
    return picker;
}
