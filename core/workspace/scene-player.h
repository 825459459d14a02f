// The actor of a scene that is under the keyboard. With no player, or a dead one, these do nothing.
#pragma once

#include "core/workspace/scene-run.h"

/// Steers and travels along (x, y) on the screen; (0, 0) comes to rest. Call it before each step.
void pn_scene_player_steer(PnSceneRun *run, PantinPerspective view, int x, int y);
/// Requests the input that the player's character has on a key, such as "space". A looping action is played in place
/// of travel for as long as its key is down.
/// @return false if there is none
bool pn_scene_player_press(PnSceneRun *run, const char *key, bool down);
/// Picks up the nearest portable thing within reach, or puts down what it has.
void pn_scene_player_carry(PnSceneRun *run);
void pn_scene_player_throw(PnSceneRun *run);
/// Of PnInput, as pn_document_inputs gives them; NULL for no player, or one that is an export.
GArray *pn_scene_player_inputs(PnSceneRun *run);
