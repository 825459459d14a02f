#include "ui/timeline/track.h"

#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"

enum { DRAG_THRESHOLD = 4 };

G_DEFINE_FINAL_TYPE(PnTrack, pn_track, GTK_TYPE_DRAWING_AREA)

static const PnAction *action_of(PnTrack *self)
{
    const PnAction *action = pn_workspace_action(self->workspace);
    return action && action->frames.count > 0 && action->frames.count == pn_time_scale_count(self->scale) ? action
                                                                                                          : NULL;
}

bool pn_track_text(PnTrack *self, cairo_t *cairo, const char *text, double x, double y, double room, bool bold)
{
    g_autoptr(PangoLayout) layout = pn_text_new(GTK_WIDGET(self), text, bold ? 0.85 : 0.75, bold, -1);
    bool fits = pn_text_width(layout) <= room;
    if (fits)
        pn_text_paint(layout, cairo, x, y, 0.5, 0.5);
    return fits;
}

static PnKeyCell key_of(PnTrack *self, guint frame)
{
    const PnList *layers = &pn_workspace_document(self->workspace)->layers.any;
    int layer = pn_list_find_id(layers, self->layer);
    return self->overview->keys[(gsize)frame * (layers->count + 1) + (layer < 0 ? layers->count : (guint)layer)];
}

void pn_track_draw_key(PnTrack *self, cairo_t *cairo, PnCell cell, PnInk ink)
{
    enum { RADIUS = 4 };
    PnKeyCell key = key_of(self, cell.frame);
    double x = cell.x + RADIUS + 2, y = cell.height - RADIUS - 2;
    double from = key.kind == PN_KEY_POSE ? x : cell.x;
    bool leads_on = key.curve != PN_CURVE_NONE && (cell.frame + 1 == pn_time_scale_count(self->scale) ||
                                                   key_of(self, cell.frame + 1).kind != PN_KEY_NONE);
    if (leads_on || key.kind == PN_KEY_BETWEEN)
        pn_fill_rectangle(cairo, ink, 0.6, from, y - 1, cell.x + cell.width - from, 2);
    if (key.kind < PN_KEY_OVERRIDE)
        return;
    cairo_move_to(cairo, x - RADIUS, y);
    cairo_line_to(cairo, x, y - RADIUS);
    cairo_line_to(cairo, x + RADIUS, y);
    cairo_line_to(cairo, x, y + RADIUS);
    cairo_close_path(cairo);
    if (key.kind == PN_KEY_POSE)
        pn_fill(cairo, ink, 1);
    else
        pn_stroke(cairo, ink, 0.9, 1.2);
}

char *pn_track_describe_key(PnTrack *self, guint frame)
{
    PnKeyCell key = key_of(self, frame);
    if (key.kind == PN_KEY_POSE && key.curve != PN_CURVE_NONE)
        return g_strdup_printf(_("A key pose. Its curve: %s"), pn_curve_names()[key.curve]);
    const char *kinds[] = {NULL, _("An in-between, which follows the keys around it"),
                           _("Posed by hand, with no in-betweens"), _("A key pose")};
    return g_strdup(kinds[key.kind]);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, G_GNUC_UNUSED void *data)
{
    PnTrack *self = PN_TRACK(area);
    const PnAction *action = action_of(self);
    if (!action)
        return;
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    guint last = pn_time_scale_frame_at(self->scale, width);
    for (guint frame = pn_time_scale_frame_at(self->scale, 0); frame <= last; frame++) {
        double x = pn_time_scale_x(self->scale, frame);
        PnCell cell = {frame, x, pn_time_scale_x(self->scale, frame + 1) - x, height};
        if (pn_selection_has_frame(selection, frame))
            pn_fill_rectangle(cairo, PN_INK_ACCENT, frame == selection->frame ? 0.2 : 0.11, x, 0, cell.width, height);
        pn_fill_rectangle(cairo, PN_INK_TEXT, 0.1, x + cell.width - 1, 0, 1, height);
        self->kind->draw(self, cairo, action, cell);
    }
    if (pn_time_scale_drop(self->scale) >= 0)
        pn_fill_rectangle(cairo, PN_INK_ACCENT, 1,
                          fmax(pn_time_scale_x(self->scale, pn_time_scale_drop(self->scale)) - 2, 0), 0, 3, height);
}

void pn_track_select(PnTrack *self, double x, GdkModifierType modifiers)
{
    PnSelection selection = *pn_workspace_selection(self->workspace);
    guint frame = pn_time_scale_frame_at(self->scale, x);
    if (modifiers & GDK_SHIFT_MASK)
        pn_selection_extend(&selection, frame);
    else if (modifiers & GDK_CONTROL_MASK)
        pn_selection_toggle(&selection, frame);
    else
        pn_selection_set_frame(&selection, frame);
    if (self->layer)
        selection.layer = self->layer;
    pn_workspace_select(self->workspace, &selection);
}

