// Keeps a copy of an unsaved scene under $XDG_STATE_HOME/pantin/scenes, so that a crash costs seconds.
#pragma once

#include "core/workspace/scene-editor.h"

typedef struct PnSceneRescue PnSceneRescue;

/// Writes the copy shortly after each edit, and deletes it once there is nothing unsaved.
PnSceneRescue *pn_scene_rescue_new(PnSceneEditor *editor);
/// Unsaved work stays on disk.
void pn_scene_rescue_free(PnSceneRescue *rescue);
/// Opens a scene that an earlier run left behind, as unsaved work.
/// @return false if there is none
bool pn_scene_rescue_restore(PnSceneRescue *rescue);
