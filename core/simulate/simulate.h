// Runs a whole script on one character.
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
