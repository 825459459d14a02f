// The dialog that shows what some art files would become, and lets the artist correct it before anything changes.
#pragma once

#include <adwaita.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_IMPORT_DIALOG (pn_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(PnImportDialog, pn_import_dialog, PN, IMPORT_DIALOG, AdwWindow)

/// Shows the dialog over `parent`; it destroys itself. Art that is added to the open project is committed in one undo
/// step. For a new project the dialog leaves the workspace alone, as only the window can ask about unsaved work, and
/// emits
///   created (const PnCharacter *character)  a pointer, to be referenced by a handler that keeps it
/// @param paths files and folders, chosen or dropped, ending in NULL
/// @param can_add whether a project is open that the art may be added to
PnImportDialog *pn_import_dialog_present(GtkWindow *parent, PnWorkspace *workspace, const char *const *paths,
                                         bool can_add);

/// Shows the dialog on the cut of one of the project's sheets, and of those that are cut with it. Applying it is one
/// undo step.
/// @param source its name; empty for the sheet that the selection shows
void pn_import_dialog_reopen(GtkWindow *parent, PnWorkspace *workspace, const char *source);

/// Offers the art as new parts of one layer of the open project.
void pn_import_dialog_choose_layer(PnImportDialog *self, const char *layer);

/// A new filter for the files that can be imported.
GtkFileFilter *pn_import_file_filter(void);
