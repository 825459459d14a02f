// Guessing the grid of a sheet.
#pragma once

#include "core/image/image.h"

/// Suggests a cell size from the clear gutters between the drawings, or else from the picture's shape.
/// @return whether the picture makes it plain; if not, `cell` is the whole picture
bool pn_sheet_suggest_cell(const PnImage *image, int margin, int spacing, int cell[2]);
