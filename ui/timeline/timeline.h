// The timeline: the selected action's frames across, and its layers and lanes of behaviour down.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_TIMELINE (pn_timeline_get_type())
G_DECLARE_FINAL_TYPE(PnTimeline, pn_timeline, PN, TIMELINE, GtkWidget)

GtkWidget *pn_timeline_new(PnWorkspace *workspace);
void pn_timeline_add_actions(PnTimeline *self, GActionMap *window);
