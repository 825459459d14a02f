#include "ui/common/viewport.h"

#include "ui/common/widgets.h"

/// Whole numbers from 1 up, so that every pixel of the art is the same size.
static const double zoom_steps[] = {1. / 32, 1. / 16, 1. / 8, 1. / 6, 1. / 4, 1. / 3, 1. / 2, 2. / 3, 1,  2,  3,
                                    4,       5,       6,      8,      10,     12,     16,     24,     32, 48, 64};
enum { LAST_STEP = G_N_ELEMENTS(zoom_steps) - 1 };

struct _PnViewport {
    GObject parent;
    GtkWidget *widget;
    double zoom;
    double centre[2];  ///< the point of the plane in the middle of the widget
    double pointer[2]; ///< in the widget; valid while `hovered`
    double covered[2]; ///< the widths at the left and the right that other widgets float over
    double pan_from[2];
    double pinch_from;
    double wheel; ///< what a touchpad has scrolled towards the next step
    bool hovered, space_held;
    GtkEventController *keys; ///< on the window, while the widget is mapped
};

G_DEFINE_FINAL_TYPE(PnViewport, pn_viewport, G_TYPE_OBJECT)

static void pn_viewport_class_init(PnViewportClass *class)
{
    PN_SIGNAL(class, "changed", 0);
}

static void pn_viewport_init(PnViewport *self)
{
    self->zoom = 1;
}

double pn_viewport_zoom(PnViewport *self)
{
    return pn_crisp_zoom(self->zoom, pn_display_density(self->widget));
}

static void find_origin(PnViewport *self, double *x, double *y)
{
    *x = round(gtk_widget_get_width(self->widget) / 2. - self->centre[0] * pn_viewport_zoom(self));
    *y = round(gtk_widget_get_height(self->widget) / 2. - self->centre[1] * pn_viewport_zoom(self));
}

void pn_viewport_apply(PnViewport *self, cairo_t *cairo)
{
    double x, y;
    find_origin(self, &x, &y);
    pn_render_set_density(cairo, pn_display_density(self->widget));
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, pn_viewport_zoom(self), pn_viewport_zoom(self));
}

void pn_viewport_to_plane(PnViewport *self, double *x, double *y)
{
    double origin_x, origin_y;
    find_origin(self, &origin_x, &origin_y);
    *x = (*x - origin_x) / pn_viewport_zoom(self);
    *y = (*y - origin_y) / pn_viewport_zoom(self);
}

void pn_viewport_centre(PnViewport *self, double x, double y)
{
    self->centre[0] = x;
    self->centre[1] = y;
    gtk_widget_queue_draw(self->widget);
    g_signal_emit_by_name(self, "changed");
}

void pn_viewport_set_zoom(PnViewport *self, double zoom)
{
    zoom = CLAMP(zoom, zoom_steps[0], zoom_steps[LAST_STEP]);
    double x = self->hovered ? self->pointer[0] - gtk_widget_get_width(self->widget) / 2. : 0;
    double y = self->hovered ? self->pointer[1] - gtk_widget_get_height(self->widget) / 2. : 0;
    double shift = 1 / pn_viewport_zoom(self);
    self->zoom = zoom;
    shift -= 1 / pn_viewport_zoom(self);
    pn_viewport_centre(self, self->centre[0] + x * shift, self->centre[1] + y * shift);
}

/// The largest step that is at most `zoom`, or the first.
static int step_within(double zoom)
{
    int step = LAST_STEP;
    while (step > 0 && zoom_steps[step] > zoom)
        step--;
    return step;
}

void pn_viewport_step_zoom(PnViewport *self, int steps)
{
    int step = step_within(self->zoom) + steps;
    pn_viewport_set_zoom(self, zoom_steps[CLAMP(step, 0, LAST_STEP)]);
}

void pn_viewport_set_covered(PnViewport *self, double left, double right)
{
    self->covered[0] = left;
    self->covered[1] = right;
}

/// Where the clear strip starts and ends. In a widget so narrow that little would be left, it is all of it.
static void find_clear_strip(PnViewport *self, double *left, double *right)
{
    double width = gtk_widget_get_width(self->widget);
    bool roomy = self->covered[0] + self->covered[1] < width * 0.7;
    *left = roomy ? self->covered[0] : 0;
    *right = roomy ? width - self->covered[1] : width;
}

