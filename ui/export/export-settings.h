// The controls of the current export preset. Only those that its format heeds are shown.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_EXPORT_SETTINGS (pn_export_settings_get_type())
G_DECLARE_FINAL_TYPE(PnExportSettings, pn_export_settings, PN, EXPORT_SETTINGS, AdwBin)

GtkWidget *pn_export_settings_new(PnWorkspace *workspace);
/// Asks for the preset's folder.
/// @param then NULL, or an action to activate once there is one
void pn_export_settings_choose_folder(PnExportSettings *self, const char *then);
