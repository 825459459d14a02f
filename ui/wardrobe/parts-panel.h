// Every layer with its parts, to try on, name and group into items.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_CLOSET (pn_closet_get_type())
G_DECLARE_FINAL_TYPE(PnCloset, pn_closet, PN, CLOSET, AdwBin)

GtkWidget *pn_closet_new(PnWorkspace *workspace);
void pn_closet_add_actions(PnCloset *self, GActionMap *window);
