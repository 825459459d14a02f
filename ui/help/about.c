#include "ui/help/about.h"

#include <adwaita.h>
#include <glib/gi18n.h>

void pn_about_show(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Pantin", "application-icon", "io.github.pantin.Pantin",
                          "version", PANTIN_PROJECT_VERSION, "comments", _("Turn layered 2D art into game characters"),
                          "license-type", GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}
