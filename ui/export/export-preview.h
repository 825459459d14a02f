// Shows what the current preset would write: each file's picture and size, and what the format leaves out.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_EXPORT_PREVIEW (pn_export_preview_get_type())
G_DECLARE_FINAL_TYPE(PnExportPreview, pn_export_preview, PN, EXPORT_PREVIEW, AdwBin)

GtkWidget *pn_export_preview_new(PnWorkspace *workspace);
/// Gives up a preview that is being made, so that an export need not wait for it.
void pn_export_preview_stop(PnExportPreview *self);
