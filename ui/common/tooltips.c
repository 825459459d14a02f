#include "ui/common/tooltips.h"

#include <gtk/gtk.h>

static gboolean unrealized(G_GNUC_UNUSED GSignalInvocationHint *hint, G_GNUC_UNUSED guint count, const GValue *values,
                           G_GNUC_UNUSED void *data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (g_str_equal(gtk_widget_get_css_name(widget), "tooltip"))
        gtk_widget_set_visible(widget, FALSE);
    return TRUE;
}

void pn_close_tooltips_on_leaving(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET));
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, unrealized, NULL, NULL);
}
