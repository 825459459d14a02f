// The dialog that shows what a library would become, and lets the artist correct it before anything changes.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

G_DECLARE_FINAL_TYPE(PnLibraryDialog, pn_library_dialog, PN, LIBRARY_DIALOG, AdwWindow)

/// Shows the dialog over `parent`; it destroys itself. Files that are added to the open project are committed in one
/// undo step. Otherwise it leaves the workspace alone, and emits one of
///   created (const PnCharacter *character)  a pointer, to be referenced by a handler that keeps it
///   declined (const char *folder)  the artist says that the folder is no library
/// @param can_add whether a project is open that the library may be added to
/// @param adds whether that is offered first
PnLibraryDialog *pn_library_dialog_present(GtkWindow *parent, PnWorkspace *workspace, const char *folder, bool can_add,
                                           bool adds);
