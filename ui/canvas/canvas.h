// The selected pose, drawn from the runtime's draw list, with the tools that edit it.
//
// Properties:
//   tool (string)  the name of the tool in use
//   facing-ring (boolean)  every facing shows at once, in place of the one pose
#pragma once

#include "core/workspace/workspace.h"
#include "ui/canvas/canvas-tool.h"

G_DECLARE_FINAL_TYPE(PnCanvas, pn_canvas, PN, CANVAS, GtkBox)

GtkWidget *pn_canvas_new(PnWorkspace *workspace);
void pn_canvas_add_actions(PnCanvas *self, GActionMap *window);

/// Adds a tool and its button. `tool` must be static; `object` must last as long as the canvas.
void pn_canvas_add_tool(PnCanvas *self, const PnCanvasTool *tool, void *object);
/// Makes the object of a tool: `size` zeroed bytes, which the canvas frees.
void *pn_canvas_new_tool_object(PnCanvas *self, const char *name, gsize size);
/// NULL goes back to the first tool.
void pn_canvas_use_tool(PnCanvas *self, const char *name);
const char *pn_canvas_tool(PnCanvas *self);
/// The canvas redraws itself when the workspace changes; call this when a tool has something else to show.
void pn_canvas_redraw(PnCanvas *self);
/// Floats a widget over one side of the canvas, where its alignment says. The art is framed beside it.
void pn_canvas_add_overlay(PnCanvas *self, GtkWidget *widget);

/// A draft of the document as it was at the press, so that a tool can apply its whole drag afresh each time.
PnDocument *pn_canvas_draft(PnCanvas *self);
/// Commits a draft. All the commits of one drag make one undo step, which Escape takes back.
void pn_canvas_commit(PnCanvas *self, PnDocument *draft, const char *label);
