// The keys of the scene stage: those that steer its player, and those that edit it.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/scene/scene-editor.h"

/// They work while `owner` is on show.
void pn_scene_keys_attach(GtkWidget *owner, PnSceneEditor *editor);
/// A line that says which keys steer the player, or NULL if there is none.
char *pn_scene_keys_describe(PnSceneEditor *editor);
