// The named layouts of the import dialog: a menu of those that can be used, and a way to save one.
#pragma once

#include <gtk/gtk.h>

#include "core/import/layouts.h"

/// Its items activate import.use-layout and import.cut-like with a name, and import.save-layout.
/// @param project NULL, or the one whose sheets are offered too
GMenuModel *pn_layout_menu_new(const PnDocument *project);
/// Asks for a name, and saves the layout under it.
void pn_layout_ask_to_save(GtkWidget *owner, const PnCut *layout, const char *name);
