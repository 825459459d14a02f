// The author, licence and address of each source.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnCreditsPage, pn_credits_page, PN, CREDITS_PAGE, AdwBin)

GtkWidget *pn_credits_page_new(PnWorkspace *workspace);
