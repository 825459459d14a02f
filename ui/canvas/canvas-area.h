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

#define PN_TYPE_EASEL (pn_easel_get_type())
G_DECLARE_FINAL_TYPE(PnEasel, pn_easel, PN, EASEL, GtkDrawingArea)

PnEasel *pn_easel_new(PnWorkspace *workspace);
PnViewport *pn_easel_viewport(PnEasel *self);
/// The art is framed beside a widget that floats over one side of the easel, and lasts as long.
void pn_easel_keep_clear_of(PnEasel *self, GtkWidget *widget);
/// Frames the selected action. Until the artist zooms or pans, it does so again when the easel is resized, and for an
/// action or a facing that would not be all in view.
void pn_easel_fit(PnEasel *self);

/// The first tool to be added is in use.
void pn_easel_add_tool(PnEasel *self, const PnCanvasTool *tool, void *object);
/// NULL is the first. An unknown name changes nothing.
void pn_easel_use_tool(PnEasel *self, const char *name);
const PnCanvasTool *pn_easel_tool(PnEasel *self);
/// These pass a key on to the tool in use.
void pn_easel_nudge(PnEasel *self, double dx, double dy);
void pn_easel_remove(PnEasel *self);

/// The document as it was at the press; with no button down, as it is.
const PnDocument *pn_easel_document_at_press(PnEasel *self);
/// Takes back the drag under way; false if there is none.
bool pn_easel_cancel(PnEasel *self);
