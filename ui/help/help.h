// The manual, and the Markdown that it is written in.
#pragma once

#include <adwaita.h>

// The manual, read in a window of the editor's own, so that Help works with no browser and no network.
void pn_manual_show(GtkWindow *parent);

// Turns a page of the manual into widgets.
/// @return whether the link was followed
typedef gboolean (*PnLinkFunc)(void *data, const char *address);

/// A column of labels, tables and pictures. Raw HTML stays text.
/// @param folder where the page's pictures are looked for
GtkWidget *pn_markdown_new(const char *text, const char *folder, PnLinkFunc follow, void *data);
/// The heading in such a column that an address names after its "#", or NULL.
GtkWidget *pn_markdown_heading(GtkWidget *column, const char *anchor);
