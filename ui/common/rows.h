// The rows of a list in a panel.
#pragma once

#include <gtk/gtk.h>

/// A horizontal box of the widgets given, which end in NULL.
GtkWidget *pn_row_new(GtkWidget *first, ...) G_GNUC_NULL_TERMINATED;
/// An icon button that activates an action with its row's number.
GtkWidget *pn_row_button_new(const char *icon, const char *label, const char *action, guint row);
