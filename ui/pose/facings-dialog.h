// Changes the number of facings, their angles and which are mirrored, and says beforehand what would be dropped.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_FACINGS_DIALOG (pn_facings_dialog_get_type())
G_DECLARE_FINAL_TYPE(PnFacingsDialog, pn_facings_dialog, PN, FACINGS_DIALOG, AdwWindow)

/// @param owner any widget in the window
void pn_facings_dialog_present(GtkWidget *owner, PnWorkspace *workspace);
