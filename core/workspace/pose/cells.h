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
/// Gives a picture a cell of a sheet that the project does not show yet. If the size of `nearby` divides the sheet, it
/// takes that one's place, size and origin, so that layers drawn over one another line up. Otherwise the sheet is cut
/// as an import would cut it.
/// @param nearby may be NULL
/// @return whether it took after `nearby`
bool pn_cells_guess(const PnImage *sheet, const PnPicture *nearby, PnPicture *picture);
/// Puts a picture's origin in the middle of its lowest visible row; for a blank one, that of the next cell with any.
void pn_cells_stand(const PnImage *sheet, PnPicture *picture, int spacing);
/// Gives a picture the size of a whole image, and the origin of `nearby` if that is as large, else its own.
void pn_cells_whole(const PnImage *image, const PnPicture *nearby, PnPicture *picture);

PnPicture pn_cells_picture(const PnCells *cells, int index);
/// The nearest cell to a point of the sheet.
int pn_cells_at(const PnCells *cells, double x, double y);
