#include "ui/common/widgets.h"
#include "ui/timeline/track.h"

/// A frame's width follows its duration, but it is never too narrow to click; and a short action is not stretched thin.
enum { LEAST_WIDTH = 22, USUAL_WIDTH = 84, END_MARGIN = 12 };

struct _PnTimeScale {
    GObject parent;
    GtkAdjustment *scroll;
    const PnAction *action;
    GArray *edges; ///< of double, one more than there are frames
    int width;
    double fit, zoom; ///< their product is pixels a millisecond
    bool held;
    int drop;
};

G_DEFINE_FINAL_TYPE(PnTimeScale, pn_time_scale, G_TYPE_OBJECT)

static void announce(PnTimeScale *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void finalize(GObject *object)
{
    PnTimeScale *self = PN_TIME_SCALE(object);
    g_object_unref(self->scroll);
    pn_node_unref(self->action);
    g_array_unref(self->edges);
    G_OBJECT_CLASS(pn_time_scale_parent_class)->finalize(object);
}

static void pn_time_scale_class_init(PnTimeScaleClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    PN_SIGNAL(class, "changed", 0);
}

static void pn_time_scale_init(PnTimeScale *self)
{
    self->edges = g_array_new(FALSE, TRUE, sizeof(double));
    g_array_set_size(self->edges, 1);
    self->fit = self->zoom = 1;
    self->drop = -1;
}

PnTimeScale *pn_time_scale_new(GtkAdjustment *scroll)
{
    PnTimeScale *self = g_object_new(pn_time_scale_get_type(), NULL);
    self->scroll = g_object_ref(scroll);
    g_signal_connect_object(scroll, "value-changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    return self;
}

/// Lays the frames out at a scale, and gives their width.
static double spread(PnTimeScale *self, double pixels_per_ms)
{
    double *edges = &g_array_index(self->edges, double, 0), x = 0;
    for (guint i = 1; self->action && i < self->edges->len; i++)
        edges[i] = round(x += fmax(self->action->frames.at[i - 1]->duration * pixels_per_ms, LEAST_WIDTH));
    return x;
}

static void lay_out(PnTimeScale *self)
{
    guint count = self->action ? self->action->frames.count : 0;
    g_array_set_size(self->edges, count + 1);
    if (count > 0 && !self->held) {
        double room = MAX(self->width - END_MARGIN, LEAST_WIDTH);
        self->fit = fmin(room, count * USUAL_WIDTH) / pn_action_duration(self->action);
        // Frames held at the least width take room from the rest.
        for (int i = 0; i < 20 && count * LEAST_WIDTH < room && spread(self, self->fit) > room + 1; i++)
            self->fit *= 0.95;
    }
    double total = spread(self, self->fit * self->zoom), value = gtk_adjustment_get_value(self->scroll);
    double upper = fmax(total + END_MARGIN - 2, self->held ? value + self->width : self->width);
    gtk_adjustment_configure(self->scroll, value, 0, upper, LEAST_WIDTH, self->width, self->width);
    announce(self);
}

void pn_time_scale_set_action(PnTimeScale *self, const PnAction *action)
{
    if (action == self->action)
        return;
    if (!action || !self->action || action->node.id != self->action->node.id)
        self->zoom = 1;
    pn_node_unref(self->action);
    self->action = action ? pn_node_ref(action) : NULL;
    lay_out(self);
}

void pn_time_scale_set_width(PnTimeScale *self, int width)
{
    self->width = width;
    lay_out(self);
}

void pn_time_scale_hold(PnTimeScale *self, bool held)
{
    self->held = held;
    lay_out(self);
}

void pn_time_scale_zoom(PnTimeScale *self, double factor, double about_x)
{
    double before = self->zoom, point = gtk_adjustment_get_value(self->scroll) + about_x;
    self->zoom = CLAMP(before * factor, 0.25, 16);
    lay_out(self);
    gtk_adjustment_set_value(self->scroll, point * self->zoom / before - about_x);
}

void pn_time_scale_scroll(PnTimeScale *self, double pixels)
{
    gtk_adjustment_set_value(self->scroll, gtk_adjustment_get_value(self->scroll) + pixels);
}

void pn_time_scale_reveal(PnTimeScale *self, guint frame)
{
    if (frame + 1 < self->edges->len && !self->held)
        gtk_adjustment_clamp_page(self->scroll, g_array_index(self->edges, double, frame),
                                  g_array_index(self->edges, double, frame + 1));
}

guint pn_time_scale_count(PnTimeScale *self)
{
    return self->edges->len - 1;
}

double pn_time_scale_x(PnTimeScale *self, guint frame)
{
    return g_array_index(self->edges, double, MIN(frame, self->edges->len - 1)) -
           round(gtk_adjustment_get_value(self->scroll));
}

guint pn_time_scale_frame_at(PnTimeScale *self, double x)
{
    guint frame = 0;
    while (frame + 1 < pn_time_scale_count(self) && pn_time_scale_x(self, frame + 1) <= x)
        frame++;
    return frame;
}

guint pn_time_scale_gap_at(PnTimeScale *self, double x)
{
    guint frame = pn_time_scale_frame_at(self, x);
    bool past_middle = 2 * x > pn_time_scale_x(self, frame) + pn_time_scale_x(self, frame + 1);
    return MIN(frame + past_middle, pn_time_scale_count(self));
}

double pn_time_scale_pixels_per_ms(PnTimeScale *self)
{
    return self->fit * self->zoom;
}

int pn_time_scale_drop(PnTimeScale *self)
{
    return self->drop;
}

void pn_time_scale_set_drop(PnTimeScale *self, int gap)
{
    self->drop = gap;
    announce(self);
}
