#include "ui/scene/scene-canvas.h"

#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/pose/viewport.h"

/// In pixels of the widget, then of the ground.
enum { SLACK = 4, MARGIN = 16, HEADROOM = 72, LEAST_VIEW = 120, USUAL_WALL = 32, USUAL_AREA = 160 };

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
    // The drag under way. Its points are on the ground.
    bool pressed, dragged;
    double start[2], now[2];
    PnId held;
    double held_from[2];
};
G_DEFINE_FINAL_TYPE(PnSceneCanvas, pn_scene_canvas, GTK_TYPE_DRAWING_AREA)

static guint ticked_signal;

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

/// The box that was dragged out, or for a click a square round the point.
static PnSceneBox dragged_box(PnSceneCanvas *self, double side)
{
    PnSceneBox box = {0};
    for (int axis = 0; axis < 2; axis++) {
        box.at[axis] = self->dragged ? MIN(self->start[axis], self->now[axis]) : round(self->start[axis] - side / 2);
        box.size[axis] = self->dragged ? MAX(SLACK, fabs(self->now[axis] - self->start[axis])) : round(side);
    }
    return box;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *unused G_GNUC_UNUSED)
{
    PnSceneCanvas *self = PN_SCENE_CANVAS(area);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 1);
    cairo_paint(cairo);
    pn_viewport_apply(self->viewport, cairo);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    PnSceneLook look = {self->editor, self->overlays, pn_viewport_zoom(self->viewport), layout};
    pn_scene_paint(&look, cairo);
    if (self->pressed && self->dragged && draws_box(self->tool)) {
        PnSceneBox box = dragged_box(self, 0);
        double depth = pn_scene_depth(self->editor);
        pn_set_ink(cairo, PN_INK_ACCENT, 0.25);
        cairo_rectangle(cairo, box.at[0], box.at[1] * depth, box.size[0], box.size[1] * depth);
        cairo_fill(cairo);
    }
}

static void place_actor(PnSceneCanvas *self, bool prop)
{
    PnScene *draft = pn_scene_editor_draft(self->editor);
    PnSceneActor *model = pn_scene_editor_model(self->editor);
    memcpy(model->at, self->start, sizeof model->at);
    if (prop) {
        model->id = pn_name(_("prop"));
        model->character = NULL;
        model->radius = 5;
        model->colour = 0xc98f4e;
        model->portable = true;
        model->attackable = false;
    }
    const PnSceneActor *actor = pn_scene_add_actor(draft, model);
    pn_scene_editor_commit(self->editor, draft, prop ? _("Place Prop") : _("Place Actor"), NULL,
                           actor ? actor->node.id : 0);
    pn_node_unref(model);
}

static void place_crowd(PnSceneCanvas *self)
{
    PnScene *draft = pn_scene_editor_draft(self->editor);
    PnSceneActor *model = pn_scene_editor_model(self->editor);
    const PnCharacter *character = pn_scene_editor_character(self->editor, model->character);
    const PantinCharacterInfo *info = character ? pantin_character_info(character->runtime) : NULL;
    bool walking = info && info->travel_action != PANTIN_NONE && (info->facing_count > 2 || !info->moves_ortho);
    PnSceneBox box = dragged_box(self, 6 * model->radius * ceil(sqrt(self->crowd_size)));
    guint count = pn_scene_add_crowd(draft, model, &box, self->crowd_size, walking);
    pn_scene_editor_commit(self->editor, draft, _("Place Crowd"), NULL, 0);
    if (count < self->crowd_size)
        pn_workspace_tell(pn_scene_editor_workspace(self->editor), false,
                          ngettext("There was room for %u actor", "There was room for %u actors", count), count);
    pn_node_unref(model);
}

