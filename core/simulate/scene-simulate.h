// Runs a whole script on a scene.
#pragma once

#include "core/simulate/scene-run.h"
#include "core/simulate/trace.h"

/// Whether a path names a .pantin-scene file.
bool pn_is_scene_path(const char *path);
/// Whether a scene file can be read and run just as it says.
bool pn_scene_check(const char *path, GError **error);
/// Refuses a bad scene or script before it writes anything. The world takes steps of PN_SCENE_STEP, so a command
/// meets it as it was at the last step.
/// @param threads 0 for one to each processor
bool pn_scene_simulate(const char *path, PnScript *script, guint threads, PnTrace *trace, GError **error);
