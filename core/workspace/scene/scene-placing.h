// The scene stage's commands, each one undo step. Points are on the ground, in the region on show.
#pragma once

#include "core/workspace/scene/scene-editor.h"

/// These select what they place.
void pn_scene_place_actor(PnSceneEditor *editor, const double at[2]);
void pn_scene_place_prop(PnSceneEditor *editor, const double at[2]);
/// @param schema the wall's or the area's
/// @param to the opposite corner, or NULL for a square of the usual size round `from`
void pn_scene_place_box(PnSceneEditor *editor, const PnSchema *schema, const double from[2], const double *to);
/// Tells the artist if there is no room for so many.
/// @param to the opposite corner, or NULL for a square with room enough
void pn_scene_place_crowd(PnSceneEditor *editor, guint count, const double from[2], const double *to);

/// Sends the selected actor to a point.
/// @param onward keeps its goal so far, as a point on the way
void pn_scene_place_goal(PnSceneEditor *editor, const double at[2], bool onward);
/// Moves the selected actor, or a box's corner, to the nearest whole pixel.
void pn_scene_move_selected(PnSceneEditor *editor, const double to[2], const void *gesture);
void pn_scene_delete_selected(PnSceneEditor *editor);
/// Gives the selected actor another character, in its usual outfit.
void pn_scene_swap_character(PnSceneEditor *editor, const char *path);
/// Adds a projectile, named for one that the workspace's character spawns if the scene lacks any.
void pn_scene_define_spawn(PnSceneEditor *editor);
