// Foresees how much work a script asks for, so that one that would run for days is refused before it starts.
// Errors name the line at which PN_MAX_SIMULATED_STEPS would be passed.
#pragma once

#include "core/simulate/scene-run.h"
#include "core/simulate/script.h"

/// For one character, in updates of `step` ticks; 0 is as few as can be.
bool pn_workload_check_updates(const PnScript *script, PantinTicks step, GError **error);
/// For a scene. Its actors are taken to stay about as crowded as they start.
/// @param cast NULL to leave out how far the characters see, so that none need be opened
bool pn_workload_check_scene(const PnScript *script, const PnScene *scene, PnCharacterCache *characters,
                             GError **error);
