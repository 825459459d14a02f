// One step of the selected activity, as a row of controls that can be dragged to another place.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/list-model.h"
#include "core/workspace/workspace.h"

/// The row shows whichever step is at the item's position, which must stay of one kind.
GtkWidget *pn_step_row_new(void *workspace, const PnItem *item);
/// Translated.
const char *pn_step_kind_name(PnStepKind kind);
