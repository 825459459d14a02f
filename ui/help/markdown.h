// Turns a page of the manual into widgets.
#pragma once

#include <gtk/gtk.h>

/// @return whether the link was followed
typedef gboolean (*PnLinkFunc)(void *data, const char *address);

/// A column of labels, tables and pictures. Raw HTML stays text.
/// @param folder where the page's pictures are looked for
GtkWidget *pn_markdown_new(const char *text, const char *folder, PnLinkFunc follow, void *data);
/// The heading in such a column that an address names after its "#", or NULL.
GtkWidget *pn_markdown_heading(GtkWidget *column, const char *anchor);
