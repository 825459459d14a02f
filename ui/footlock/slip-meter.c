#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/footlock/footlock-panel.h"

enum { HEIGHT = 70, TEXT_HEIGHT = 15, NARROWEST_WITH_TEXT = 20, MOST_STEPS_SPOKEN = 32 };

struct _PnSlipMeter {
    GtkWidget parent;
    const PnGait *gait;
    guint frame;
};

G_DEFINE_FINAL_TYPE(PnSlipMeter, pn_slip_meter, GTK_TYPE_WIDGET)

static char *describe(const PnGait *gait, guint frame)
{
    const PnGaitStep *step = &gait->steps[frame];
    switch (step->evidence) {
    case PN_STEP_PINNED:
        return g_strdup_printf(_("Frame %u: the pins ask for %g px, and the foot slips %.1f px."), frame, step->wanted,
                               pn_gait_step_slip(step));
    case PN_STEP_MEASURED:
        return g_strdup_printf(_("Frame %u: the art asks for %g px, and the foot slips %.1f px."), frame, step->wanted,
                               pn_gait_step_slip(step));
    case PN_STEP_GUESSED:
        return g_strdup_printf(_("Frame %u: no foot stays down, so %g px is a guess."), frame, step->wanted);
    default:
        return g_strdup_printf(_("Frame %u: there is nothing to go by."), frame);
    }
}

void pn_slip_meter_show(PnSlipMeter *self, const PnGait *gait, guint frame)
{
    self->gait = gait;
    self->frame = frame;
    g_autoptr(GString) spoken = g_string_new(NULL);
    for (guint i = 0; gait && i < MIN(gait->count, MOST_STEPS_SPOKEN); i++) {
        g_autofree char *line = describe(gait, i);
        g_string_append_printf(spoken, "%s\n", line);
    }
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void draw_text(PnSlipMeter *self, cairo_t *cairo, const char *text, double middle, double top)
{
    g_autoptr(PangoLayout) layout = pn_text_new(GTK_WIDGET(self), text, 0.85, false, -1);
    pn_text_paint(layout, cairo, middle, top, 0.5, 0);
}

static void draw_step(PnSlipMeter *self, cairo_t *cairo, guint frame, double width, double full_scale)
{
    const PnGaitStep *step = &self->gait->steps[frame];
    double left = frame * width, gap = MIN(width / 10, 2), floor = HEIGHT - TEXT_HEIGHT, room = floor - TEXT_HEIGHT;
    double slip = pn_gait_step_slip(step);
    bool has_text = width >= NARROWEST_WITH_TEXT;

    pn_rounded_rectangle(cairo, left + gap / 2, 0, width - gap, HEIGHT, 2 * gap);
    pn_fill(cairo, frame == self->frame ? PN_INK_ACCENT : PN_INK_TEXT, frame == self->frame ? 0.22 : 0.06);
    pn_set_ink(cairo, step->evidence == PN_STEP_PINNED ? PN_INK_ACCENT : PN_INK_TEXT,
               step->evidence == PN_STEP_PINNED ? 1 : 0.55);
    g_autofree char *number = g_strdup_printf(step->evidence == PN_STEP_PINNED ? "•%u" : "%u", frame);
    if (has_text)
        draw_text(self, cairo, number, left + width / 2, floor);

    if (step->evidence == PN_STEP_GUESSED) {
        pn_set_ink(cairo, PN_INK_WARNING, 1);
        if (width >= NARROWEST_WITH_TEXT / 3.0)
            draw_text(self, cairo, "?", left + width / 2, floor - TEXT_HEIGHT - 4);
        for (int dash = 0; dash < 3; dash++)
            cairo_rectangle(cairo, left + 2 * gap + dash * (width - 4 * gap) * 0.4, floor - 3, (width - 4 * gap) / 5,
                            3);
        cairo_fill(cairo);
    } else if (!isnan(slip)) {
        double height = MAX(3, room * slip / full_scale);
        pn_fill_rectangle(cairo, slip <= 1 ? PN_INK_SUCCESS : PN_INK_ERROR, 1, left + 2 * gap, floor - height,
                          width - 4 * gap, height);
        g_autofree char *amount = g_strdup_printf("%g", slip < 10 ? round(slip * 10) / 10 : round(slip));
        if (has_text)
            draw_text(self, cairo, amount, left + width / 2, floor - height - TEXT_HEIGHT);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *drawing)
{
    PnSlipMeter *self = PN_SLIP_METER(widget);
    if (!self->gait)
        return;
    int width = gtk_widget_get_width(widget);
    cairo_t *cairo = gtk_snapshot_append_cairo(drawing, &GRAPHENE_RECT_INIT(0, 0, width, HEIGHT));
    double full_scale = MAX(pn_gait_worst_slip(self->gait), 4);
    for (guint frame = 0; frame < self->gait->count; frame++)
        draw_step(self, cairo, frame, (double)width / self->gait->count, full_scale);
    cairo_destroy(cairo);
}

/// -1 for none.
static int frame_at(PnSlipMeter *self, double x)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    return self->gait && self->gait->count > 0 && x >= 0 && x < width ? (int)(x * self->gait->count / width) : -1;
}

static void pressed(PnSlipMeter *self, int presses G_GNUC_UNUSED, double x, double y G_GNUC_UNUSED)
{
    if (frame_at(self, x) >= 0)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to-frame", "i", frame_at(self, x));
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y G_GNUC_UNUSED, gboolean keyboard G_GNUC_UNUSED,
                              GtkTooltip *tooltip)
{
    PnSlipMeter *self = PN_SLIP_METER(widget);
    g_autofree char *text = frame_at(self, x) < 0 ? NULL : describe(self->gait, frame_at(self, x));
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void pn_slip_meter_class_init(PnSlipMeterClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_slip_meter_init(PnSlipMeter *self)
{
    g_object_set(self, "height-request", HEIGHT, "has-tooltip", TRUE, NULL);
    pn_set_label(GTK_WIDGET(self), _("Slip of each step"));
    g_signal_connect_swapped(pn_add_controller(self, gtk_gesture_click_new()), "pressed", G_CALLBACK(pressed), self);
}