void pn_viewport_fit(PnViewport *self, double x, double y, double width, double height)
{
    double left, right;
    find_clear_strip(self, &left, &right);
    double across = (right - left) / MAX(width, 1), down = gtk_widget_get_height(self->widget) / MAX(height, 1);
    self->zoom = zoom_steps[step_within(MIN(across, down))];
    double shift = (gtk_widget_get_width(self->widget) - left - right) / 2 / pn_viewport_zoom(self);
    pn_viewport_centre(self, x + width / 2 + shift, y + height / 2);
}

bool pn_viewport_shows(PnViewport *self, double x, double y, double width, double height)
{
    double left, right, top = 0, bottom = gtk_widget_get_height(self->widget);
    find_clear_strip(self, &left, &right);
    pn_viewport_to_plane(self, &left, &top);
    pn_viewport_to_plane(self, &right, &bottom);
    return x >= left && y >= top && x + width <= right && y + height <= bottom;
}

static void on_motion(PnViewport *self, double x, double y)
{
    self->hovered = true;
    self->pointer[0] = x;
    self->pointer[1] = y;
}

static void on_leave(PnViewport *self)
{
    self->hovered = false;
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx G_GNUC_UNUSED, double dy, PnViewport *self)
{
    enum { TOUCHPAD_PIXELS_A_STEP = 24 };
    bool wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    self->wheel -= wheel ? dy : dy / TOUCHPAD_PIXELS_A_STEP;
    int steps = (int)self->wheel;
    self->wheel -= steps;
    if (steps)
        pn_viewport_step_zoom(self, steps);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(PnViewport *self)
{
    self->pinch_from = self->zoom;
}

static void on_pinch(PnViewport *self, double scale)
{
    pn_viewport_set_zoom(self, zoom_steps[step_within(self->pinch_from * scale)]);
}

static void on_pan_begin(GtkGesture *drag, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED, PnViewport *self)
{
    bool pans =
        self->space_held || gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_MIDDLE;
    gtk_gesture_set_state(drag, pans ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    self->pan_from[0] = self->centre[0];
    self->pan_from[1] = self->centre[1];
}

static void on_pan(PnViewport *self, double dx, double dy)
{
    pn_viewport_centre(self, self->pan_from[0] - dx / pn_viewport_zoom(self),
                       self->pan_from[1] - dy / pn_viewport_zoom(self));
}

static void hold_space(PnViewport *self, bool held)
{
    if (held != self->space_held)
        gtk_widget_set_cursor_from_name(self->widget, held ? "grab" : NULL);
    self->space_held = held;
}

/// Space pans only with the pointer over the widget, so elsewhere it still presses the focused button.
static gboolean on_key_pressed(PnViewport *self, guint key)
{
    if (key != GDK_KEY_space || !(self->hovered || self->space_held))
        return GDK_EVENT_PROPAGATE;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(self->widget));
    if (GTK_IS_EDITABLE(focus) && !gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON))
        return GDK_EVENT_PROPAGATE;
    hold_space(self, true);
    return GDK_EVENT_STOP;
}

static void on_key_released(PnViewport *self, guint key)
{
    if (key == GDK_KEY_space)
        hold_space(self, false);
}

static void on_window_active(PnViewport *self)
{
    hold_space(self, false);
}

static void on_map(PnViewport *self)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(self->widget));
    self->keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(self->keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(self->keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(window, self->keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_window_active), self);
}

static void on_unmap(PnViewport *self)
{
    GtkWidget *window = gtk_event_controller_get_widget(self->keys);
    g_signal_handlers_disconnect_by_data(window, self);
    gtk_widget_remove_controller(window, g_steal_pointer(&self->keys));
    self->hovered = false;
    hold_space(self, false);
}

PnViewport *pn_viewport_attach(GtkWidget *widget)
{
    PnViewport *self = g_object_new(pn_viewport_get_type(), NULL);
    self->widget = widget;
    g_object_set_data_full(G_OBJECT(widget), "pn-viewport", self, g_object_unref);
    g_signal_connect_swapped(widget, "map", G_CALLBACK(on_map), self);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(on_unmap), self);

    GtkEventController *motion = pn_add_controller(widget, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkEventController *scroll =
        pn_add_controller(widget, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);

    GtkGesture *pinch = pn_add_controller(widget, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

    GtkGesture *pan = pn_add_controller(widget, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), 0);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(pan), GTK_PHASE_CAPTURE);
    g_signal_connect(pan, "drag-begin", G_CALLBACK(on_pan_begin), self);
    g_signal_connect_swapped(pan, "drag-update", G_CALLBACK(on_pan), self);
    return self;
}
