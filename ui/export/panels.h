// The parts of the export dialog.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

// The controls of the current export preset. Only those that its format heeds are shown.
G_DECLARE_FINAL_TYPE(PnExportSettings, pn_export_settings, PN, EXPORT_SETTINGS, AdwBin)
GtkWidget *pn_export_settings_new(PnWorkspace *workspace);
/// Asks for the preset's folder.
/// @param then NULL, or an action to activate once there is one
void pn_export_settings_choose_folder(PnExportSettings *self, const char *then);

// Shows what the current preset would write: each file's picture and size, and what the format leaves out.
G_DECLARE_FINAL_TYPE(PnExportPreview, pn_export_preview, PN, EXPORT_PREVIEW, AdwBin)
GtkWidget *pn_export_preview_new(PnWorkspace *workspace);
/// Gives up a preview that is being made, so that an export need not wait for it.
void pn_export_preview_stop(PnExportPreview *self);

// One export being written. If it takes a while, a small window shows its progress and can cancel it.
/// Starts exporting the workspace's document as it is now. Without `force`, it asks before it replaces files that
/// are not its own.
/// @param dialog NULL, or a window to close on success
void pn_export_progress_start(GtkWindow *parent, PnWorkspace *workspace, const PnPreset *preset, const char *folder,
                              GtkWindow *dialog, bool force);
