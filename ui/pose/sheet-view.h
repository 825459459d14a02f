// A sheet with its grid, on which a click or a drag chooses a range of cells and a right-click places their origin.
//
// Signals:
//   chosen (int first, int count)
//   origin-placed (double x, double y)  from the corner of the cell
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/pose/cells.h"

#define PN_TYPE_SHEET_VIEW (pn_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(PnSheetView, pn_sheet_view, PN, SHEET_VIEW, GtkDrawingArea)

/// @param sheet NULL for nothing
void pn_sheet_view_show(PnSheetView *self, const PnImage *sheet, const PnCells *cells, int first, int count);
