// Keeps a draft of an unsaved scene under $XDG_STATE_HOME/pantin/scenes, so that a crash costs seconds.
#pragma once

#include "core/workspace/scene/scene-editor.h"

typedef struct PnSceneAutosave PnSceneAutosave;

/// Writes the draft shortly after each edit, and deletes it once there is nothing unsaved.
PnSceneAutosave *pn_scene_autosave_new(PnSceneEditor *editor);
/// Unsaved work stays on disk.
void pn_scene_autosave_free(PnSceneAutosave *autosave);
/// Opens a scene that an earlier run left behind, as unsaved work.
/// @return false if there is none
bool pn_scene_autosave_restore(PnSceneAutosave *autosave);
