// The base that a project extends, and how it differs from that.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnCastPage, pn_cast_page, PN, CAST_PAGE, AdwBin)

GtkWidget *pn_cast_page_new(PnWorkspace *workspace);
