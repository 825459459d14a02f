// A sheet cut into equal cells, numbered in reading order, from which the artist chooses pictures.
#pragma once

#include "core/workspace/workspace.h"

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

// Choosing pictures for the selected layer by hand.
//
// The artist chooses from a library: a draft of the project, to which files are linked as they are opened. Only those
// that are then used become sources of the project itself.
/// The cell to offer first: the one on view; else, on the sheet of the layer's nearest picture, the cell that another
/// layer shows in this pose.
/// @return false if the project has no picture
bool pn_picture_choice_start(PnWorkspace *workspace, PnPicture *start);
/// Links a PNG file to the library and reads it afresh. On failure the library is as it was.
/// @param picture gets the source
PnImage *pn_picture_choice_open(PnWorkspace *workspace, PnDocument **library, const char *path, PnPicture *picture,
                                GError **error);
/// Commits one picture to a scope, or several to frame after frame. A project with no layer gets one.
/// @param facing_still makes the one picture the still of the selected facing, whatever the scope
void pn_picture_choice_use(PnWorkspace *workspace, const PnDocument *library, const PnPicture *chosen, guint count,
                           PnScope kind, bool facing_still);
/// Commits whole files to frame after frame, in the order of their numbers.
/// @param paths ends in NULL
bool pn_picture_choice_use_files(PnWorkspace *workspace, const char *const *paths, GError **error);
