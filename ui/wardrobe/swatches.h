// The palettes of the part that the selected layer wears, to try on.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_SWATCHES (pn_swatches_get_type())
G_DECLARE_FINAL_TYPE(PnSwatches, pn_swatches, PN, SWATCHES, AdwBin)

GtkWidget *pn_swatches_new(PnWorkspace *workspace);
