#include "ui/canvas/tools.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/pose-picture.h"
#include "ui/common/paint.h"
#include "ui/common/settings.h"

typedef struct {
    PnWorkspace *workspace;
    PnCanvas *canvas;
    bool held;
} PnPathTool;

static bool in_air(PnPathTool *self)
{
    return g_str_equal(pn_canvas_tool(self->canvas), "arc");
}

static GArray *find_path(PnPathTool *self)
{
    return pn_motion_path(pn_workspace_character(self->workspace), pn_workspace_selection(self->workspace));
}

static const double *point_of(const GArray *path, guint frame, bool air)
{
    const PnPathPoint *point = &g_array_index(path, PnPathPoint, frame);
    return air ? point->screen : point->ground;
}

static void trace(cairo_t *cairo, const GArray *path, bool air)
{
    cairo_move_to(cairo, 0, 0);
    for (guint frame = 0; frame < path->len; frame++)
        cairo_line_to(cairo, point_of(path, frame, air)[0], point_of(path, frame, air)[1]);
}

static void draw_tag(PnPathTool *self, cairo_t *cairo, const GArray *path, PnInk ink, double pixel)
{
    guint frame = pn_workspace_selection(self->workspace)->frame;
    if (frame >= path->len)
        return;
    const double *to = g_array_index(path, PnPathPoint, frame).world;
    const double *from = frame ? g_array_index(path, PnPathPoint, frame - 1).world : (const double[3]){0};
    bool air = in_air(self);
    g_autofree char *amount = pn_format_number(air ? to[2] : hypot(to[0] - from[0], to[1] - from[1]));
    g_autofree char *text =
        g_strdup_printf(air ? _("Frame %u: %s px high") : _("Frame %u: a step of %s px"), frame, amount);
    const double *at = point_of(path, frame, air);
    pn_overlay_tag(cairo, at[0] + 6 * pixel, at[1] + 28 * pixel, text, ink, pixel);
}

static void draw(void *object, cairo_t *cairo, double pixel)
{
    PnPathTool *self = object;
    g_autoptr(GArray) path = find_path(self);
    bool air = in_air(self);
    PnInk ink = air ? PN_INK_PURPLE : PN_INK_ORANGE;
    trace(cairo, path, !air);
    for (guint frame = 0; frame < path->len; frame++) {
        cairo_move_to(cairo, point_of(path, frame, false)[0], point_of(path, frame, false)[1]);
        cairo_line_to(cairo, point_of(path, frame, true)[0], point_of(path, frame, true)[1]);
    }
    pn_overlay_stroke(cairo, PN_INK_TEXT, 0.25, pixel);
    trace(cairo, path, air);
    pn_overlay_stroke(cairo, ink, 1, pixel);
    guint current = pn_workspace_selection(self->workspace)->frame;
    // The selected frame's point comes last, on top of any at the same place.
    for (guint turn = 1; turn <= path->len; turn++) {
        guint frame = (current + turn) % path->len;
        const double *at = point_of(path, frame, air);
        pn_overlay_handle(cairo, at[0], at[1], PN_SHAPE_ROUND, ink, frame == current,
                          pixel * (frame == current ? 1.3 : 1));
    }
    draw_tag(self, cairo, path, ink, pixel);
}

/// The frame whose point is under the pointer, or -1. Of several at one place, the selected one.
static int find_point(PnPathTool *self, const PnCanvasPointer *pointer)
{
    enum { GRIP = 9 };
    g_autoptr(GArray) path = find_path(self);
    int nearest = -1;
    double least = GRIP * pointer->pixel;
    for (guint turn = 0; turn < path->len; turn++) {
        guint frame = (pn_workspace_selection(self->workspace)->frame + turn) % path->len;
        const double *at = point_of(path, frame, in_air(self));
        double distance = hypot(at[0] - pointer->x, at[1] - pointer->y);
        if (distance < least) {
            least = distance;
            nearest = frame;
        }
    }
    return nearest;
}

static const char *cursor(void *object, const PnCanvasPointer *pointer)
{
    return find_point(object, pointer) >= 0 ? "pointer" : "move";
}

/// A drag that starts on no point moves the selected frame's point, so the figure itself can be dragged.
static void press(void *object, const PnCanvasPointer *pointer)
{
    PnPathTool *self = object;
    int frame = find_point(self, pointer);
    PnSelection selection = *pn_workspace_selection(self->workspace);
    self->held = !pointer->secondary;
    if (frame < 0 || (guint)frame == selection.frame)
        return;
    pn_selection_set_frame(&selection, frame);
    pn_workspace_select(self->workspace, &selection);
}

static void move(PnPathTool *self, double dx, double dy, GdkModifierType modifiers)
{
    bool air = in_air(self);
    // A jump should still land after its top is raised; a longer step should carry the rest of the walk along.
    PnPathBend bend = air != ((modifiers & GDK_CONTROL_MASK) != 0) ? PN_PATH_POINT : PN_PATH_STEP;
    if (modifiers & GDK_SHIFT_MASK)
        bend = air ? PN_PATH_ARC : PN_PATH_STRETCH;
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    PnDocument *draft = pn_canvas_draft(self->canvas);
    double by[3];
    pn_motion_path_axes(draft, air, dx, dy, by);
    pn_motion_path_move(draft, selection, selection->frame, by, bend);
    pn_canvas_commit(self->canvas, draft, air ? _("Shape the Arc") : _("Shape the Path"));
}

static void drag(void *object, const PnCanvasPointer *pointer)
{
    if (((PnPathTool *)object)->held)
        move(object, pointer->x - pointer->from_x, pointer->y - pointer->from_y, pointer->modifiers);
}

static void nudge(void *object, double dx, double dy)
{
    move(object, dx, dy, 0);
}

static const PnCanvasTool tools[] = {
    {"path", "pantin-path-symbolic", N_("Path on the ground"),
     N_("Drag a frame’s point to change its step. Shift spreads that over the earlier steps; Ctrl leaves later "
        "points."),
     "m", .travels = true, .draw = draw, .cursor = cursor, .press = press, .drag = drag, .nudge = nudge},
    {"arc", "pantin-arc-symbolic", N_("Arc of a jump"),
     N_("Drag a frame’s point into the air. Shift bends the whole jump into an arc; Ctrl takes later points along."),
     "j", .travels = true, .draw = draw, .cursor = cursor, .press = press, .drag = drag, .nudge = nudge},
};

void pn_add_path_tools(PnCanvas *canvas, PnWorkspace *workspace)
{
    PnPathTool *self = pn_canvas_new_tool_object(canvas, "path-tool", sizeof *self);
    *self = (PnPathTool){workspace, canvas};
    for (guint index = 0; index < G_N_ELEMENTS(tools); index++)
        pn_canvas_add_tool(canvas, &tools[index], self);
}
