// Runs a whole script on one character, or on a scene.
#pragma once

#include "core/character/character.h"
#include "core/simulate/trace.h"

/// How time is cut into updates.
typedef struct {
    PantinTicks step; ///< 0 for as few updates as can be
    bool hitches;     ///< now and then an update is many steps long
} PnUpdateRate;

/// The length of a run's update number `index`.
PantinTicks pn_update_length(PnUpdateRate rate, guint64 index);

/// Refuses a script that names what the character does not have; see pn_script_command_check.
bool pn_script_check(PnScript *script, const PnCharacter *character, GError **error);
/// A command that fails the check does nothing.
/// @return how many updates it took
guint64 pn_simulate(const PnCharacter *character, const PnScript *script, PnUpdateRate rate, PnTrace *trace);

/// Whether a path names a .pantin-scene file.
bool pn_is_scene_path(const char *path);
/// Whether a scene file can be read and run just as it says.
bool pn_scene_check(const char *path, GError **error);
/// Refuses a bad scene or script before it writes anything. The world takes steps of PN_SCENE_STEP, so a command
/// meets it as it was at the last step.
/// @param threads 0 for one to each processor
bool pn_scene_simulate(const char *path, PnScript *script, guint threads, PnTrace *trace, GError **error);
