#include "ui/canvas/canvas-area.h"

#include <glib/gi18n.h>

#include "core/workspace/pose/pose-picture.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"

enum { MOST_GHOSTS = 16, DRAG_THRESHOLD = 3 };

typedef struct {
    const PnCanvasTool *tool;
    void *object;
} AddedTool;

struct _PnCanvasArea {
    GtkDrawingArea parent;
    PnWorkspace *workspace;
    PnViewport *viewport;
    GPtrArray *tools;
    const AddedTool *current;
    bool onion_skin, onion_along_path, pixel_grid, hide_overlays;
    int onion_range;
    GtkWidget *floating[2]; ///< over its left and right sides
    bool fitted;            ///< the artist has not moved the view since it was fitted
    bool blank;             ///< no art has shown since the project was opened
    PnId action;            ///< with `facing`, what was last framed
    int facing;

    const PnDocument *at_press; ///< NULL while no button is down
    PnCanvasPointer pointer;
    bool dragged;
    bool in_tool; ///< changes to the workspace are being made by the tool
};

G_DEFINE_FINAL_TYPE(PnCanvasArea, pn_canvas_area, GTK_TYPE_DRAWING_AREA)

enum { PROP_ONION_SKIN = 1, PROP_ONION_ALONG_PATH, PROP_PIXEL_GRID, PROP_HIDE_OVERLAYS, PROP_ONION_RANGE, PROP_COUNT };

PnViewport *pn_canvas_area_viewport(PnCanvasArea *self)
{
    return self->viewport;
}

const PnCanvasTool *pn_canvas_area_tool(PnCanvasArea *self)
{
    static const PnCanvasTool no_tool = {.name = ""};
    return self->current ? self->current->tool : &no_tool;
}

// Painting

static void paint_ghosts(PnCanvasArea *self, cairo_t *cairo)
{
    const PnCanvasTool *tool = pn_canvas_area_tool(self);
    if (!self->onion_skin && !tool->travels)
        return;
    g_autoptr(GArray) ghosts = pn_pose_picture_ghosts(self->workspace, tool->travels ? MOST_GHOSTS : self->onion_range,
                                                      tool->travels || self->onion_along_path, !tool->travels);
    pn_pose_picture_paint_ghosts(self->workspace, cairo, ghosts);
}

static void paint_pose(PnCanvasArea *self, cairo_t *cairo, double pixel)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    cairo_save(cairo);
    if (pn_canvas_area_tool(self)->travels) {
        g_autoptr(GArray) path = pn_motion_path(pn_workspace_character(self->workspace), selection);
        guint frame = pn_workspace_shown_frame(self->workspace);
        const PnPathPoint *point = frame < path->len ? &g_array_index(path, PnPathPoint, frame) : &(PnPathPoint){0};
        cairo_translate(cairo, point->screen[0], point->screen[1]);
    }
    paint_ghosts(self, cairo);
    pn_pose_picture_paint(self->workspace, cairo, selection->facing);
    if (self->pixel_grid && !self->hide_overlays)
        pn_overlay_grid(cairo, pixel);
    for (guint index = 0; index < self->tools->len && !self->hide_overlays; index++) {
        const AddedTool *added = self->tools->pdata[index];
        if (added->tool->draw_idle && added->object != self->current->object)
            added->tool->draw_idle(added->object, cairo, pixel);
    }
    cairo_restore(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *data G_GNUC_UNUSED)
{
    PnCanvasArea *self = PN_CANVAS_AREA(area);
    double pixel = 1 / pn_viewport_zoom(self->viewport);
    pn_viewport_apply(self->viewport, cairo);
    pn_overlay_backdrop(cairo, pixel);
    if (!self->hide_overlays)
        pn_overlay_ground(cairo, pn_workspace_document(self->workspace)->perspective == PN_SIDE_VIEW, pixel);
    paint_pose(self, cairo, pixel);
    if (self->hide_overlays)
        return;
    pn_overlay_handle(cairo, 0, 0, PN_SHAPE_DIAMOND, PN_INK_TEXT, false, pixel * 0.7);
    if (pn_canvas_area_tool(self)->draw)
        pn_canvas_area_tool(self)->draw(self->current->object, cairo, pixel);
}

// Framing

void pn_canvas_area_keep_clear_of(PnCanvasArea *self, GtkWidget *widget)
{
    self->floating[gtk_widget_get_halign(widget) == GTK_ALIGN_END] = widget;
}

