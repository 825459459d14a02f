#include "ui/graph/graph-view.h"

#include "ui/common/paint.h"
#include "ui/common/thumbnail.h"
#include "ui/common/widgets.h"

#define LEAST_ZOOM 0.1
#define LEAST_FIT 0.45 ///< below which names could not be read
#define MOST_FIT 1.15
#define USUAL_HEIGHT 720 ///< a taller view fits its graph larger
#define MOST_ZOOM 3.0
#define ZOOM_STEP 1.2

struct _PnGraphView {
    GtkWidget parent;
    PnGraph *graph;
    guint selected, lit; ///< ids
    PnGraphHighlights highlights;
    bool fitted; ///< the whole graph is kept in sight
    double zoom;
    PnGraphPoint origin;  ///< of the graph, in the widget
    PnGraphPoint pointer; ///< in the widget
    PnGraphPoint drag_origin;
    int pressed; ///< the node that a drag began on, or -1 for a pan
    PnGraphPictureFunc set_picture;
    void *picture_data;
    GHashTable *pictures; ///< from an id to its thumbnail
    GHashTable *fresh;    ///< the ids whose pictures are up to date
};

G_DEFINE_FINAL_TYPE(PnGraphView, pn_graph_view, GTK_TYPE_WIDGET)

static PnGraphPoint to_graph(PnGraphView *self, double x, double y)
{
    return (PnGraphPoint){(x - self->origin.x) / self->zoom, (y - self->origin.y) / self->zoom};
}

static guint id_of(PnGraphView *self, int index)
{
    return index >= 0 ? pn_graph_node(self->graph, index)->id : 0;
}

void pn_graph_view_fit(PnGraphView *self)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self)), height = gtk_widget_get_height(GTK_WIDGET(self));
    double zoom = MIN(width / MAX(self->graph->width, 1), height / MAX(self->graph->height, 1));
    self->fitted = true;
    self->zoom = CLAMP(zoom, LEAST_FIT, MOST_FIT * CLAMP(height / USUAL_HEIGHT, 1, 1.5));
    self->origin.x = MAX(0, round((width - self->graph->width * self->zoom) / 2));
    self->origin.y = round((height - self->graph->height * self->zoom) / 2);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void move_to(PnGraphView *self, double x, double y)
{
    self->fitted = false;
    self->origin = (PnGraphPoint){x, y};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void zoom_about(PnGraphView *self, double factor, PnGraphPoint point)
{
    PnGraphPoint fixed = to_graph(self, point.x, point.y);
    self->zoom = CLAMP(self->zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    move_to(self, point.x - fixed.x * self->zoom, point.y - fixed.y * self->zoom);
}

static void bring_into_sight(PnGraphView *self, int index)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self)), height = gtk_widget_get_height(GTK_WIDGET(self));
    if (index < 0 || width == 0)
        return;
    PnGraphPoint centre = pn_graph_node(self->graph, index)->centre;
    double x = centre.x * self->zoom, y = centre.y * self->zoom;
    if (self->origin.x + x < 0 || self->origin.x + x > width || self->origin.y + y < 0 || self->origin.y + y > height)
        move_to(self, width / 2 - x, height / 2 - y);
}

static void choose(PnGraphView *self, int index)
{
    guint id = id_of(self, index);
    if (id && id != self->selected) {
        pn_graph_view_set_selected(self, id);
        g_signal_emit_by_name(self, "node-selected", id);
    }
}

static void finish_link(PnGraphView *self, int target)
{
    guint from = id_of(self, self->highlights.link_from), to = id_of(self, target);
    self->highlights.link_from = -1;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (from && to && from != to)
        g_signal_emit_by_name(self, "nodes-linked", from, to);
}

static void hover(PnGraphView *self, int index)
{
    if (index != self->highlights.hovered)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->highlights.hovered = index;
}

static void on_motion(PnGraphView *self, double x, double y)
{
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (PnGraphPoint){x, y};
    hover(self, pn_graph_node_at(self->graph, to_graph(self, x, y)));
}

