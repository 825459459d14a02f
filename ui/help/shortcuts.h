#pragma once

#include <gtk/gtk.h>

/// Shows the window that lists the keys. data/docs/editor.md lists the same.
void pn_shortcuts_show(GtkWindow *parent);
