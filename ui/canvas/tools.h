// The canvas's tools that have no panel of their own.
#pragma once

#include "ui/canvas/canvas.h"

/// Picks a layer by its pixels, and moves, turns and resizes it.
void pn_add_layer_tool(PnCanvas *canvas, PnWorkspace *workspace);
/// Moves the whole figure against its origin.
void pn_add_figure_tool(PnCanvas *canvas, PnWorkspace *workspace);
/// The two tools for frame offsets: the path along the ground, and the arc through the air.
void pn_add_path_tools(PnCanvas *canvas, PnWorkspace *workspace);
