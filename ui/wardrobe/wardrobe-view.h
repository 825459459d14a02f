// The Wardrobe view: parts, outfits, random crowds, missing art and credits.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_WARDROBE_VIEW (pn_wardrobe_view_get_type())
G_DECLARE_FINAL_TYPE(PnWardrobeView, pn_wardrobe_view, PN, WARDROBE_VIEW, AdwBin)

GtkWidget *pn_wardrobe_view_new(PnWorkspace *workspace);
/// An unknown name changes nothing.
void pn_wardrobe_view_show_page(PnWardrobeView *self, const char *name);
