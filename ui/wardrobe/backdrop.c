#include "ui/wardrobe/backdrop.h"

#include <glib/gi18n.h>

#include "ui/common/dialogs.h"
#include "ui/common/rows.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"

static void apply(GSettings *settings, const char *key, GtkCssProvider *provider)
{
    int colour = g_settings_get_int(settings, key);
    g_autofree char *css = g_strdup_printf(".backdrop-colour { background: #%06x; }", (guint)colour);
    gtk_css_provider_load_from_data(provider, colour < 0 ? "" : css, -1);
}

static void follow_setting(void)
{
    static GtkCssProvider *provider;
    if (provider)
        return;
    provider = gtk_css_provider_new();
    g_signal_connect(pn_settings(), "changed::backdrop", G_CALLBACK(apply), provider);
    apply(pn_settings(), "backdrop", provider);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void choose(GtkWidget *button G_GNUC_UNUSED, void *colour)
{
    g_settings_set_int(pn_settings(), "backdrop", GPOINTER_TO_INT(colour));
}

static void colour_set(GtkWidget *button)
{
    choose(button, GINT_TO_POINTER(pn_colour_button_get(button)));
}

static void show_colour(GtkWidget *button)
{
    pn_colour_button_set(button, g_settings_get_int(pn_settings(), "backdrop") & 0xffffff);
}

GtkWidget *pn_backdrop_chooser_new(void)
{
    static const struct {
        const char *name;
        int colour;
    } presets[] = {{N_("Plain"), -1}, {N_("Light"), 0xe8e8e8}, {N_("Dark"), 0x202020}, {N_("Grass"), 0x5c8f48}};
    follow_setting();
    GtkWidget *caption = pn_caption_new(_("Backdrop")), *row = pn_row_new(caption, NULL);
    g_object_set(caption, "ellipsize", PANGO_ELLIPSIZE_NONE, "margin-end", 6, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(presets); i++) {
        GtkWidget *button = gtk_button_new_with_label(_(presets[i].name));
        g_signal_connect(button, "clicked", G_CALLBACK(choose), GINT_TO_POINTER(presets[i].colour));
        gtk_box_append(GTK_BOX(row), button);
    }
    GtkWidget *other = pn_colour_button_new(_("Backdrop colour"));
    g_signal_connect(other, "color-set", G_CALLBACK(colour_set), NULL);
    g_signal_connect_object(pn_settings(), "changed::backdrop", G_CALLBACK(show_colour), other, G_CONNECT_SWAPPED);
    show_colour(other);
    gtk_box_append(GTK_BOX(row), other);
    return row;
}
