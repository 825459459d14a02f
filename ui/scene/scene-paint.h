// Draws a running scene, and finds what is under the pointer. Points of the plane are the ground's, projected.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/scene-editor.h"

typedef enum {
    PN_SHOW_TIERS = 1 << 0,
    PN_SHOW_ROUTES = 1 << 1,
    PN_SHOW_STATES = 1 << 2,
    PN_SHOW_RADII = 1 << 3,
} PnSceneOverlays;

typedef struct {
    PnSceneEditor *editor;
    PnSceneOverlays overlays;
    double zoom;
    PangoLayout *layout; ///< for labels
} PnSceneLook;

/// `cairo` draws in the plane; only what lies in its clip is painted.
void pn_scene_paint(const PnSceneLook *look, cairo_t *cairo);
/// How far down the plane one pixel of the ground's y goes.
double pn_scene_depth(PnSceneEditor *editor);
/// The front actor at a point of the plane, else a wall, else an active area's edge; or NULL.
/// @param at where on the ground it is now: an actor's position, or a box's corner
const PnNode *pn_scene_pick(PnSceneEditor *editor, double x, double y, double slack, double at[2]);
