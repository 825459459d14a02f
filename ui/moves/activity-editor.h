// The steps of the selected activity.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_ACTIVITY_EDITOR (pn_activity_editor_get_type())
G_DECLARE_FINAL_TYPE(PnActivityEditor, pn_activity_editor, PN, ACTIVITY_EDITOR, GtkBox)

/// As win.add-step takes them, by PnStepKind, and then NULL.
extern const char *const pn_step_words[];

GtkWidget *pn_activity_editor_new(PnWorkspace *workspace);
/// Lights the step that is running; -1 for none.
void pn_activity_editor_set_lit(PnActivityEditor *self, int step);
