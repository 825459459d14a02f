// The two small windows of the Help menu.
#pragma once

#include <gtk/gtk.h>

void pn_about_show(GtkWindow *parent);
/// Shows the window that lists the keys. data/docs/editor.md lists the same.
void pn_shortcuts_show(GtkWindow *parent);
