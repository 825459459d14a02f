// The options of an import. Only those that bear on the files are shown, and they show the guess until they are set.
//
// Signals:
//   changed  the artist changed an option, or the order of the files
#pragma once

#include <gtk/gtk.h>

#include "core/import/import.h"

#define PN_TYPE_IMPORT_FORM (pn_import_form_get_type())
G_DECLARE_FINAL_TYPE(PnImportForm, pn_import_form, PN, IMPORT_FORM, GtkBox)

/// @param project the open one, that the art may be added to; or NULL
void pn_import_form_start(PnImportForm *self, const char *const *paths, const PnDocument *project);
/// @param import NULL if the files could not be read with the present options
void pn_import_form_show_guess(PnImportForm *self, const PnImport *import);
void pn_import_form_choose_layer(PnImportForm *self, const char *layer);
void pn_import_form_move_origin(PnImportForm *self, int dx, int dy);

/// Its texts are interned.
const PnImportOptions *pn_import_form_options(PnImportForm *self);
/// A copy, from the back.
GStrv pn_import_form_paths(PnImportForm *self);
/// Whether the art is to be added to the open project.
bool pn_import_form_adds(PnImportForm *self);
