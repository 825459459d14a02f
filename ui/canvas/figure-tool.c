#include "ui/canvas/tools.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/handles.h"

typedef struct {
    PnWorkspace *workspace;
    PnCanvas *canvas;
} PnFigureTool;

static void draw(void *object, cairo_t *cairo, double pixel)
{
    PnFigureTool *self = object;
    pn_paint_scope(cairo, self->workspace, pn_workspace_scope(self->workspace), pixel);
}

static const char *cursor(void *object G_GNUC_UNUSED, const PnCanvasPointer *pointer G_GNUC_UNUSED)
{
    return "move";
}

static void move(PnFigureTool *self, const double from[2], const double to[2], bool shift)
{
    PnDocument *draft = pn_canvas_draft(self->canvas);
    pn_handles_drag_figure(self->workspace, draft, from, to, shift);
    pn_canvas_commit(self->canvas, draft, _("Move Figure"));
}

static void drag(void *object, const PnCanvasPointer *pointer)
{
    if (!pointer->secondary)
        move(object, (double[2]){pointer->from_x, pointer->from_y}, (double[2]){pointer->x, pointer->y},
             pointer->modifiers & GDK_SHIFT_MASK);
}

static void press(void *object, const PnCanvasPointer *pointer)
{
    if (pointer->secondary)
        move(object, (double[2]){pointer->x, pointer->y}, (double[2]){0, 0}, false);
}

static void nudge(void *object, double dx, double dy)
{
    move(object, (double[2]){0, 0}, (double[2]){dx, dy}, false);
}

static const PnCanvasTool tool = {
    .name = "figure",
    .icon = "pantin-figure-symbolic",
    .label = N_("Move the figure"),
    .hint = N_("Drag to move all the layers, anchors and boxes together. Right-click the spot where it should stand."),
    .key = "w",
    .draw = draw,
    .cursor = cursor,
    .press = press,
    .drag = drag,
    .nudge = nudge,
};

void pn_add_figure_tool(PnCanvas *canvas, PnWorkspace *workspace)
{
    PnFigureTool *self = pn_canvas_new_tool_object(canvas, "figure-tool", sizeof *self);
    *self = (PnFigureTool){workspace, canvas};
    pn_canvas_add_tool(canvas, &tool, self);
}
