// The grid of missing art, with its key.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_COVERAGE_PAGE (pn_coverage_page_get_type())
G_DECLARE_FINAL_TYPE(PnCoveragePage, pn_coverage_page, PN, COVERAGE_PAGE, AdwBin)

GtkWidget *pn_coverage_page_new(PnWorkspace *workspace);
void pn_coverage_page_next_gap(PnCoveragePage *self);
