// The widget that shows a PnThumbnail.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/thumbnail.h"

/// Asks for that size.
GtkWidget *pn_thumbnail_view_new(int width, int height);
/// What it shows. Set that again on PN_CHANGE_PICTURE.
PnThumbnail *pn_thumbnail_of(GtkWidget *view);
/// A thumbnail for a widget that paints it itself, and is redrawn when it changes.
PnThumbnail *pn_thumbnail_new_for(GtkWidget *widget);
