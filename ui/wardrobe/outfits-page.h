// What is worn, seen from all round, and the outfits that it can be kept as.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_OUTFITS_PAGE (pn_outfits_page_get_type())
G_DECLARE_FINAL_TYPE(PnOutfitsPage, pn_outfits_page, PN, OUTFITS_PAGE, AdwBin)

GtkWidget *pn_outfits_page_new(PnWorkspace *workspace);
/// Puts the cursor in the outfit's name, if that is on show.
void pn_outfits_page_rename(PnOutfitsPage *self);
