// The clips that an import found, each with the action and the facing that it is to be.
//
// Signals:
//   corrected  the artist changed a row
//   chosen     the artist picked another row to watch
#pragma once

#include <adwaita.h>

#include "core/import/import.h"

#define PN_TYPE_IMPORT_TABLE (pn_import_table_get_type())
G_DECLARE_FINAL_TYPE(PnImportTable, pn_import_table, PN, IMPORT_TABLE, AdwBin)

/// @param plans of PnClipPlan
void pn_import_table_show(PnImportTable *self, const GArray *plans);
/// Of PnClipPlan: the rows that the artist has changed.
const GArray *pn_import_table_corrections(PnImportTable *self);
/// The action of the chosen row, or NULL.
const char *pn_import_table_action(PnImportTable *self);

/// "Down left", or "22°" for an angle that has no name.
char *pn_import_angle_name(double angle);
