// Brings a scene from the disk into its editor.
#pragma once

#include "core/workspace/files/autosave.h"

/// @param path NULL for an empty scene
/// @param as_copy leaves it with no file of its own
bool pn_scene_file_open(PnEditedFile *file, const char *path, bool as_copy, GError **error);
/// Carries on with a scene that a crash left behind, as unsaved changes to its file: one of the open file, or any if
/// the stage is empty.
/// @return false if there is none
bool pn_scene_file_recover(PnEditedFile *file, PnAutosave *autosave);
