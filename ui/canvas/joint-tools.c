// The two tools for a jointed figure: one poses it, and one builds it.
#include <glib/gi18n.h>

#include "core/pose/joint-edit.h"
#include "core/pose/limb.h"
#include "core/workspace/pose/footlock.h"
#include "core/workspace/pose/handles.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/canvas/tools.h"
#include "ui/common/paint.h"

/// In pixels of the screen.
enum { GRIP = 8, BONE_WIDTH = 3 };

typedef struct {
    PnWorkspace *workspace;
    PnCanvas *canvas;
    PnHandle held;     ///< when building, the body is held to hang it from another layer
    PnHandles handles; ///< as they were at the press
    bool again;        ///< the press was on the layer that was selected already
    bool dragged;
    double pointer[2];
    const char *label;     ///< of the last edit of this drag
    const void *committed; ///< what that made of the document; only compared
} PnJointTool;

static const PnSelection *selection_of(PnJointTool *self)
{
    return pn_workspace_selection(self->workspace);
}

static bool find_handles(PnJointTool *self, PnHandles *handles)
{
    return !pn_workspace_is_locked(self->workspace, selection_of(self)->layer) &&
           pn_handles_find(self->workspace, handles);
}

static double middle(const PnHandles *handles, int axis)
{
    return (handles->corner[0][axis] + handles->corner[2][axis]) / 2;
}

// Drawing

static void draw_bone(cairo_t *cairo, const double from[2], const double to[2], PnInk ink, double pixel)
{
    double length = hypot(to[0] - from[0], to[1] - from[1]);
    if (length < pixel)
        return;
    double x = (to[1] - from[1]) / length * BONE_WIDTH * pixel, y = (from[0] - to[0]) / length * BONE_WIDTH * pixel;
    cairo_move_to(cairo, from[0] + x, from[1] + y);
    cairo_line_to(cairo, to[0], to[1]);
    cairo_line_to(cairo, from[0] - x, from[1] - y);
    cairo_close_path(cairo);
    pn_set_ink(cairo, ink, 0.5);
    cairo_fill_preserve(cairo);
    pn_overlay_stroke(cairo, ink, 0.9, pixel * 0.6);
}

static void draw_skeleton(PnJointTool *self, cairo_t *cairo, double pixel)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    PnSelection shown = *selection_of(self);
    shown.frame = pn_workspace_shown_frame(self->workspace);
    g_autoptr(PnResolver) resolver = pn_resolver_new(document);
    if (!pn_resolver_selected(resolver, document, &shown))
        return;
    const PnJoints *joints = pn_resolver_joints(resolver);
    int selected = pn_list_find_id(&document->layers.any, shown.layer);
    for (guint layer = 0; layer < document->layers.count; layer++)
        if (joints->parent[layer] >= 0)
            draw_bone(cairo, pn_resolver_joint(resolver, joints->parent[layer])->pivot,
                      pn_resolver_joint(resolver, layer)->pivot,
                      joints->parent[layer] == selected ? PN_INK_ACCENT : PN_INK_PURPLE, pixel);
    for (guint layer = 0; layer < document->layers.count; layer++) {
        const double *pivot = pn_resolver_joint(resolver, layer)->pivot;
        if (pn_joints_has(joints, (int)layer))
            pn_overlay_handle(cairo, pivot[0], pivot[1], PN_SHAPE_ROUND, PN_INK_PURPLE, joints->parent[layer] < 0,
                              pixel * 0.7);
    }
}

static void draw_selected(PnJointTool *self, cairo_t *cairo, double pixel)
{
    PnHandles handles;
    if (pn_workspace_playhead(self->workspace) >= 0 || !find_handles(self, &handles))
        return;
    for (int corner = 0; corner < 4; corner++)
        cairo_line_to(cairo, handles.corner[corner][0], handles.corner[corner][1]);
    cairo_close_path(cairo);
    pn_overlay_stroke(cairo, PN_INK_ACCENT, 0.8, pixel * 0.7);
    pn_overlay_handle(cairo, middle(&handles, 0), middle(&handles, 1), PN_SHAPE_SQUARE, PN_INK_ACCENT, true, pixel);
    pn_overlay_handle(cairo, handles.pivot[0], handles.pivot[1], PN_SHAPE_CROSS, PN_INK_ACCENT, true, pixel);
}

static void draw_posing(void *object, cairo_t *cairo, double pixel)
{
    PnJointTool *self = object;
    draw_skeleton(self, cairo, pixel);
    draw_selected(self, cairo, pixel);
    double pins[PN_MOST_PINS][2];
    guint count = pn_footlock_pins(self->workspace, pn_workspace_shown_frame(self->workspace), pins);
    for (guint pin = 0; pin < count; pin++)
        pn_overlay_handle(cairo, pins[pin][0], pins[pin][1], PN_SHAPE_DIAMOND, PN_INK_ORANGE, true, pixel * 1.2);
    pn_paint_scope(cairo, self->workspace, PN_SCOPE_POSE, pixel);
}