static void place_box(PnSceneCanvas *self, bool wall)
{
    PnScene *draft = pn_scene_editor_draft(self->editor);
    PnSceneBox *box = pn_scene_add_box(draft, wall ? &pn_scene_wall_schema : &pn_scene_area_schema);
    if (box) {
        PnSceneBox dragged = dragged_box(self, wall ? USUAL_WALL : USUAL_AREA);
        memcpy(box->at, dragged.at, sizeof box->at);
        memcpy(box->size, dragged.size, sizeof box->size);
        box->region = pn_scene_editor_region(self->editor);
    }
    pn_scene_editor_commit(self->editor, draft, wall ? _("Place Wall") : _("Place Active Area"), NULL,
                           box ? box->node.id : 0);
}

/// @param onward keeps the goal so far, as a point on the way
static void place_goal(PnSceneCanvas *self, const double point[2], bool onward)
{
    const PnSceneActor *selected = pn_scene_editor_selected_actor(self->editor);
    if (!selected || !selected->character) {
        pn_workspace_tell(pn_scene_editor_workspace(self->editor), false, "%s", _("Select an actor to send there"));
        return;
    }
    PnScene *draft = pn_scene_editor_draft(self->editor);
    PnSceneActor *actor = pn_scene_edit(draft, selected->node.id);
    if (!onward)
        pn_list_clear(&actor->path.any);
    else if (!isnan(actor->goal[0]) && actor->path.count < PN_MAX_WAYPOINTS)
        memcpy(((PnWaypoint *)pn_list_add(&actor->path.any, &pn_waypoint_schema))->at, actor->goal, sizeof actor->goal);
    memcpy(actor->goal, point, sizeof actor->goal);
    pn_scene_editor_commit(self->editor, draft, _("Set Goal"), NULL, actor->node.id);
}

static void use_tool(PnSceneCanvas *self, PnSceneTool tool, bool shift)
{
    if (tool == PN_SCENE_TOOL_ACTOR || tool == PN_SCENE_TOOL_PROP)
        place_actor(self, tool == PN_SCENE_TOOL_PROP);
    else if (tool == PN_SCENE_TOOL_CROWD)
        place_crowd(self);
    else if (tool == PN_SCENE_TOOL_WALL || tool == PN_SCENE_TOOL_AREA)
        place_box(self, tool == PN_SCENE_TOOL_WALL);
    else if (tool == PN_SCENE_TOOL_GOAL)
        place_goal(self, self->start, shift);
}

static bool has_shift(void *controller)
{
    return gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK;
}

static void drag_begun(GtkGestureDrag *drag G_GNUC_UNUSED, double x, double y, PnSceneCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    to_ground(self, x, y, self->start);
    self->pressed = true;
    self->dragged = false;
    if (self->tool != PN_SCENE_TOOL_SELECT)
        return;
    pn_viewport_to_plane(self->viewport, &x, &y);
    const PnNode *node = pn_scene_pick(self->editor, x, y, SLACK / pn_viewport_zoom(self->viewport), self->held_from);
    self->held = node ? node->id : 0;
    pn_scene_editor_select(self->editor, self->held);
}

static void drag_moved(GtkGestureDrag *drag, double dx, double dy, PnSceneCanvas *self)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    to_ground(self, x + dx, y + dy, self->now);
    self->dragged |= hypot(dx, dy) > SLACK;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!self->dragged || self->tool != PN_SCENE_TOOL_SELECT)
        return;
    PnScene *draft = pn_scene_editor_draft(self->editor);
    PnNode *node = pn_scene_edit(draft, self->held);
    for (guint axis = 0; node && axis < 2; axis++) {
        double to = round(self->held_from[axis] + self->now[axis] - self->start[axis]);
        pn_field_set_number(pn_schema_field(node->schema, "at"), node, axis,
                            CLAMP(to, -PN_MAX_DISTANCE, PN_MAX_DISTANCE));
    }
    pn_scene_editor_commit(self->editor, draft, _("Move"), self, self->held);
}

