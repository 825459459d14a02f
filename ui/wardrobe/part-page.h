// The selected layer and the part that it wears: names, wearing rules and palettes.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_PART_PAGE (pn_part_page_get_type())
G_DECLARE_FINAL_TYPE(PnPartPage, pn_part_page, PN, PART_PAGE, AdwBin)

GtkWidget *pn_part_page_new(PnWorkspace *workspace);
