// The dialogs of the Pose view.
#pragma once

#include <adwaita.h>

#include "core/workspace/pose/cells.h"

// Changes the number of facings, their angles and which are mirrored, and says beforehand what would be dropped.
/// @param owner any widget in the window
void pn_facings_dialog_present(GtkWidget *owner, PnWorkspace *workspace);

// Chooses the selected layer's picture: a cell of a sheet or a whole PNG file, or several for frame after frame.
// A project with no layer gets one.
/// @param owner any widget in the window
/// @param path a PNG file to start with, or NULL
void pn_picture_dialog_present(GtkWidget *owner, PnWorkspace *workspace, const char *path);

// A sheet with its grid, on which a click or a drag chooses a range of cells and a right-click places their origin.
//
// Signals:
//   chosen (int first, int count)
//   origin-placed (double x, double y)  from the corner of the cell
#define PN_TYPE_SHEET_VIEW (pn_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(PnSheetView, pn_sheet_view, PN, SHEET_VIEW, GtkDrawingArea)
/// @param sheet NULL for nothing
void pn_sheet_view_show(PnSheetView *self, const PnImage *sheet, const PnCells *cells, int first, int count);
