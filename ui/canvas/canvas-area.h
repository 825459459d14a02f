// The drawing surface inside the canvas: it paints the selected pose, and hands the pointer to one tool.
//
// Properties, each the state of the window action of the same name:
//   onion-skin, onion-along-path, pixel-grid, hide-overlays (boolean)
//   onion-range (int)  frames on each side
// Signals:
//   pointed (double x, double y)  the pointer moved, in the tool's space
#pragma once

#include "core/workspace/workspace.h"
#include "ui/canvas/canvas-tool.h"
#include "ui/common/viewport.h"

G_DECLARE_FINAL_TYPE(PnCanvasArea, pn_canvas_area, PN, CANVAS_AREA, GtkDrawingArea)

PnCanvasArea *pn_canvas_area_new(PnWorkspace *workspace);
PnViewport *pn_canvas_area_viewport(PnCanvasArea *self);
/// The art is framed beside a widget that floats over one side of the area, and lasts as long.
void pn_canvas_area_keep_clear_of(PnCanvasArea *self, GtkWidget *widget);
/// Frames the selected action. Until the artist zooms or pans, it does so again when the area is resized, and for an
/// action or a facing that would not be all in view.
void pn_canvas_area_fit(PnCanvasArea *self);

/// The first tool to be added is in use.
void pn_canvas_area_add_tool(PnCanvasArea *self, const PnCanvasTool *tool, void *object);
/// NULL is the first. An unknown name changes nothing.
void pn_canvas_area_use_tool(PnCanvasArea *self, const char *name);
const PnCanvasTool *pn_canvas_area_tool(PnCanvasArea *self);
/// These pass a key on to the tool in use.
void pn_canvas_area_nudge(PnCanvasArea *self, double dx, double dy);
void pn_canvas_area_remove(PnCanvasArea *self);

/// The document as it was at the press; with no button down, as it is.
const PnDocument *pn_canvas_area_document_at_press(PnCanvasArea *self);
/// Takes back the drag under way; false if there is none.
bool pn_canvas_area_cancel(PnCanvasArea *self);

// The selected frame in every facing at once, standing in a ring. A click selects a facing.
GtkWidget *pn_ring_new(PnWorkspace *workspace);
