// The ranges for random NPCs, and a crowd drawn from them.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_CROWD_PAGE (pn_crowd_page_get_type())
G_DECLARE_FINAL_TYPE(PnCrowdPage, pn_crowd_page, PN, CROWD_PAGE, AdwBin)

GtkWidget *pn_crowd_page_new(PnWorkspace *workspace);
/// Shows the crowd of the next seeds.
void pn_crowd_page_reroll(PnCrowdPage *self);
