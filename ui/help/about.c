#include "ui/help/help.h"

#include <glib/gi18n.h>

void pn_about_show(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Pantin", "application-icon", "io.github.pantin.Pantin",
                          "version", PANTIN_PROJECT_VERSION, "comments", _("Turn layered 2D art into game characters"),
                          "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}

void pn_shortcuts_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/io/github/pantin/Pantin/help/shortcuts.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