/// @param always false leaves the view alone if it shows the whole action already
static void frame_action(PnCanvasArea *self, bool always)
{
    int covered[2] = {0};
    for (int side = 0; side < 2; side++)
        if (self->floating[side])
            gtk_widget_measure(self->floating[side], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &covered[side], NULL, NULL);
    pn_viewport_set_covered(self->viewport, covered[0], covered[1]);

    bool travels = pn_canvas_area_tool(self)->travels;
    PnRect pose = pn_pose_picture_bounds(self->workspace, pn_workspace_selection(self->workspace)->facing);
    PnRect all = travels ? pn_pose_picture_along_path(self->workspace, pose) : pose;
    if (!always && pn_viewport_shows(self->viewport, all.x, all.y, all.width, all.height))
        return;
    // Leaves room for the handles, and for dragging a path further.
    double across = travels ? MAX(pose.width, pose.height) * 0.4 : pose.width * 0.04;
    double down = pose.height * (travels ? 0.3 : 0.12);
    pn_viewport_fit(self->viewport, all.x - across, all.y - down, all.width + 2 * across, all.height + 2 * down);
    self->fitted = true;
}

void pn_canvas_area_fit(PnCanvasArea *self)
{
    frame_action(self, true);
}

static void on_view_changed(PnCanvasArea *self)
{
    self->fitted = false;
}

static void on_resize(PnCanvasArea *self)
{
    if (self->fitted && !self->at_press)
        pn_canvas_area_fit(self);
}

// The pointer

