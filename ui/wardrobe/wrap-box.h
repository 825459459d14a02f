// A box whose children wrap onto further lines.
#pragma once

#include <gtk/gtk.h>

GtkWidget *pn_shelf_new(void);
/// Returns `child`.
void *pn_shelf_add(GtkWidget *shelf, void *child);
void pn_shelf_clear(GtkWidget *shelf);