static void on_leave(PnGraphView *self)
{
    hover(self, -1);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, PnGraphView *self)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    if (gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL)
        zoom_about(self, pow(ZOOM_STEP, -dy), self->pointer);
    else if (modifiers & GDK_CONTROL_MASK)
        zoom_about(self, pow(ZOOM_STEP, -dy / 24), self->pointer);
    else
        move_to(self, self->origin.x - dx, self->origin.y - dy);
    return GDK_EVENT_STOP;
}

static void on_click(PnGraphView *self, int presses, double x, double y)
{
    guint id = id_of(self, pn_graph_node_at(self->graph, to_graph(self, x, y)));
    if (presses == 2 && id)
        g_signal_emit_by_name(self, "node-activated", id);
    else if (presses == 2)
        pn_graph_view_fit(self);
}

static void on_drag_begin(GtkGestureSingle *drag, double x, double y, PnGraphView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    int index = pn_graph_node_at(self->graph, to_graph(self, x, y));
    bool on_node = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_PRIMARY && id_of(self, index);
    self->pressed = on_node ? index : -1;
    self->drag_origin = self->origin;
    self->highlights.link_from = -1;
    choose(self, self->pressed);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, PnGraphView *self)
{
    if (self->highlights.link_from < 0 && !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
        return;
    if (self->pressed < 0) {
        move_to(self, self->drag_origin.x + dx, self->drag_origin.y + dy);
        return;
    }
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    self->highlights.link_from = self->pressed;
    self->highlights.link_to = to_graph(self, x + dx, y + dy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(PnGraphView *self)
{
    finish_link(self, pn_graph_node_at(self->graph, self->highlights.link_to));
}

/// While an arrow is being drawn, the arrow keys move its tip in place of the selection.
static void step_toward(PnGraphView *self, int dx, int dy)
{
    bool linking = self->highlights.link_from >= 0;
    int from = linking ? pn_graph_node_at(self->graph, self->highlights.link_to) : self->highlights.selected;
    int to = from >= 0 ? pn_graph_node_toward(self->graph, from, dx, dy) : self->graph->nodes->len ? 0 : -1;
    if (to < 0)
        return;
    hover(self, linking ? to : -1);
    bring_into_sight(self, to);
    if (linking)
        self->highlights.link_to = pn_graph_node(self->graph, to)->centre;
    else
        choose(self, to);
}

static void toggle_link(PnGraphView *self)
{
    if (self->highlights.link_from >= 0) {
        on_drag_end(self);
    } else if (self->highlights.selected >= 0) {
        self->highlights.link_from = self->highlights.selected;
        self->highlights.link_to = pn_graph_node(self->graph, self->highlights.selected)->centre;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static gboolean on_key(PnGraphView *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    GtkWidget *widget = GTK_WIDGET(self);
    PnGraphPoint middle = {gtk_widget_get_width(widget) / 2., gtk_widget_get_height(widget) / 2.};
    key = gdk_keyval_to_lower(key);
    if (key == GDK_KEY_0)
        pn_graph_view_fit(self);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus)
        zoom_about(self, key == GDK_KEY_minus ? 1 / ZOOM_STEP : ZOOM_STEP, middle);
    else if (key >= GDK_KEY_Left && key <= GDK_KEY_Down)
        step_toward(self, (key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up));
    else if (key == GDK_KEY_l && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        toggle_link(self);
    else if (key == GDK_KEY_Escape && self->highlights.link_from >= 0)
        finish_link(self, -1);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static PnThumbnail *picture_of(GtkWidget *widget, guint id)
{
    PnGraphView *self = PN_GRAPH_VIEW(widget);
    PnThumbnail *thumbnail = g_hash_table_lookup(self->pictures, GUINT_TO_POINTER(id));
    if (!thumbnail)
        g_hash_table_insert(self->pictures, GUINT_TO_POINTER(id), thumbnail = pn_thumbnail_new_for(widget));
    if (g_hash_table_add(self->fresh, GUINT_TO_POINTER(id))) {
        int side = 2 * PN_GRAPH_PICTURE * gtk_widget_get_scale_factor(widget);
        pn_thumbnail_set_size(thumbnail, side, side);
        self->set_picture(id, thumbnail, self->picture_data);
    }
    return thumbnail;
}

static void pn_graph_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PnGraphView *self = PN_GRAPH_VIEW(widget);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 1);
    cairo_paint(cairo);
    cairo_translate(cairo, self->origin.x, self->origin.y);
    cairo_scale(cairo, self->zoom, self->zoom);
    pn_graph_paint(self->graph, &self->highlights, self->set_picture ? picture_of : NULL, widget, cairo);
    cairo_destroy(cairo);
}

static void pn_graph_view_size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                                        int baseline G_GNUC_UNUSED)
{
    if (PN_GRAPH_VIEW(widget)->fitted)
        pn_graph_view_fit(PN_GRAPH_VIEW(widget));
}

static void pn_graph_view_finalize(GObject *object)
{
    pn_graph_free(PN_GRAPH_VIEW(object)->graph);
    g_hash_table_unref(PN_GRAPH_VIEW(object)->pictures);
    g_hash_table_unref(PN_GRAPH_VIEW(object)->fresh);
    G_OBJECT_CLASS(pn_graph_view_parent_class)->finalize(object);
}

static void pn_graph_view_class_init(PnGraphViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pn_graph_view_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = pn_graph_view_snapshot;
    widget->size_allocate = pn_graph_view_size_allocate;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_css_name(widget, "graph");
    PN_SIGNAL(class, "node-selected", 1, G_TYPE_UINT);
    PN_SIGNAL(class, "node-activated", 1, G_TYPE_UINT);
    PN_SIGNAL(class, "nodes-linked", 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void pn_graph_view_init(PnGraphView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->graph = pn_graph_new();
    self->pictures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    self->fresh = g_hash_table_new(NULL, NULL);
    self->highlights = (PnGraphHighlights){.selected = -1, .hovered = -1, .lit = -1, .link_from = -1};
    self->fitted = true;
    self->zoom = 1;
    g_object_set(self, "focusable", true, "hexpand", true, "vexpand", true, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    GtkEventController *motion = pn_add_controller(widget, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    GtkEventController *scroll =
        pn_add_controller(widget, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkEventController *keys = pn_add_controller(widget, gtk_event_controller_key_new());
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    GtkGesture *click = pn_add_controller(widget, gtk_gesture_click_new());
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_click), self);
    GtkGesture *drag = pn_add_controller(widget, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
}

GtkWidget *pn_graph_view_new(const char *label)
{
    GtkWidget *widget = g_object_new(pn_graph_view_get_type(), NULL);
    pn_set_label(widget, label);
    return widget;
}

void pn_graph_view_show_pictures(PnGraphView *self, PnGraphPictureFunc set_picture, void *data)
{
    self->set_picture = set_picture;
    self->picture_data = data;
}

static gboolean is_gone(void *id, void *thumbnail G_GNUC_UNUSED, void *graph)
{
    return pn_graph_find(graph, GPOINTER_TO_UINT(id)) < 0;
}

void pn_graph_view_renew_pictures(PnGraphView *self)
{
    g_hash_table_foreach_remove(self->pictures, is_gone, self->graph);
    g_hash_table_remove_all(self->fresh);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_graph_view_tidy(PnGraphView *self)
{
    pn_graph_measure(self->graph, GTK_WIDGET(self), self->set_picture);
    pn_graph_lay_out(self->graph);
    pn_graph_view_fit(self);
}

void pn_graph_view_set_graph(PnGraphView *self, PnGraph *graph)
{
    pn_graph_measure(graph, GTK_WIDGET(self), self->set_picture);
    pn_graph_lay_out_like(graph, self->graph);
    pn_graph_free(self->graph);
    self->graph = graph;
    self->pressed = -1;
    self->highlights = (PnGraphHighlights){.selected = pn_graph_find(graph, self->selected),
                                           .lit = pn_graph_find(graph, self->lit),
                                           .hovered = -1,
                                           .link_from = -1};
    if (self->fitted)
        pn_graph_view_fit(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_graph_view_set_selected(PnGraphView *self, guint id)
{
    if (id == self->selected)
        return;
    self->selected = id;
    self->highlights.selected = pn_graph_find(self->graph, id);
    bring_into_sight(self, self->highlights.selected);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void pn_graph_view_set_lit(PnGraphView *self, guint id)
{
    if (id == self->lit)
        return;
    self->lit = id;
    self->highlights.lit = pn_graph_find(self->graph, id);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