static void call_tool(PnCanvasArea *self, void (*function)(void *object, const PnCanvasPointer *pointer))
{
    self->in_tool = true;
    if (function)
        function(self->current->object, &self->pointer);
    self->in_tool = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void move_pointer(PnCanvasArea *self, void *controller, double x, double y)
{
    pn_viewport_to_plane(self->viewport, &x, &y);
    self->pointer.x = x;
    self->pointer.y = y;
    self->pointer.pixel = 1 / pn_viewport_zoom(self->viewport);
    self->pointer.modifiers = gtk_event_controller_get_current_event_state(controller);
    g_signal_emit_by_name(self, "pointed", x, y);
}

static void on_motion(GtkEventController *motion, double x, double y, PnCanvasArea *self)
{
    if (self->at_press)
        return;
    move_pointer(self, motion, x, y);
    const PnCanvasTool *tool = pn_canvas_area_tool(self);
    // On the parent, so that the viewport's cursor for panning wins.
    gtk_widget_set_cursor_from_name(gtk_widget_get_parent(GTK_WIDGET(self)),
                                    tool->cursor ? tool->cursor(self->current->object, &self->pointer) : NULL);
}

static void on_press(GtkGestureSingle *drag, double x, double y, PnCanvasArea *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    guint button = gtk_gesture_single_get_current_button(drag);
    if (self->at_press || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
        return;
    pn_set_playing(GTK_WIDGET(self), false);
    pn_workspace_end_gesture(self->workspace);
    move_pointer(self, drag, x, y);
    self->pointer.from_x = self->pointer.x;
    self->pointer.from_y = self->pointer.y;
    self->pointer.secondary = button == GDK_BUTTON_SECONDARY;
    self->at_press = pn_node_ref(pn_workspace_document(self->workspace));
    self->dragged = false;
    self->pointer.cancelled = true;
    gtk_widget_activate_action(GTK_WIDGET(self), "win.inspect", "s",
                               pn_canvas_area_tool(self)->travels ? "frame" : "tool");
    call_tool(self, pn_canvas_area_tool(self)->press);
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, PnCanvasArea *self)
{
    self->dragged |= hypot(dx, dy) >= DRAG_THRESHOLD;
    if (!self->at_press || !self->dragged)
        return;
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    move_pointer(self, drag, x + dx, y + dy);
    call_tool(self, pn_canvas_area_tool(self)->drag);
}

static void release(PnCanvasArea *self)
{
    if (!self->at_press)
        return;
    call_tool(self, pn_canvas_area_tool(self)->release);
    g_clear_pointer(&self->at_press, pn_node_unref);
    pn_workspace_end_gesture(self->workspace);
}

/// Fits the view to a path that has grown, unless the artist has zoomed or panned.
static void on_release(PnCanvasArea *self)
{
    self->pointer.cancelled = false;
    release(self);
    if (self->fitted && self->dragged && pn_canvas_area_tool(self)->travels)
        pn_canvas_area_fit(self);
}

const PnDocument *pn_canvas_area_document_at_press(PnCanvasArea *self)
{
    return self->at_press ? self->at_press : pn_workspace_document(self->workspace);
}

bool pn_canvas_area_cancel(PnCanvasArea *self)
{
    if (!self->at_press)
        return false;
    g_autoptr(PnDocument) before = pn_node_ref(self->at_press);
    release(self);
    if (!pn_node_equal(before, pn_workspace_document(self->workspace)))
        pn_workspace_undo(self->workspace);
    return true;
}

// Tools

void pn_canvas_area_add_tool(PnCanvasArea *self, const PnCanvasTool *tool, void *object)
{
    AddedTool *added = g_memdup2(&(AddedTool){tool, object}, sizeof *added);
    g_ptr_array_add(self->tools, added);
    if (!self->current)
        self->current = added;
}

void pn_canvas_area_use_tool(PnCanvasArea *self, const char *name)
{
    release(self);
    bool travelled = pn_canvas_area_tool(self)->travels;
    for (guint index = 0; index < self->tools->len; index++) {
        const AddedTool *added = self->tools->pdata[index];
        if (name ? g_str_equal(added->tool->name, name) : index == 0)
            self->current = added;
    }
    if (travelled != pn_canvas_area_tool(self)->travels)
        pn_canvas_area_fit(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_canvas_area_nudge(PnCanvasArea *self, double dx, double dy)
{
    release(self);
    if (pn_canvas_area_tool(self)->nudge)
        pn_canvas_area_tool(self)->nudge(self->current->object, dx, dy);
}

void pn_canvas_area_remove(PnCanvasArea *self)
{
    release(self);
    if (pn_canvas_area_tool(self)->remove)
        pn_canvas_area_tool(self)->remove(self->current->object);
}

// The object

static void refresh(PnCanvasArea *self, PnChange changes)
{
    // A drag replays itself on the document as it was at the press, which would wipe out an undo or a reload.
    if (!self->in_tool)
        release(self);
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    PantinQuad quads[PN_MAX_LAYERS];
    bool was_blank = self->blank || changes & PN_CHANGE_OPENED;
    self->blank = was_blank && !pn_pose_picture_quads(self->workspace, selection->frame, selection->facing, quads);
    if (changes & PN_CHANGE_OPENED || was_blank != self->blank)
        pn_canvas_area_fit(self);
    else if (self->fitted && (selection->action != self->action || selection->facing != self->facing))
        frame_action(self, false);
    self->action = selection->action;
    self->facing = selection->facing;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

PnCanvasArea *pn_canvas_area_new(PnWorkspace *workspace)
{
    PnCanvasArea *self =
        g_object_new(pn_canvas_area_get_type(), "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return self;
}

static bool *switch_of(PnCanvasArea *self, guint id)
{
    bool *const switches[] = {[PROP_ONION_SKIN] = &self->onion_skin,
                              [PROP_ONION_ALONG_PATH] = &self->onion_along_path,
                              [PROP_PIXEL_GRID] = &self->pixel_grid,
                              [PROP_HIDE_OVERLAYS] = &self->hide_overlays};
    return switches[id];
}

static void pn_canvas_area_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_ONION_RANGE)
        g_value_set_int(value, PN_CANVAS_AREA(object)->onion_range);
    else
        g_value_set_boolean(value, *switch_of(PN_CANVAS_AREA(object), id));
}

static void pn_canvas_area_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    // The range is checked here, without a warning, as any program may send the action a number.
    if (id != PROP_ONION_RANGE)
        *switch_of(PN_CANVAS_AREA(object), id) = g_value_get_boolean(value);
    else if (g_value_get_int(value) >= 1 && g_value_get_int(value) <= MOST_GHOSTS)
        PN_CANVAS_AREA(object)->onion_range = g_value_get_int(value);
    gtk_widget_queue_draw(GTK_WIDGET(object));
}

static void pn_canvas_area_finalize(GObject *object)
{
    PnCanvasArea *self = PN_CANVAS_AREA(object);
    pn_node_unref(self->at_press);
    g_ptr_array_unref(self->tools);
    G_OBJECT_CLASS(pn_canvas_area_parent_class)->finalize(object);
}

static void pn_canvas_area_class_init(PnCanvasAreaClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pn_canvas_area_get_property;
    object_class->set_property = pn_canvas_area_set_property;
    object_class->finalize = pn_canvas_area_finalize;
    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[PROP_COUNT] = {
        [PROP_ONION_SKIN] = g_param_spec_boolean("onion-skin", NULL, NULL, FALSE, flags),
        [PROP_ONION_ALONG_PATH] = g_param_spec_boolean("onion-along-path", NULL, NULL, TRUE, flags),
        [PROP_PIXEL_GRID] = g_param_spec_boolean("pixel-grid", NULL, NULL, FALSE, flags),
        [PROP_HIDE_OVERLAYS] = g_param_spec_boolean("hide-overlays", NULL, NULL, FALSE, flags),
        [PROP_ONION_RANGE] = g_param_spec_int("onion-range", NULL, NULL, G_MININT, G_MAXINT, 1, flags),
    };
    g_object_class_install_properties(object_class, PROP_COUNT, properties);
    PN_SIGNAL(class, "pointed", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_canvas_area_init(PnCanvasArea *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->tools = g_ptr_array_new_with_free_func(g_free);
    self->viewport = pn_viewport_attach(widget);
    pn_set_label(widget, _("Canvas"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_swapped(self->viewport, "changed", G_CALLBACK(on_view_changed), self);
    g_signal_connect(self, "resize", G_CALLBACK(on_resize), NULL);

    GtkEventController *motion = pn_add_controller(widget, gtk_event_controller_motion_new());
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);

    GtkGesture *drag = pn_add_controller(widget, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), self);
}
