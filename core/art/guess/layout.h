// Guessing which cells of a sheet make each clip, and which way each looks.
#pragma once

#include "core/art/doubts.h"
#include "core/document/cut.h"
#include "core/image/image.h"

typedef struct {
    int columns, rows;
    double strength; ///< of the evidence for facings, up to 1; 0 if none were found
    bool may_turn;   ///< none were, but it has full rows that could be facings
    bool is_packed;  ///< no blank cell comes before a drawn one
    bool is_wrapped; ///< plainly one action, over several rows
    PnDoubt doubt;   ///< with no text if there is none
} PnSheetLayout;

/// Sets the clips of an editable cut that has its cells, or what its rows or columns are. For a sheet of several
/// characters, it sets the region too.
/// @param path tells whether the sheet is of one motion or one facing, and which engine it is for
/// @param is_alone a strip that is imported with others is taken for one action, whatever its name
/// @param letters of PnIsland, or NULL. They have been erased from `image`, so cells that are left blank must not be
/// shown
PnSheetLayout pn_guess_layout(const PnImage *image, PnCut *cut, const char *path, bool is_alone, const GArray *letters);
