// The settings of whatever is selected in a scene; with nothing selected, the scene's own.
#pragma once

#include <adwaita.h>

#include "core/workspace/scene/scene-editor.h"

#define PN_TYPE_SCENE_PANEL (pn_scene_panel_get_type())
G_DECLARE_FINAL_TYPE(PnScenePanel, pn_scene_panel, PN, SCENE_PANEL, AdwBin)

GtkWidget *pn_scene_panel_new(PnSceneEditor *editor);
