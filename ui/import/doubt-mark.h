// A guess that could well be wrong, shown beside the control that settles it until the artist says that it is right.
#pragma once

#include <gtk/gtk.h>

#include "core/import/import.h"

/// Hidden until there is a doubt.
GtkWidget *pn_doubt_mark_new(void);
/// @param import may be NULL
/// @param settings those whose doubts it shows, as PN_SETTING_BIT
void pn_doubt_mark_show(GtkWidget *mark, const PnImport *import, guint settings);
