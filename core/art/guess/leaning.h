// Signs of which way a side view looks. Each is the logarithm of the odds that it looks right, so they add up. Their
// weights were fitted to characters from public games.
#pragma once

#include "core/image/image.h"

/// One frame: a cell of a sheet, and the box around what is drawn in it.
typedef struct {
    const PnImage *image;
    PnRect cell, figure;
} PnFigure;

/// The head has its eyes and mouth in front, and the feet lie behind the weight. 0 if it shows no face.
double pn_figure_leaning(PnFigure figure);
/// A standing figure leaves more room in its cell in front than behind.
double pn_figure_room(PnFigure figure);
/// Over the frames of a walk, the foot that is on the ground moves backwards.
double pn_feet_leaning(const PnFigure *frames, int count);
