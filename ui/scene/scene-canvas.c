#include "ui/scene/scene-canvas.h"

#include <glib/gi18n.h>

#include "core/simulate/scene-player.h"
#include "ui/common/paint.h"
#include "ui/common/viewport.h"
#include "ui/common/widgets.h"
#include "ui/preview/driver-view.h"
#include "ui/preview/pad.h"

/// How far a click may miss, or slip, in pixels of the widget.
enum { SLACK = 4 };

struct _PnSceneCanvas {
    GtkDrawingArea parent;
    PnSceneEditor *editor;
    PnViewport *viewport;
    PnSceneTool tool;
    PnSceneOverlays overlays;
    guint crowd_size;
    guint ticker;
    gint64 last_frame;
    bool wants_fit;
    PnGamepad gamepads[PN_MOST_GAMEPADS];
    // The drag under way. Its points are on the ground.
    bool pressed, dragged, holds;
    double start[2], now[2];
    double held_from[2]; ///< where the selected thing was
    PnGrip grip;         ///< of a solid that is held, or 0
    PnSolid solid;       ///< as the drag found it
};
G_DEFINE_FINAL_TYPE(PnSceneCanvas, pn_scene_canvas, GTK_TYPE_DRAWING_AREA)

static void to_ground(PnSceneCanvas *self, double x, double y, double point[2])
{
    pn_viewport_to_plane(self->viewport, &x, &y);
    point[0] = CLAMP(round(x), -PN_MAX_DISTANCE / 4.0, PN_MAX_DISTANCE / 4.0);
    point[1] = CLAMP(round(y / pn_scene_depth(self->editor)), -PN_MAX_DISTANCE / 4.0, PN_MAX_DISTANCE / 4.0);
}

static bool draws_box(PnSceneTool tool)
{
    return tool == PN_SCENE_TOOL_CROWD || tool == PN_SCENE_TOOL_WALL || tool == PN_SCENE_TOOL_AREA;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *unused G_GNUC_UNUSED)
{
    PnSceneCanvas *self = PN_SCENE_CANVAS(area);
    GdkRGBA stage = pn_stage_colour();
    gdk_cairo_set_source_rgba(cairo, &stage);
    cairo_paint(cairo);
    pn_viewport_apply(self->viewport, cairo);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    PnSceneLook look = {self->editor, self->overlays, pn_viewport_zoom(self->viewport), layout};
    pn_scene_paint(&look, cairo);
    if (self->pressed && self->dragged && draws_box(self->tool)) {
        const double *from = self->start, *to = self->now;
        double depth = pn_scene_depth(self->editor);
        pn_fill_rectangle(cairo, PN_INK_ACCENT, 0.25, from[0], from[1] * depth, to[0] - from[0],
                          (to[1] - from[1]) * depth);
    }
}

static void use_tool(PnSceneCanvas *self, PnSceneTool tool, bool shift)
{
    const double *from = self->start, *to = self->dragged ? self->now : NULL;
    if (tool == PN_SCENE_TOOL_ACTOR)
        pn_scene_place_actor(self->editor, from);
    else if (tool == PN_SCENE_TOOL_PROP)
        pn_scene_place_prop(self->editor, from);
    else if (tool == PN_SCENE_TOOL_CROWD)
        pn_scene_place_crowd(self->editor, self->crowd_size, from, to);
    else if (tool == PN_SCENE_TOOL_WALL)
        pn_scene_place_box(self->editor, &pn_scene_wall_schema, from, to);
    else if (tool == PN_SCENE_TOOL_AREA)
        pn_scene_place_box(self->editor, &pn_scene_area_schema, from, to);
    else if (tool == PN_SCENE_TOOL_GOAL)
        pn_scene_place_goal(self->editor, from, shift);
}

static bool has_shift(void *controller)
{
    return gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK;
}

