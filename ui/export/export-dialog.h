// The window's export commands, and the dialog behind them.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

// All of these work off the main thread, hold the application until they are done, and report through the
// workspace's messages or an error dialog.

/// Opens the dialog of formats, options and presets.
void pn_export_dialog_show(GtkWindow *parent, PnWorkspace *workspace);
/// Exports with the preset used last, or opens the dialog if there is none.
void pn_export_again(GtkWindow *parent, PnWorkspace *workspace);
/// Exports the runtime format into a folder.
void pn_export_to(GtkWindow *parent, PnWorkspace *workspace, const char *folder);
/// Call after each successful save: exports with every preset that asks for it.
void pn_export_after_save(GtkWindow *parent, PnWorkspace *workspace);