static void drag_began(GtkGestureDrag *gesture, double x, G_GNUC_UNUSED double y, PnTrack *self)
{
    if (!action_of(self))
        return;
    // Leave any text field, so that its edit lands on the frame that it was typed for and the timeline's keys work.
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    pn_workspace_end_gesture(self->workspace);
    pn_time_scale_hold(self->scale, true);
    self->grip.down = true;
    self->grip.moved = false;
    self->grip.x = x;
    self->grip.frame = pn_time_scale_frame_at(self->scale, x);
    self->kind->press(self, x, gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)));
}

static void drag_moved(PnTrack *self, double dx)
{
    self->grip.moved |= fabs(dx) >= DRAG_THRESHOLD;
    if (self->grip.down && self->grip.moved && self->kind->drag && action_of(self))
        self->kind->drag(self, self->grip.x + dx);
}

static void drag_ended(PnTrack *self, double dx)
{
    if (!self->grip.down)
        return;
    self->grip.down = false;
    pn_time_scale_set_drop(self->scale, -1);
    if (self->kind->release && action_of(self))
        self->kind->release(self, self->grip.x + dx);
    pn_workspace_end_gesture(self->workspace);
    pn_time_scale_hold(self->scale, false);
}

static void secondary_pressed(PnTrack *self, G_GNUC_UNUSED int presses, double x, double y)
{
    if (!pn_selection_has_frame(pn_workspace_selection(self->workspace), pn_time_scale_frame_at(self->scale, x)))
        pn_track_select(self, x, 0);
    g_signal_emit_by_name(self, "menu", x, y);
}

static void hovered(PnTrack *self, double x)
{
    if (self->grip.down)
        return;
    self->grip.x = x;
    if (self->kind->cursor)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), action_of(self) ? self->kind->cursor(self, x) : NULL);
}

static gboolean scrolled(GtkEventControllerScroll *controller, double dx, double dy, PnTrack *self)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    if (modifiers & GDK_CONTROL_MASK)
        pn_time_scale_zoom(self->scale, pow(1.25, -dy), self->grip.x);
    else if (dx != 0 || modifiers & GDK_SHIFT_MASK || self->kind == &pn_ruler_track)
        pn_time_scale_scroll(self->scale, 40 * (dx + dy));
    else
        return FALSE;
    return TRUE;
}

static gboolean query_tooltip(GtkWidget *widget, int x, G_GNUC_UNUSED int y, G_GNUC_UNUSED gboolean keyboard,
                              GtkTooltip *tooltip)
{
    PnTrack *self = PN_TRACK(widget);
    const PnAction *action = action_of(self);
    if (!action || !self->kind->tooltip || self->grip.down || x > pn_time_scale_x(self->scale, G_MAXUINT))
        return FALSE;
    g_autofree char *text = self->kind->tooltip(self, action, pn_time_scale_frame_at(self->scale, x));
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void refresh(PnTrack *self)
{
    const PnSelection *selection = pn_workspace_selection(self->workspace);
    if (selection->action != self->pictured_action)
        g_hash_table_remove_all(self->pictures);
    self->pictured_action = selection->action;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    PnTrack *self = PN_TRACK(object);
    g_object_unref(self->scale);
    g_hash_table_unref(self->pictures);
    G_OBJECT_CLASS(pn_track_parent_class)->finalize(object);
}

static void pn_track_class_init(PnTrackClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    PN_SIGNAL(class, "menu", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void pn_track_init(PnTrack *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pictures = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);

    GtkGesture *drag = pn_add_controller(widget, gtk_gesture_drag_new());
    g_signal_connect(drag, "drag-begin", G_CALLBACK(drag_began), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_moved), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), self);
    GtkGesture *secondary =
        pn_add_controller(widget, g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL));
    g_signal_connect_swapped(secondary, "pressed", G_CALLBACK(secondary_pressed), self);
    GtkEventController *motion = pn_add_controller(widget, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hovered), self);
    GtkEventController *scroll =
        pn_add_controller(widget, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(scrolled), self);
}

GtkWidget *pn_track_new(const PnTrackKind *kind, PnWorkspace *workspace, PnTimeScale *scale, PnOverview *overview,
                        const char *label)
{
    GtkWidget *widget =
        g_object_new(pn_track_get_type(), "content-height", kind->height, "hexpand", TRUE, "has-tooltip", TRUE, NULL);
    PnTrack *self = PN_TRACK(widget);
    self->kind = kind;
    self->workspace = workspace;
    self->scale = g_object_ref(scale);
    self->overview = overview;
    pn_set_label(widget, label);
    g_signal_connect_object(scale, "changed", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pn_settings(), "changed", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    pn_watch(widget, workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return widget;
}
