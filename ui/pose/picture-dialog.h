// Chooses the selected layer's picture: a cell of a sheet or a whole PNG file, or several for frame after frame.
// A project with no layer gets one.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_PICTURE_DIALOG (pn_picture_dialog_get_type())
G_DECLARE_FINAL_TYPE(PnPictureDialog, pn_picture_dialog, PN, PICTURE_DIALOG, AdwWindow)

/// @param owner any widget in the window
/// @param path a PNG file to start with, or NULL
void pn_picture_dialog_present(GtkWidget *owner, PnWorkspace *workspace, const char *path);
