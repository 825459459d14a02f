// A running scene as the stage shows it, one region at a time. Points of the plane are the ground's, projected.
#pragma once

#include "core/workspace/scene/scene-editor.h"

/// How far from its feet an actor's art is looked for.
enum { PN_ART_REACH = 256 };

/// An actor, a prop or a projectile.
typedef struct {
    PantinId id;
    PantinObjectInfo info;
    const PnNode *node;
    const PnCharacter *character; ///< or NULL
    double x, y;                  ///< of its feet, in the plane
} PnFigure;

/// How far down the plane one pixel of the ground's y goes.
double pn_scene_depth(PnSceneEditor *editor);
/// Of PnFigure, back to front. What is carried comes just after its carrier.
GArray *pn_scene_figures(PnSceneEditor *editor, const PnSceneRun *run);
/// An actor's quads, in its own character's projection; `shift` takes them down to the plane's.
guint pn_figure_quads(const PnFigure *figure, PantinQuad quads[PN_MAX_LAYERS], double *shift);

/// The front actor at a point of the plane, else a wall, else an active area's edge; or NULL.
/// @param at where on the ground it is now: an actor's position, or a box's corner
const PnNode *pn_scene_pick(PnSceneEditor *editor, double x, double y, double slack, double at[2]);
/// The part of the plane that holds the actors' starts and goals and the walls, with room round them.
PnRect pn_scene_bounds(PnSceneEditor *editor);

/// The character whose brain is worth watching: the selected actor's if it runs one, else the workspace's if some actor
/// runs that, else NULL.
/// @param state the index of the state that the actor is in, or -1
const PnCharacter *pn_scene_watched_brain(PnSceneEditor *editor, int *state);
