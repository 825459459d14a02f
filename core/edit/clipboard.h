// Frames as text, for copying within a project or from one to another.
#pragma once

#include "core/edit/selection.h"

/// The selected frames, with the sources and layers that they need, as the text of a project; NULL if there are none.
char *pn_frames_copy(const PnDocument *document, const PnSelection *selection);
/// Inserts copied frames after the selected ones. Sources, layers and parts that the project lacks are added; poses go
/// to the facings at the nearest angles; branches to actions that it lacks are left out.
bool pn_frames_paste(PnDocument *draft, PnSelection *selection, const char *text, GError **error);
