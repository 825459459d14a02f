// A sheet cut into equal cells, numbered in reading order, from which the artist chooses pictures.
#pragma once

#include "core/document/model.h"
#include "core/image/image.h"

typedef struct {
    PnPicture first; ///< the top left cell
    int columns, rows;
    int spacing; ///< between one cell and the next
} PnCells;

/// Cuts a sheet on the grid that one of its pictures lies on. A sheet smaller than a cell still has one.
PnCells pn_cells_cut(const PnImage *sheet, const PnPicture *like, int spacing);
/// A first cell for a sheet that the project does not show yet. It takes the size and origin of `nearby` if that size
/// divides the sheet, so that layers drawn over one another line up. Otherwise a strip of squares is cut into those,
/// and any other sheet is one picture, standing on its lowest pixel.
/// @param nearby may be NULL
PnPicture pn_cells_guess(const PnImage *sheet, const PnPicture *nearby);
/// The origin for cells of a new size: the middle of the lowest visible row in the first cell that has any.
void pn_cells_stand(const PnImage *sheet, PnPicture *picture, int spacing);
/// Gives a picture the size of a whole image, and the origin of `nearby` if that is as large, else its own.
void pn_cells_whole(const PnImage *image, const PnPicture *nearby, PnPicture *picture);

PnPicture pn_cells_picture(const PnCells *cells, int index);
/// The nearest cell to a point of the sheet.
int pn_cells_at(const PnCells *cells, double x, double y);
