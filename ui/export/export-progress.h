// One export being written. If it takes a while, a small window shows its progress and can cancel it.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_EXPORT_PROGRESS (pn_export_progress_get_type())
G_DECLARE_FINAL_TYPE(PnExportProgress, pn_export_progress, PN, EXPORT_PROGRESS, AdwWindow)

/// Starts exporting the workspace's document as it is now. Without `force`, it asks before it replaces files that
/// are not its own.
/// @param dialog NULL, or a window to close on success
void pn_export_progress_start(GtkWindow *parent, PnWorkspace *workspace, const PnPreset *preset, const char *folder,
                              GtkWindow *dialog, bool force);