/// The layer that a drag to hang the selected one has come to, or NULL.
static const PnLayer *parent_in_view(PnJointTool *self)
{
    PnId layer = pn_pose_picture_pick(self->workspace, self->pointer[0], self->pointer[1]);
    if (layer == selection_of(self)->layer)
        layer = pn_pose_picture_pick_behind(self->workspace, layer, self->pointer[0], self->pointer[1]);
    return pn_list_get_id(&pn_workspace_document(self->workspace)->layers.any, layer);
}

static void draw_building(void *object, cairo_t *cairo, double pixel)
{
    PnJointTool *self = object;
    draw_skeleton(self, cairo, pixel);
    draw_selected(self, cairo, pixel);
    pn_paint_scope(cairo, self->workspace, PN_SCOPE_ALL, pixel);
    if (self->held != PN_HANDLE_BODY || !self->dragged)
        return;
    const PnLayer *parent = parent_in_view(self), *layer = pn_workspace_layer(self->workspace);
    bool allowed = pn_joint_can_hang(pn_workspace_document(self->workspace), layer->name, parent ? parent->name : NULL);
    g_autofree char *text = !parent   ? g_strdup(_("No parent"))
                            : allowed ? g_strdup_printf(_("Hang from %s"), parent->name)
                                      : g_strdup_printf(_("Cannot hang from %s"), parent->name);
    draw_bone(cairo, self->pointer, self->handles.pivot, allowed ? PN_INK_ORANGE : PN_INK_ERROR, pixel);
    pn_overlay_tag(cairo, self->pointer[0] + 10 * pixel, self->pointer[1], text, PN_INK_TEXT, pixel);
}

// Taking hold

static bool is_near(const PnCanvasPointer *pointer, double x, double y)
{
    return hypot(pointer->x - x, pointer->y - y) <= GRIP * pointer->pixel;
}

/// Limbs lie over each other, so the selected layer's square holds it through any that are in front.
static PnId find_layer(PnJointTool *self, const PnCanvasPointer *pointer)
{
    PnHandles handles;
    if (find_handles(self, &handles) && is_near(pointer, middle(&handles, 0), middle(&handles, 1)))
        return selection_of(self)->layer;
    return pn_pose_picture_pick(self->workspace, pointer->x, pointer->y);
}

static void select_layer(PnJointTool *self, PnId layer)
{
    PnSelection selection = *selection_of(self);
    selection.layer = layer;
    if (layer)
        pn_workspace_select(self->workspace, &selection);
}

static void take_hold(PnJointTool *self, PnId layer, PnHandle handle)
{
    self->again = layer == selection_of(self)->layer;
    self->dragged = false;
    self->committed = NULL;
    select_layer(self, layer);
    self->held = layer && find_handles(self, &self->handles) ? handle : PN_HANDLE_NONE;
}

/// A click on the selected layer goes on to the one behind it.
static void let_go(PnJointTool *self, const PnCanvasPointer *pointer)
{
    if (self->held && self->held != PN_HANDLE_PIVOT && self->again && !self->dragged && !pointer->cancelled)
        select_layer(self,
                     pn_pose_picture_pick_behind(self->workspace, selection_of(self)->layer, pointer->x, pointer->y));
    self->held = PN_HANDLE_NONE;
}

// Posing

static PnHandle posing_handle(PnJointTool *self, PnId layer, GdkModifierType modifiers)
{
    PnHandle handle = pn_handles_posing(pn_workspace_document(self->workspace), layer);
    if (modifiers & GDK_CONTROL_MASK)
        return PN_HANDLE_KNOB;
    return handle == PN_HANDLE_BODY && modifiers & GDK_SHIFT_MASK ? PN_HANDLE_STRIDE : handle;
}

static const char *posing_cursor(void *object, const PnCanvasPointer *pointer)
{
    PnId layer = find_layer(object, pointer);
    return !layer ? NULL : posing_handle(object, layer, pointer->modifiers) == PN_HANDLE_KNOB ? "grab" : "move";
}

static void press_posing(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    PnId layer = find_layer(self, pointer);
    take_hold(self, layer, pointer->secondary ? PN_HANDLE_NONE : posing_handle(self, layer, pointer->modifiers));
    if (layer && pointer->secondary)
        gtk_widget_activate_action(GTK_WIDGET(self->canvas), "win.hold-foot", NULL);
}