static void drag_ended(GtkGestureDrag *drag, double dx G_GNUC_UNUSED, double dy G_GNUC_UNUSED, PnSceneCanvas *self)
{
    self->pressed = false;
    pn_scene_editor_end_gesture(self->editor);
    use_tool(self, self->tool, has_shift(drag));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void secondary_clicked(GtkGestureClick *click, int count G_GNUC_UNUSED, double x, double y, PnSceneCanvas *self)
{
    double point[2];
    to_ground(self, x, y, point);
    place_goal(self, point, has_shift(click));
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *unused G_GNUC_UNUSED)
{
    PnSceneCanvas *self = PN_SCENE_CANVAS(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (self->last_frame && !(self->pressed && self->dragged))
        pn_scene_editor_elapse(self->editor, (double)(now - self->last_frame) / G_USEC_PER_SEC);
    self->last_frame = now;
    gtk_widget_queue_draw(widget);
    g_signal_emit(self, ticked_signal, 0);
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

static void include(graphene_rect_t *bounds, bool *any, const double at[2], const double size[2])
{
    graphene_rect_t more = GRAPHENE_RECT_INIT(at[0], at[1], size ? size[0] : 0, size ? size[1] : 0);
    graphene_rect_union(*any ? bounds : &more, &more, bounds);
    *any = true;
}

void pn_scene_canvas_fit(PnSceneCanvas *self)
{
    self->wants_fit = gtk_widget_get_width(GTK_WIDGET(self)) == 0 || !gtk_widget_get_mapped(GTK_WIDGET(self));
    if (self->wants_fit)
        return;
    const PnScene *scene = pn_scene_editor_scene(self->editor);
    int region = pn_scene_editor_region(self->editor);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, 0, 0);
    bool any = false;
    PN_EACH(PnSceneActor, actor, scene->actors) {
        if (actor->region == region)
            include(&bounds, &any, actor->at, NULL);
        if (actor->region == region && !isnan(actor->goal[0]))
            include(&bounds, &any, actor->goal, NULL);
    }
    PN_EACH(PnSceneBox, wall, scene->walls) {
        if (wall->region == region)
            include(&bounds, &any, wall->at, wall->size);
    }
    double depth = pn_scene_depth(self->editor);
    double width = MAX(bounds.size.width + 2 * MARGIN, 3 * LEAST_VIEW);
    double height = MAX(bounds.size.height * depth + HEADROOM, LEAST_VIEW);
    pn_viewport_fit(self->viewport, bounds.origin.x + (bounds.size.width - width) / 2,
                    (bounds.origin.y + bounds.size.height / 2) * depth - height / 2 - HEADROOM / 4.0, width, height);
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

static void scene_changed(PnSceneCanvas *self, PnSceneChange changes)
{
    if (changes & PN_SCENE_OPENED)
        pn_scene_canvas_fit(self);
    update_ticker(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void character_changed(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    gtk_widget_queue_draw(widget);
}

static void finalize(GObject *object)
{
    g_clear_object(&PN_SCENE_CANVAS(object)->editor);
    G_OBJECT_CLASS(pn_scene_canvas_parent_class)->finalize(object);
}

static void pn_scene_canvas_class_init(PnSceneCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    ticked_signal =
        g_signal_new("ticked", PN_TYPE_SCENE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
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

    GtkGesture *drag = gtk_gesture_drag_new(), *click = gtk_gesture_click_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_begun), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(drag_moved), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(drag_ended), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect(click, "pressed", G_CALLBACK(secondary_clicked), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

GtkWidget *pn_scene_canvas_new(PnSceneEditor *editor)
{
    PnSceneCanvas *self = g_object_new(PN_TYPE_SCENE_CANVAS, "hexpand", true, "vexpand", true, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(scene_changed), self, G_CONNECT_SWAPPED);
    pn_watch(GTK_WIDGET(self), pn_scene_editor_workspace(editor), PN_CHANGE_PICTURE, character_changed);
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

void pn_scene_canvas_place(PnSceneCanvas *self, PnSceneTool tool)
{
    GtkWidget *widget = GTK_WIDGET(self);
    to_ground(self, gtk_widget_get_width(widget) / 2.0, gtk_widget_get_height(widget) / 2.0, self->start);
    self->dragged = false;
    use_tool(self, tool, false);
}
