// The grid of missing art, with its key.
#pragma once

#include <adwaita.h>

#include "core/workspace/wardrobe/coverage.h"
#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnCoveragePage, pn_coverage_page, PN, COVERAGE_PAGE, AdwBin)

GtkWidget *pn_coverage_page_new(PnWorkspace *workspace);
void pn_coverage_page_next_gap(PnCoveragePage *self);

// Draws a coverage: a row for each part, a block of squares for each action, and headings that stay in sight.
//
// Signals:
//   cursor-moved ()    the pointer or the arrow keys reached another cell
//   cell-activated ()  the cell under the cursor was clicked, or Enter was pressed
G_DECLARE_FINAL_TYPE(PnCoverageGrid, pn_coverage_grid, PN, COVERAGE_GRID, GtkWidget)
/// Makes a grid the child of a scrolled window.
PnCoverageGrid *pn_coverage_grid_new(GtkScrolledWindow *scroller);
/// @param coverage must last until the next call
void pn_coverage_grid_show(PnCoverageGrid *self, const PnCoverage *coverage);
/// -1 for none.
int pn_coverage_grid_cursor(PnCoverageGrid *self);
/// Also scrolls to the cell.
void pn_coverage_grid_set_cursor(PnCoverageGrid *self, int cell);