static const PnSolid *pick_solid(PnSceneCanvas *self, double x, double y, PnGrip *grip)
{
    pn_viewport_to_plane(self->viewport, &x, &y);
    return pn_level_pick(&pn_scene_editor_scene(self->editor)->solids.any, (double[]){x, -y},
                         SLACK / pn_viewport_zoom(self->viewport), grip);
}

static void hovered(PnSceneCanvas *self, double x, double y)
{
    PnGrip grip;
    pick_solid(self, x, y, &grip);
    if (self->tool == PN_SCENE_TOOL_SELECT && !self->pressed)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), pn_grip_cursor(grip));
}

static void drag_begun(GtkGestureDrag *drag G_GNUC_UNUSED, double x, double y, PnSceneCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    to_ground(self, x, y, self->start);
    self->pressed = true;
    self->dragged = false;
    if (self->tool != PN_SCENE_TOOL_SELECT)
        return;
    const PnSolid *solid = pick_solid(self, x, y, &self->grip);
    pn_viewport_to_plane(self->viewport, &x, &y);
    const PnNode *node = pn_scene_pick(self->editor, x, y, SLACK / pn_viewport_zoom(self->viewport), self->held_from);
    self->holds = node != NULL;
    self->grip = node ? 0 : self->grip;
    if (self->grip) {
        self->solid = *solid;
        node = &solid->node;
    }
    pn_scene_editor_select(self->editor, node ? node->id : 0);
}

static void drag_moved(GtkGestureDrag *drag, double dx, double dy, PnSceneCanvas *self)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    to_ground(self, x + dx, y + dy, self->now);
    self->dragged |= hypot(dx, dy) > SLACK;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    double to[2] = {self->held_from[0] + self->now[0] - self->start[0],
                    self->held_from[1] + self->now[1] - self->start[1]};
    if (!self->dragged || self->tool != PN_SCENE_TOOL_SELECT)
        return;
    double zoom = pn_viewport_zoom(self->viewport);
    if (self->grip)
        pn_scene_drag_solid(self->editor, &self->solid, self->grip, (double[]){dx / zoom, -dy / zoom}, self);
    else if (self->holds && pn_scene_editor_selected_actor(self->editor) && pn_scene_has_level(self->editor))
        pn_scene_lift_selected(self->editor, (double[]){to[0], -to[1]}, self);
    else if (self->holds)
        pn_scene_move_selected(self->editor, to, self);
}

static void drag_ended(GtkGestureDrag *drag, double dx G_GNUC_UNUSED, double dy G_GNUC_UNUSED, PnSceneCanvas *self)
{
    self->pressed = false;
    pn_editor_end_gesture(PN_EDITOR(self->editor));
    use_tool(self, self->tool, has_shift(drag));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void secondary_clicked(GtkGestureClick *click, int count G_GNUC_UNUSED, double x, double y, PnSceneCanvas *self)
{
    double point[2];
    to_ground(self, x, y, point);
    point[1] = pn_scene_has_level(self->editor) ? 0 : point[1];
    pn_scene_place_goal(self->editor, point, has_shift(click));
}

static void on_gamepad(GtkWidget *widget, int number G_GNUC_UNUSED, const PnGamepad *pad, int button)
{
    PnSceneEditor *editor = PN_SCENE_CANVAS(widget)->editor;
    PnSceneRun *run = pn_scene_editor_run(editor);
    const char *input = run && button >= 0 ? pn_button_input(pn_scene_player_document(run), button) : NULL;
    if (button < 0)
        pn_scene_editor_push(editor, pad->x, pad->y);
    else if (input)
        pn_scene_player_press(run, input, pad->buttons >> button & 1);
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *unused G_GNUC_UNUSED)
{
    PnSceneCanvas *self = PN_SCENE_CANVAS(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    pn_pad_poll(self->gamepads, widget, on_gamepad);
    if (self->last_frame && !(self->pressed && self->dragged))
        pn_scene_editor_elapse(self->editor, (double)(now - self->last_frame) / G_USEC_PER_SEC);
    self->last_frame = now;
    gtk_widget_queue_draw(widget);
    g_signal_emit_by_name(self, "ticked");
    return G_SOURCE_CONTINUE;
}

/// The clock runs only while the scene plays and is on show.
static void update_ticker(PnSceneCanvas *self)
{
    bool wanted = gtk_widget_get_mapped(GTK_WIDGET(self)) && pn_scene_editor_is_playing(self->editor);
    if (wanted && !self->ticker) {
        self->last_frame = 0;
        self->ticker = gtk_widget_add_tick_callback(GTK_WIDGET(self), tick, NULL, NULL);
    } else if (!wanted && self->ticker) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->ticker);
        self->ticker = 0;
    }
}

