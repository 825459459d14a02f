// The actor of a scene that the keyboard controls. With no player, or a dead one, these do nothing.
#pragma once

#include "core/simulate/scene-run.h"

/// Steers and travels along (x, y) on the screen; (0, 0) comes to rest. Call it before each step.
void pn_scene_player_steer(PnSceneRun *run, PantinPerspective view, int x, int y);
/// Presses or lifts a button.
void pn_scene_player_press(PnSceneRun *run, const char *input, bool down);
/// Picks up the nearest portable thing within reach, or puts down what it has.
void pn_scene_player_carry(PnSceneRun *run);
void pn_scene_player_throw(PnSceneRun *run);
/// The project of the player's character; NULL for no player, or one that is an export.
const PnDocument *pn_scene_player_document(PnSceneRun *run);
