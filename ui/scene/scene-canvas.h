// Shows a scene as it runs, and places things in it with the pointer.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/scene/scene-editor.h"

// Draws a running scene. Points of the plane are the ground's, projected.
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

G_DECLARE_FINAL_TYPE(PnSceneCanvas, pn_scene_canvas, PN, SCENE_CANVAS, GtkDrawingArea)

typedef enum {
    PN_SCENE_TOOL_SELECT,
    PN_SCENE_TOOL_ACTOR,
    PN_SCENE_TOOL_CROWD,
    PN_SCENE_TOOL_PROP,
    PN_SCENE_TOOL_WALL,
    PN_SCENE_TOOL_AREA,
    PN_SCENE_TOOL_GOAL,
} PnSceneTool;

/// Emits `ticked` after each frame in which the scene has played on.
GtkWidget *pn_scene_canvas_new(PnSceneEditor *editor);
void pn_scene_canvas_set_tool(PnSceneCanvas *self, PnSceneTool tool);
void pn_scene_canvas_set_overlays(PnSceneCanvas *self, PnSceneOverlays overlays);
void pn_scene_canvas_set_crowd_size(PnSceneCanvas *self, guint size);
/// Brings the whole scene into sight.
void pn_scene_canvas_fit(PnSceneCanvas *self);
/// The same, once it has been given its next size.
void pn_scene_canvas_fit_soon(PnSceneCanvas *self);
/// Uses the tool without the pointer, in the middle of the view. The select tool places an actor.
void pn_scene_canvas_place(PnSceneCanvas *self);
/// Adds one near the middle of the view.
/// @param kind as for pn_level_add
void pn_scene_canvas_add_solid(PnSceneCanvas *self, const char *kind);
