// Moving the whole figure against its origin: every layer and part, with the anchors, boxes and pins drawn on them.
#pragma once

#include "core/edit/selection.h"

/// Moves the poses in scope by an amount as seen in the selected facing. A facing and its mirror image go opposite
/// ways, each with whatever it has of its own. With PN_SCOPE_ALL it is the layers' own offsets that change.
/// @param stays by layer: those that keep their offsets
void pn_figure_move(PnDocument *draft, const PnSelection *selection, PnScope scope, const bool *stays,
                    const double by[2]);
