// Draws a running scene. Points of the plane are the ground's, projected.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/scene/scene-editor.h"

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
