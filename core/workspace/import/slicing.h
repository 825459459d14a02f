// Cutting the sheet that an import form shows: what each tool of the slicer does. Places are pixels of the sheet.
#pragma once

#include "core/workspace/import/import-form.h"

// The grid. Clips keep their rows and columns when it changes, and the origin is guessed again for cells of a new size.

/// Takes the region, cells and gaps of another cut.
void pn_slice_set_grid(PnImportForm *form, const PnCut *grid);
/// Forgets guessed gaps if the picture is whole cells without them. Any size can be given: the rest is left over.
void pn_slice_set_cell(PnImportForm *form, int width, int height);
/// Cells of the size that gives the region so many columns (axis 0) or rows.
void pn_slice_set_count(PnImportForm *form, int axis, int count);
void pn_slice_set_gaps(PnImportForm *form, int margin, int across, int down);
void pn_slice_set_region(PnImportForm *form, PnRect region);
void pn_slice_set_islands(PnImportForm *form, bool islands);
/// @param facings as PnCut.facings
void pn_slice_set_runs(PnImportForm *form, PnClipPer per, const char *facings);
/// For any kind of art.
/// @param key NAN for none
void pn_slice_set_key(PnImportForm *form, PnColour key);
/// For any kind of art. Moves it from where the outcome has it.
void pn_slice_move_origin(PnImportForm *form, int dx, int dy);

// Clips

/// The number of the cell at a point, or -1.
int pn_slice_cell_at(const PnImportForm *form, double x, double y);
/// The row whose clip has a cell, the chosen one before any other; or -1.
int pn_slice_row_at(const PnImportForm *form, int cell);
/// The cells (int) from one to another, in that order: down a column if they are in one, and else as text is read.
/// Blank cells are passed over where the run goes on in another row.
GArray *pn_slice_run(const PnImportForm *form, int from, int to);
/// Makes a clip, and chooses it. The clips that were only guessed give up those cells.
void pn_slice_add_clip(PnImportForm *form, const GArray *cells);
/// Gives the chosen clip other cells, or more. With none left, it goes.
void pn_slice_set_cells(PnImportForm *form, const GArray *cells, bool append);
void pn_slice_remove_cell(PnImportForm *form, int cell);

// Drags

typedef enum {
    PN_SLICE_CLIP,    ///< across cells, to make a clip; a click chooses one
    PN_SLICE_APPEND,  ///< the same, to add cells to the chosen clip
    PN_SLICE_REPLACE, ///< and to give it other cells
    PN_SLICE_GRID,    ///< a line sizes the cells; anywhere else, the grid is moved
    PN_SLICE_CELL,    ///< around one cell, which the grid is then fitted to
    PN_SLICE_REGION,  ///< an edge sizes it, the inside moves it, and anywhere else draws another
    PN_SLICE_ORIGIN,
    PN_SLICE_KEY,
} PnSliceTool;

/// What lies under the pointer. On each axis, `edge` is 0 for nothing; for the grid, the number of the line, from 1;
/// for the region, -1 or 1 for its start or end.
typedef struct {
    PnSliceTool tool;
    double start[2], reach;
    int edge[2];
    bool inside; ///< the region, where that is not the whole picture

    // As it is dragged:
    PnCut *cut;    ///< how the sheet would be cut
    GArray *cells; ///< of PnSheetCell, that it would have
    GArray *run;   ///< of int: the cells that were dragged across
    bool moved;
} PnSliceDrag;

/// Changes nothing, so it also tells what a press would take hold of.
/// @param reach how near an edge counts as on it
PnSliceDrag pn_slice_drag_begin(const PnImportForm *form, PnSliceTool tool, double x, double y, double reach);
void pn_slice_drag_move(const PnImportForm *form, PnSliceDrag *drag, double x, double y);
/// Makes the edit, as one step of undo.
/// @return whether the choices changed
bool pn_slice_drag_end(PnImportForm *form, const PnSliceDrag *drag);
void pn_slice_drag_clear(PnSliceDrag *drag);
/// Moves the grid, the region or the origin by whole pixels.
void pn_slice_nudge(PnImportForm *form, PnSliceTool tool, int dx, int dy);
