// Opens scenes on the stage, asking before any unsaved work would be lost.
#pragma once

#include "core/workspace/scene/scene-editor.h"
#include "ui/files/file-bar.h"

/// Makes the bar for a scene's file. When `stage` is first shown, a scene that a crash left behind comes back.
PnFileBar *pn_scene_files_bar_new(GtkWidget *stage, PnSceneEditor *editor);
/// @param path NULL for an empty scene
/// @param sample opens it as a copy with no file of its own, and plays it
void pn_scene_files_open(PnFileBar *bar, const char *path, bool sample);
/// Asks which scene to open.
void pn_scene_files_choose(PnFileBar *bar);