static void pose(PnJointTool *self, PnHandle handle, const double from[2], const double to[2], bool shift)
{
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_workspace_edit_scope(self->workspace, PN_SCOPE_POSE);
    pn_handles_drag(&self->handles, handle, draft, &scope, from, to, shift && handle != PN_HANDLE_STRIDE);
    self->label = handle == PN_HANDLE_LIMB   ? _("Bend Limb")
                  : handle == PN_HANDLE_KNOB ? _("Turn Joint")
                                             : _("Move Body");
    pn_canvas_commit(self->canvas, draft, self->label);
    self->committed = pn_workspace_document(self->workspace);
}

static void drag_posing(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    self->dragged = true;
    if (self->held)
        pose(self, self->held, (double[2]){pointer->from_x, pointer->from_y}, (double[2]){pointer->x, pointer->y},
             pointer->modifiers & GDK_SHIFT_MASK);
}

static void release_posing(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    if (!pointer->cancelled && self->committed == pn_workspace_document(self->workspace))
        pn_footlock_follow_pins(self->workspace, self->label, self->canvas);
    let_go(self, pointer);
}

static void nudge_posing(void *object, double dx, double dy)
{
    PnJointTool *self = object;
    if (!find_handles(self, &self->handles))
        return;
    double from[2] = {middle(&self->handles, 0), middle(&self->handles, 1)};
    pose(self, posing_handle(self, selection_of(self)->layer, 0), from, (double[2]){from[0] + dx, from[1] + dy}, false);
    pn_footlock_follow_pins(self->workspace, self->label, self->canvas);
}

// Building

static bool is_on_pivot(PnJointTool *self, const PnCanvasPointer *pointer)
{
    PnHandles handles;
    return find_handles(self, &handles) && is_near(pointer, handles.pivot[0], handles.pivot[1]);
}

static const char *building_cursor(void *object, const PnCanvasPointer *pointer)
{
    return is_on_pivot(object, pointer) ? "crosshair" : find_layer(object, pointer) ? "alias" : NULL;
}

static void place_pivot(PnJointTool *self, double x, double y)
{
    PnDocument *draft = pn_canvas_draft(self->canvas);
    PnEditScope scope = pn_workspace_edit_scope(self->workspace, PN_SCOPE_ALL);
    pn_joint_set_pivot(draft, &scope, x, y);
    pn_canvas_commit(self->canvas, draft, _("Move Pivot"));
}

static void drag_building(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    self->dragged = true;
    self->pointer[0] = pointer->x;
    self->pointer[1] = pointer->y;
    if (self->held == PN_HANDLE_PIVOT)
        place_pivot(self, pointer->x, pointer->y);
}

static void press_building(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    if (pointer->secondary || is_on_pivot(self, pointer))
        take_hold(self, selection_of(self)->layer, PN_HANDLE_PIVOT);
    else
        take_hold(self, find_layer(self, pointer), PN_HANDLE_BODY);
    if (pointer->secondary)
        drag_building(self, pointer);
}

static void hang(PnJointTool *self, const PnLayer *parent)
{
    gtk_widget_activate_action(GTK_WIDGET(self->canvas), "win.set-parent", "s", parent ? parent->name : "");
}

static void release_building(void *object, const PnCanvasPointer *pointer)
{
    PnJointTool *self = object;
    bool hangs = self->held == PN_HANDLE_BODY && self->dragged && !pointer->cancelled;
    let_go(self, pointer);
    // A drag that ends on the layer itself was a slip of the hand.
    if (hangs && parent_in_view(self) != pn_workspace_layer(self->workspace))
        hang(self, parent_in_view(self));
}

static void nudge_building(void *object, double dx, double dy)
{
    PnHandles handles;
    if (find_handles(object, &handles))
        place_pivot(object, handles.pivot[0] + dx, handles.pivot[1] + dy);
}

static void remove_parent(void *object)
{
    hang(object, NULL);
}

static const PnCanvasTool tools[] = {
    {"joint", "pantin-joint-symbolic", N_("Pose joints"),
     N_("Drag a part; Ctrl turns it alone. Right-click holds a foot, and Shift-dragging the hips walks over it."), "t",
     .draw = draw_posing, .cursor = posing_cursor, .press = press_posing, .drag = drag_posing,
     .release = release_posing, .nudge = nudge_posing},
    {"bone", "pantin-bone-symbolic", N_("Build joints"),
     N_("Drag a part onto the one that carries it, and its cross to where it turns. Click again for the part behind."),
     "<Shift>t", .draw = draw_building, .cursor = building_cursor, .press = press_building, .drag = drag_building,
     .release = release_building, .nudge = nudge_building, .remove = remove_parent},
};

void pn_add_joint_tools(PnCanvas *canvas, PnWorkspace *workspace)
{
    PnJointTool *self = pn_canvas_new_tool_object(canvas, "joint-tools", sizeof *self);
    *self = (PnJointTool){workspace, canvas};
    for (guint index = 0; index < G_N_ELEMENTS(tools); index++)
        pn_canvas_add_tool(canvas, &tools[index], self);
}
