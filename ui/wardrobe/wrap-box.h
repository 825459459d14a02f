// A box whose children wrap onto further lines.
#pragma once

#include <gtk/gtk.h>

GtkWidget *pn_wrap_box_new(void);
/// Returns `child`.
void *pn_wrap_box_add(GtkWidget *wrap_box, void *child);
void pn_wrap_box_clear(GtkWidget *wrap_box);
