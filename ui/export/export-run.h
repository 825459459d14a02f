// One export being written. If it takes a while, a small window shows its progress and can cancel it.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_EXPORT_RUN (pn_export_run_get_type())
G_DECLARE_FINAL_TYPE(PnExportRun, pn_export_run, PN, EXPORT_RUN, AdwWindow)

/// Starts exporting the workspace's document as it is now. Without `force`, it asks before it replaces files that
/// are not its own.
/// @param dialog NULL, or a window to close on success
void pn_export_run_start(GtkWindow *parent, PnWorkspace *workspace, const PnPreset *preset, const char *folder,
                         GtkWindow *dialog, bool force);
