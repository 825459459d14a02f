// One action or activity in the sidebar: renamed in place, and dragged to reorder.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/list-model.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_OUTLINE_ROW (pn_outline_row_get_type())
G_DECLARE_FINAL_TYPE(PnOutlineRow, pn_outline_row, PN, OUTLINE_ROW, GtkBox)

/// @param menu for a right click
GtkWidget *pn_outline_row_new(PnWorkspace *workspace, PnRefers kind, GMenuModel *menu);
/// Makes it stand for that action or activity.
void pn_outline_row_show(PnOutlineRow *self, const PnItem *item);
void pn_outline_row_rename(PnOutlineRow *self);
