#include "ui/import/panel-controls.h"

#include "core/limits.h"
#include "ui/common/widgets.h"

GtkWidget *pn_add_hidden(PnControlRows rows, const char *caption, GtkWidget *widget)
{
    gtk_widget_set_visible(pn_section_add(rows.section, caption, widget), false);
    return widget;
}

GtkWidget *pn_add_choice(PnControlRows rows, const char *caption, const char *const *choices)
{
    GtkWidget *choice = gtk_drop_down_new_from_strings(choices);
    g_autoptr(GtkListItemFactory) shortened = pn_text_factory_new(12);
    g_autoptr(GtkListItemFactory) whole = pn_text_factory_new(40);
    g_object_set(choice, "factory", shortened, "list-factory", whole, NULL);
    pn_set_label(choice, caption);
    g_signal_connect(choice, "notify::selected", rows.changed, NULL);
    return pn_add_hidden(rows, caption, choice);
}

GtkWidget *pn_add_check(PnControlRows rows, const char *label)
{
    GtkWidget *check = gtk_check_button_new_with_label(label);
    g_signal_connect(check, "toggled", rows.changed, NULL);
    return pn_add_hidden(rows, NULL, check);
}

GtkWidget *pn_add_pair(PnControlRows rows, const char *caption, const char *first, const char *second, int least,
                       GtkWidget **spins)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", true, NULL);
    for (int i = 0; i < (second ? 2 : 1); i++) {
        spins[i] = gtk_spin_button_new_with_range(least, PN_MAX_IMAGE_SIDE, 1);
        gtk_editable_set_width_chars(GTK_EDITABLE(spins[i]), 4);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(spins[i]), 4);
        pn_set_label(spins[i], i ? second : first);
        gtk_widget_set_tooltip_text(spins[i], i ? second : first);
        g_signal_connect(spins[i], "value-changed", rows.changed, NULL);
        gtk_box_append(GTK_BOX(row), spins[i]);
    }
    return pn_add_hidden(rows, caption, row);
}

int pn_choice_get(GtkWidget *choice)
{
    return (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(choice));
}

void pn_choice_set(GtkWidget *choice, int index)
{
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), index);
}

bool pn_check_get(GtkWidget *check)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(check));
}

void pn_check_set(GtkWidget *check, bool active)
{
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), active);
}

int pn_spin_get(GtkWidget *spin)
{
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

void pn_spin_set(GtkWidget *spin, double value)
{
    if (pn_spin_get(spin) != value)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
}
