// The Scene page of the Stage: many actors in a world, placed, played and watched.
#pragma once

#include <adwaita.h>

#include "core/workspace/scene/scene-editor.h"
#include "ui/files/file-bar.h"

#define PN_TYPE_SCENE_STAGE (pn_scene_stage_get_type())
G_DECLARE_FINAL_TYPE(PnSceneStage, pn_scene_stage, PN, SCENE_STAGE, AdwBin)

GtkWidget *pn_scene_stage_new(PnWorkspace *workspace);
void pn_scene_stage_add_actions(PnSceneStage *self, GActionMap *window);
PnFileBar *pn_scene_stage_file_bar(PnSceneStage *self);
PnSceneEditor *pn_scene_stage_editor(PnSceneStage *self);
/// Deletes what the inspector shows: the selected thing, or a state of the brain.
void pn_scene_stage_delete(PnSceneStage *self);
