#include "ui/import/doubt-mark.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ui/common/widgets.h"

static GtkLabel *label_of(GtkWidget *mark)
{
    return GTK_LABEL(gtk_widget_get_next_sibling(gtk_widget_get_first_child(mark)));
}

static void dismiss(GtkWidget *mark)
{
    g_object_set_data(G_OBJECT(mark), "dismissed", (void *)pn_name(gtk_label_get_text(label_of(mark))));
    gtk_widget_set_visible(mark, false);
}

GtkWidget *pn_doubt_mark_new(void)
{
    GtkBox *mark = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", false, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(mark), "doubt-mark");
    gtk_box_append(mark, g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(mark, g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "attributes",
                                      pn_no_hyphens(), "xalign", 0.0, "hexpand", true, "max-width-chars", 1, NULL));
    GtkWidget *button = pn_icon_button_new("object-select-symbolic", _("The guess is right"), NULL);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(dismiss), mark);
    gtk_box_append(mark, button);
    return GTK_WIDGET(mark);
}

void pn_doubt_mark_show(GtkWidget *mark, const PnImport *import, guint settings)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; import && i < import->doubts->len; i++) {
        const PnDoubt *doubt = &g_array_index(import->doubts, PnDoubt, i);
        // A lone file need not be named.
        g_autofree char *name = g_filename_display_basename(import->source->path);
        g_autofree char *start = g_strconcat(name, ": ", NULL);
        gsize skip = import->file_count == 1 && g_str_has_prefix(doubt->text, start) ? strlen(start) : 0;
        if (settings & PN_SETTING_BIT(doubt->setting))
            g_string_append_printf(text, "%s%s", text->len ? "\n" : "", doubt->text + skip);
    }
    gtk_label_set_text(label_of(mark), text->str);
    gtk_widget_set_visible(mark, text->len && g_strcmp0(text->str, g_object_get_data(G_OBJECT(mark), "dismissed")));
}
