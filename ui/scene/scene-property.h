// Binds the inspector's controls to the selected thing of a scene, in place of the document.
#pragma once

#include "core/workspace/scene/scene-editor.h"
#include "ui/controls/control.h"

/// A field of the selected thing, while that is of `schema`. Its `data` is the editor.
PnProperty pn_scene_property(PnSceneEditor *editor, const PnSchema *schema, const char *key, const char *label,
                             const char *tooltip);
/// Commits a draft of the scene as a change to that property.
void pn_scene_property_commit(const PnProperty *property, PnScene *draft);
