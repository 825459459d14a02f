#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"
#include "ui/playtest/panels.h"

enum { BAR = 16, GAP = 3, LEGEND = 18, FEWEST_FRAMES = 60 };

static const struct {
    PnInk ink;
    const char *name;
} looks[] = {
    [PN_DOING_STARTUP] = {PN_INK_SUCCESS, N_("startup")},
    [PN_DOING_ACTIVE] = {PN_INK_ERROR, N_("active")},
    [PN_DOING_RECOVERY] = {PN_INK_ACCENT, N_("recovery")},
    [PN_DOING_STUN] = {PN_INK_WARNING, N_("stun")},
};

struct _PnMeterPanel {
    GtkBox parent;
    GtkWidget *combo, *advantage, *bars;
    PnMeter meter; ///< as last shown
    double frame_rate;
};

G_DEFINE_FINAL_TYPE(PnMeterPanel, pn_meter_panel, GTK_TYPE_BOX)

static double frames_in(const PnMeterPanel *self, PantinTicks ticks)
{
    return (double)ticks * self->frame_rate / PANTIN_TICKS_PER_SECOND;
}

static void paint_bar(PnMeterPanel *self, cairo_t *cairo, int side, double cell, int width)
{
    double top = side * (BAR + GAP), left = 0;
    pn_fill_rectangle(cairo, PN_INK_TEXT, 0.08, 0, top, width, BAR);
    for (guint i = 0; i < self->meter.sides[side].span_count; i++) {
        PnSpan span = self->meter.sides[side].spans[i];
        double frames = frames_in(self, span.length), length = frames * cell;
        bool is_named = looks[span.doing].name;
        if (span.doing != PN_DOING_FREE)
            pn_fill_rectangle(cairo, looks[span.doing].ink, is_named ? 1 : 0.25, round(left), top,
                              MAX(1, round(length) - 1), BAR);
        g_autofree char *count = g_strdup_printf("%.0f", frames);
        g_autoptr(PangoLayout) text = pn_text_new(self->bars, count, 0.8, true, -1);
        pn_set_ink(cairo, PN_INK_ON_ACCENT, 1);
        if (is_named && pn_text_width(text) < length)
            pn_text_paint(text, cairo, left + length / 2, top + BAR / 2., 0.5, 0.5);
        left += length;
    }
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *panel)
{
    PnMeterPanel *self = panel;
    PantinTicks total = 0;
    for (guint i = 0; i < self->meter.sides[0].span_count; i++)
        total += self->meter.sides[0].spans[i].length;
    for (int side = 0; side < 2; side++)
        paint_bar(self, cairo, side, width / MAX(FEWEST_FRAMES, frames_in(self, total)), width);
    double left = 0, middle = height - LEGEND / 2.;
    for (PnDoing doing = PN_DOING_STARTUP; doing <= PN_DOING_STUN; doing++) {
        g_autoptr(PangoLayout) text = pn_text_new(self->bars, _(looks[doing].name), 0.8, false, -1);
        pn_fill_rectangle(cairo, looks[doing].ink, 1, left, middle - 4, 8, 8);
        pn_set_ink(cairo, PN_INK_TEXT, 0.7);
        pn_text_paint(text, cairo, left + 12, middle, 0, 0.5);
        left += 24 + pn_text_width(text);
    }
    g_autofree char *unit = g_strdup_printf(_("in frames, at %g a second"), self->frame_rate);
    g_autoptr(PangoLayout) text = pn_text_new(self->bars, unit, 0.8, false, MAX(width - (int)left, 1));
    pn_text_paint(text, cairo, width, middle, 1, 0.5);
}

static char *describe_combos(const PnMeter *meter)
{
    guint hits = meter->sides[0].hits, taken = meter->sides[1].hits;
    g_autofree char *dealt =
        g_strdup_printf(ngettext("%u hit, %g damage", "%u hits, %g damage", hits), hits, meter->sides[0].damage);
    if (!taken && meter->sides[1].damage == 0)
        return g_steal_pointer(&dealt);
    // Translators: %s is what the player dealt, such as "2 hits, 16 damage"; then comes what the player took
    return g_strdup_printf(ngettext("%s · took %u hit, %g damage", "%s · took %u hits, %g damage", taken), dealt, taken,
                           meter->sides[1].damage);
}

static char *describe_advantage(const PnMeterPanel *self, bool blocked)
{
    const char *move = self->meter.advantage[blocked].move;
    long frames = lround(frames_in(self, self->meter.advantage[blocked].ticks));
    return move ? g_strdup_printf("%s%ld (%s)", frames < 0 ? "−" : "+", labs(frames), move) : g_strdup("–");
}

void pn_meter_panel_show(PnMeterPanel *self, const PnMeter *meter, double frame_rate)
{
    if (frame_rate == self->frame_rate && memcmp((char *)meter, (char *)&self->meter, sizeof *meter) == 0)
        return;
    memcpy(&self->meter, meter, sizeof *meter);
    self->frame_rate = frame_rate;
    g_autofree char *hit = describe_advantage(self, false), *block = describe_advantage(self, true);
    pn_label_take_text(self->combo, describe_combos(meter));
    pn_label_take_text(self->advantage, g_strdup_printf(_("On hit %s · On block %s"), hit, block));
    gtk_widget_queue_draw(self->bars);
}

static void pn_meter_panel_class_init(PnMeterPanelClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "meter");
}

static void pn_meter_panel_init(PnMeterPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->combo = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "ellipsize", PANGO_ELLIPSIZE_END,
                               "css-classes", (const char *[]){"heading", "numeric", NULL}, NULL);
    self->advantage = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "tooltip-text",
                                   _("How many frames sooner you could act than the opponent"), NULL);
    self->bars = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 2 * BAR + GAP + LEGEND, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_IMG, NULL);
    pn_describe(self->bars, _("The frames of the last exchange: yours above, the opponent’s below"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bars), draw, self, NULL);
    gtk_box_append(GTK_BOX(self), pn_row_new(self->combo, self->advantage, NULL));
    gtk_box_append(GTK_BOX(self), self->bars);
}
