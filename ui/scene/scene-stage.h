// The Scene page of the Stage: many actors in a world, placed, played and watched.
#pragma once

#include "core/workspace/scene/scene-editor.h"
#include "ui/controls/control.h"
#include "ui/files/file-bar.h"

G_DECLARE_FINAL_TYPE(PnSceneStage, pn_scene_stage, PN, SCENE_STAGE, AdwBin)

GtkWidget *pn_scene_stage_new(PnWorkspace *workspace);
void pn_scene_stage_add_actions(PnSceneStage *self, GActionMap *window);
PnFileBar *pn_scene_stage_file_bar(PnSceneStage *self);
PnSceneEditor *pn_scene_stage_editor(PnSceneStage *self);
/// Deletes what the inspector shows: the selected thing, or a state of the brain.
void pn_scene_stage_delete(PnSceneStage *self);

// Opens scenes on the stage, asking before any unsaved work would be lost.
/// Makes the bar for a scene's file. When `stage` is first shown, a scene that a crash left behind comes back.
PnFileBar *pn_scene_files_bar_new(GtkWidget *stage, PnSceneEditor *editor);
/// @param path NULL for an empty scene
/// @param sample opens it as a copy with no file of its own, and plays it
void pn_scene_files_open(PnFileBar *bar, const char *path, bool sample);
/// Asks which scene to open.
void pn_scene_files_choose(PnFileBar *bar);

// The keys of the scene stage: those that steer its player, and those that edit it.
/// They work while `owner` is on show.
void pn_scene_keys_attach(GtkWidget *owner, PnSceneEditor *editor);
/// A line that says which keys steer the player, or NULL if there is none.
char *pn_scene_keys_describe(PnSceneEditor *editor);

// The settings of whatever is selected in a scene; with nothing selected, the scene's own.
GtkWidget *pn_scene_panel_new(PnSceneEditor *editor);
