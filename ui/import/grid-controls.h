// The numbers of a sheet's cut, for what is quicker typed than dragged.
#pragma once

#include "core/workspace/import/import-form.h"
#include "ui/import/panel-controls.h"

typedef struct PnGridControls PnGridControls;

/// Free it with g_free.
PnGridControls *pn_grid_controls_new(PnControlRows rows);
/// Edits the form, if the control is one of these.
void pn_grid_controls_take(const PnGridControls *self, PnImportForm *form, GtkWidget *control);
/// @return the settings whose doubts it marks, as PN_SETTING_BIT
guint pn_grid_controls_show(const PnGridControls *self, const PnImportForm *form);
