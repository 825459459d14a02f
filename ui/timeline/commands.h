// The window actions that move among frames and layers, and edit the run of frames.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

/// @param owner the keys work while it is mapped
void pn_timeline_add_commands(GtkWidget *owner, PnWorkspace *workspace, GActionMap *window);
/// Enables those that have something to work on.
void pn_timeline_enable_commands(PnWorkspace *workspace, GActionMap *window);
