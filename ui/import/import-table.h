// The clips that an import found, each with the action that it is to be, and a compass for the chosen one's facing.
//
// Signals:
//   changed  the artist changed the form's choices
//   chosen   the artist picked another row to watch
//   named    the artist has finished typing a name
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/import/import-form.h"

#define PN_TYPE_IMPORT_TABLE (pn_import_table_get_type())
G_DECLARE_FINAL_TYPE(PnImportTable, pn_import_table, PN, IMPORT_TABLE, GtkBox)

void pn_import_table_start(PnImportTable *self, PnImportForm *form);
void pn_import_table_show(PnImportTable *self);
/// Puts the cursor in the chosen row's name, with all of it selected.
void pn_import_table_edit_name(PnImportTable *self);

/// "Down left", or "22°" for an angle that has no name.
char *pn_import_angle_name(double angle);
/// "↙", or the same number.
char *pn_import_angle_arrow(double angle);
/// The colour that a row has in the list and on the sheet, as a PnInk.
int pn_import_row_ink(const PnImportForm *form, guint row);
