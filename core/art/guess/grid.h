// Guessing the grid of a sheet from how its drawings repeat, and from the gaps between them.
#pragma once

#include "core/image/image.h"

/// The cells along one axis.
typedef struct {
    int start; ///< of the first, from the picture's edge
    int cell, spacing, count;
    double score; ///< how well the pixels bear it out, up to 1; 0 for one cell
    bool unsure;
} PnGridAxis;

typedef struct {
    PnGridAxis axes[2];
} PnGrid;

/// What is known of a grid beforehand.
typedef struct {
    bool has_gaps; ///< the margin and spacing are given
    int margin, spacing[2];
    int cell[2]; ///< a likely size, which is taken unless the pixels speak against it; or 0
} PnGridHint;

/// A picture with no grid to be seen is one cell.
PnGrid pn_guess_grid(const PnImage *image, PnGridHint hint);
/// The size of cell that a file's name tells, as in "run (32x48)", "run_strip8" and RPG Maker's "$hero"; else 0.
void pn_cell_from_name(const char *name, PnRect picture, int cell[2]);
/// The share of the whole figures that a grid cuts through, or puts in a cell with another.
/// @param pieces of PnIsland
double pn_grid_misfit(const PnGrid *grid, PnRect picture, const GArray *pieces);
