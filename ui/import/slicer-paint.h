// Draws a sheet with its cut over it.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/import/slicing.h"

/// In the sheet's pixels.
/// @param picture the form's image
/// @param drag what is being dragged; otherwise one that has only just begun, for the tool and the pointer
/// @param pixel the size of one pixel of the screen
void pn_slicer_paint(GtkWidget *widget, cairo_t *cairo, const PnImportForm *form, cairo_surface_t *picture,
                     const PnSliceDrag *drag, double pixel);
