// One step of the selected activity, as a row of controls that can be dragged to another place.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

/// The row shows whichever step has that index, for as long as it is of that kind.
GtkWidget *pn_step_row_new(PnWorkspace *workspace, guint index, PnStepKind kind);
PnStepKind pn_step_row_kind(GtkWidget *row);
/// Translated.
const char *pn_step_kind_name(PnStepKind kind);
