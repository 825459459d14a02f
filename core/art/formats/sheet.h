// The cells that a cut finds in a sheet, and the clips that it makes of them.
#pragma once

#include "core/document/cut.h"
#include "core/image/image.h"

typedef struct {
    PnRect area;
    int row, column;
} PnSheetCell;

/// How many cells fill a length exactly, or 0 if they do not.
int pn_count_cells(int length, int cell, int margin, int spacing);
/// The part of a picture that a cut reads.
PnRect pn_cut_region(const PnCut *cut, PnRect picture);
/// Refuses a grid of too many cells by the header of its picture, so that it need not be decoded.
bool pn_cut_check_size(const PnCut *cut, const char *path, GError **error);
/// Of PnSheetCell, in reading order, which is how clips count them; never empty. The error does not name the file.
/// @param image with the cut's colour key already clear
GArray *pn_sheet_cells(const PnImage *image, const PnCut *cut, GError **error);
/// How many columns and rows some cells lie in.
void pn_sheet_extent(const GArray *cells, int *columns, int *rows);
/// The angles (double) in a list such as "down,left,right,up"; NULL if a word is not a direction.
GArray *pn_parse_facings(const char *text);