void pn_scene_canvas_fit(PnSceneCanvas *self)
{
    self->wants_fit = gtk_widget_get_width(GTK_WIDGET(self)) == 0 || !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->wants_fit)
        return;
    PnRect bounds = pn_scene_bounds(self->editor);
    pn_viewport_fit(self->viewport, bounds.x, bounds.y, bounds.width, bounds.height);
}

void pn_scene_canvas_fit_soon(PnSceneCanvas *self)
{
    self->wants_fit = true;
}

static void resized(PnSceneCanvas *self)
{
    if (self->wants_fit)
        pn_scene_canvas_fit(self);
}

static void scene_changed(PnSceneCanvas *self, PnChange changes)
{
    if (changes & PN_CHANGE_OPENED)
        pn_scene_canvas_fit(self);
    update_ticker(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pn_scene_canvas_class_init(PnSceneCanvasClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    PN_SIGNAL(class, "ticked", 0);
}

static void pn_scene_canvas_init(PnSceneCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->wants_fit = true;
    self->viewport = pn_viewport_attach(widget);
    pn_set_label(widget, _("Scene canvas"));
    gtk_widget_set_focusable(widget, true);
    gtk_widget_add_css_class(widget, "caption");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_after(self, "resize", G_CALLBACK(resized), NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(resized), NULL);
    g_signal_connect_after(self, "map", G_CALLBACK(update_ticker), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(update_ticker), NULL);

    GtkGesture *drag = pn_add_controller(widget, gtk_gesture_drag_new());
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_begun), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(drag_moved), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(drag_ended), self);
    g_signal_connect_swapped(pn_add_controller(widget, gtk_event_controller_motion_new()), "motion",
                             G_CALLBACK(hovered), self);
    GtkGesture *click = pn_add_controller(widget, gtk_gesture_click_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect(click, "pressed", G_CALLBACK(secondary_clicked), self);
}

GtkWidget *pn_scene_canvas_new(PnSceneEditor *editor)
{
    PnSceneCanvas *self = g_object_new(pn_scene_canvas_get_type(), "hexpand", true, "vexpand", true, NULL);
    self->editor = pn_keep(self, editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(scene_changed), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), pn_scene_editor_workspace(editor), PN_CHANGE_PICTURE, gtk_widget_queue_draw);
    return GTK_WIDGET(self);
}

void pn_scene_canvas_set_tool(PnSceneCanvas *self, PnSceneTool tool)
{
    self->tool = tool;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), tool == PN_SCENE_TOOL_SELECT ? NULL : "crosshair");
}

void pn_scene_canvas_set_overlays(PnSceneCanvas *self, PnSceneOverlays overlays)
{
    self->overlays = overlays;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_scene_canvas_set_crowd_size(PnSceneCanvas *self, guint size)
{
    self->crowd_size = size;
}

void pn_scene_canvas_place(PnSceneCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    to_ground(self, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0, self->start);
    self->dragged = false;
    use_tool(self, self->tool == PN_SCENE_TOOL_SELECT ? PN_SCENE_TOOL_ACTOR : self->tool, false);
}

void pn_scene_canvas_add_solid(PnSceneCanvas *self, const char *kind)
{
    double middle[2];
    to_ground(self, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0, 0, middle);
    pn_scene_place_solid(self->editor, kind, middle[0]);
}
