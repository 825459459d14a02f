#include "ui/canvas/tools.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"

typedef struct {
    PnWorkspace *workspace;
    PnCanvas *canvas;
    PnHandle held;
    PnHandles handles; ///< as they were at the press
} PnLayerTool;

static bool is_locked(PnLayerTool *self)
{
    return pn_workspace_is_locked(self->workspace, pn_workspace_selection(self->workspace)->layer);
}

/// The value that the drag is changing, as text.
static char *describe_drag(PnHandle held, const double *style)
{
    if (held == PN_HANDLE_KNOB)
        return g_strdup_printf("%g°", style[PN_STYLE_ROTATION]);
    if (held == PN_HANDLE_CORNER)
        return g_strdup_printf(_("%g%% × %g%%"), 100 * style[PN_STYLE_SCALE_X], 100 * style[PN_STYLE_SCALE_Y]);
    PnStyle first = held == PN_HANDLE_PIVOT ? PN_STYLE_PIVOT_X : PN_STYLE_OFFSET_X;
    g_autofree char *x = pn_format_number(style[first]), *y = pn_format_number(style[first + 1]);
    return g_strdup_printf("%s, %s", x, y);
}

static void draw(void *object, cairo_t *cairo, double pixel)
{
    PnLayerTool *self = object;
    pn_paint_scope(cairo, self->workspace, pn_workspace_scope(self->workspace), pixel);
    PnHandles handles;
    if (pn_workspace_playhead(self->workspace) >= 0 || !pn_handles_find(self->workspace, &handles))
        return;
    for (int corner = 0; corner < 4; corner++)
        cairo_line_to(cairo, handles.corner[corner][0], handles.corner[corner][1]);
    cairo_close_path(cairo);
    if (is_locked(self)) {
        cairo_set_dash(cairo, (double[]){4 * pixel}, 1, 0);
        pn_overlay_stroke(cairo, PN_INK_TEXT, 0.6, pixel);
        return;
    }
    double knob[2], foot[2];
    pn_handles_knob(&handles, pixel, knob, foot);
    cairo_move_to(cairo, foot[0], foot[1]);
    cairo_line_to(cairo, knob[0], knob[1]);
    pn_overlay_stroke(cairo, PN_INK_ACCENT, 1, pixel);
    for (int corner = 0; corner < 4; corner++)
        pn_overlay_handle(cairo, handles.corner[corner][0], handles.corner[corner][1], PN_SHAPE_SQUARE, PN_INK_ACCENT,
                          self->held == PN_HANDLE_CORNER, pixel);
    pn_overlay_handle(cairo, knob[0], knob[1], PN_SHAPE_ROUND, PN_INK_ACCENT, self->held == PN_HANDLE_KNOB, pixel);
    if (!handles.pivot_is_suggested)
        pn_overlay_handle(cairo, handles.pivot[0], handles.pivot[1], PN_SHAPE_CROSS, PN_INK_ACCENT,
                          self->held == PN_HANDLE_PIVOT, pixel);
    if (self->held) {
        g_autofree char *text = describe_drag(self->held, handles.seen.value);
        pn_overlay_tag(cairo, knob[0] + 10 * pixel, knob[1] + 10 * pixel, text, PN_INK_TEXT, pixel);
    }
}

/// What a press would take hold of, and of which layer. With Ctrl, the selected layer is held through any others.
static PnHandle find_handle(PnLayerTool *self, const PnCanvasPointer *pointer, PnId *layer)
{
    PnHandles handles;
    bool movable = !is_locked(self) && pn_handles_find(self->workspace, &handles);
    PnHandle handle = movable ? pn_handles_pick(&handles, pointer->x, pointer->y, pointer->pixel) : PN_HANDLE_NONE;
    *layer = pn_workspace_selection(self->workspace)->layer;
    if (handle > PN_HANDLE_BODY)
        return handle;
    if (movable && pointer->modifiers & GDK_CONTROL_MASK)
        return PN_HANDLE_BODY;
    PnId picked = pn_pose_picture_pick(self->workspace, pointer->x, pointer->y);
    if (picked)
        *layer = picked;
    return picked ? PN_HANDLE_BODY : handle;
}

static const char *cursor(void *object, const PnCanvasPointer *pointer)
{
    static const char *const names[] = {[PN_HANDLE_BODY] = "move",
                                        [PN_HANDLE_CORNER] = "nwse-resize",
                                        [PN_HANDLE_KNOB] = "grab",
                                        [PN_HANDLE_PIVOT] = "crosshair"};
    PnId layer;
    return names[find_handle(object, pointer, &layer)];
}

static void drag(void *object, const PnCanvasPointer *pointer)
{
    static const char *const labels[] = {[PN_HANDLE_BODY] = N_("Move Layer"),
                                         [PN_HANDLE_CORNER] = N_("Resize Layer"),
                                         [PN_HANDLE_KNOB] = N_("Rotate Layer"),
                                         [PN_HANDLE_PIVOT] = N_("Move Pivot")};
    PnLayerTool *self = object;
    if (!self->held)
        return;
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_workspace_layer_scope(self->workspace);
    pn_handles_drag(&self->handles, self->held, draft, &scope, (double[2]){pointer->from_x, pointer->from_y},
                    (double[2]){pointer->x, pointer->y}, pointer->modifiers & GDK_SHIFT_MASK);
    pn_canvas_commit(self->canvas, draft, _(labels[self->held]));
}

static void press(void *object, const PnCanvasPointer *pointer)
{
    PnLayerTool *self = object;
    PnSelection selection = *pn_workspace_selection(self->workspace);
    PnHandle handle = pointer->secondary ? PN_HANDLE_PIVOT : find_handle(self, pointer, &selection.layer);
    pn_workspace_select(self->workspace, &selection);
    self->held = !is_locked(self) && pn_handles_find(self->workspace, &self->handles) ? handle : PN_HANDLE_NONE;
    if (pointer->secondary)
        drag(self, pointer);
}

static void release(void *object, const PnCanvasPointer *pointer G_GNUC_UNUSED)
{
    ((PnLayerTool *)object)->held = PN_HANDLE_NONE;
}

static bool refuse_if_locked(PnLayerTool *self)
{
    if (is_locked(self))
        pn_workspace_notify(self->workspace, false, _("This layer is locked. Unlock it in the timeline to change it."));
    return is_locked(self);
}

static void nudge(void *object, double dx, double dy)
{
    PnLayerTool *self = object;
    if (refuse_if_locked(self))
        return;
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_workspace_layer_scope(self->workspace);
    pn_style_move(draft, &scope, dx, dy);
    pn_canvas_commit(self->canvas, draft, _("Nudge Layer"));
}

static void remove_picture(void *object)
{
    PnLayerTool *self = object;
    if (!refuse_if_locked(self))
        gtk_widget_activate_action(GTK_WIDGET(self->canvas), "win.clear-picture", NULL);
}

static const PnCanvasTool tool = {
    .name = "layer",
    .icon = "pantin-move-symbolic",
    .label = N_("Move layers"),
    .hint = N_("Drag a layer to move it, a corner to resize it and the knob to turn it. Right-click places the pivot."),
    .key = "v",
    .draw = draw,
    .cursor = cursor,
    .press = press,
    .drag = drag,
    .release = release,
    .nudge = nudge,
    .remove = remove_picture,
};

void pn_add_layer_tool(PnCanvas *canvas, PnWorkspace *workspace)
{
    PnLayerTool *self = pn_canvas_new_tool_object(canvas, "layer-tool", sizeof *self);
    *self = (PnLayerTool){workspace, canvas};
    pn_canvas_add_tool(canvas, &tool, self);
}
