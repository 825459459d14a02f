#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/pose/panels.h"

struct _PnDial {
    GtkDrawingArea parent;
    PnFacings facings;
    guint64 drawn;
    int current;
};

G_DEFINE_FINAL_TYPE(PnDial, pn_dial, GTK_TYPE_DRAWING_AREA)

static double radians(double degrees)
{
    return degrees * G_PI / 180;
}

static void draw_facing(PnDial *self, cairo_t *cairo, int facing, double reach, double size)
{
    double angle = radians(pn_facings_angle(self->facings, facing));
    bool mirrored = self->facings.mirrored & pn_facing_bit(facing);
    bool borrows = !mirrored && !(self->drawn & pn_facing_bit(facing));
    bool current = facing == self->current;
    pn_set_ink(cairo, current ? PN_INK_ACCENT : PN_INK_TEXT, current ? 1 : borrows ? 0.25 : 0.75);
    cairo_arc(cairo, reach * cos(angle), reach * sin(angle), mirrored ? size * 0.8 : size, 0, 2 * G_PI);
    cairo_set_line_width(cairo, size * 0.4);
    if (mirrored)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}

static void draw_needle(cairo_t *cairo, double angle, double length)
{
    cairo_rotate(cairo, radians(angle));
    cairo_move_to(cairo, length, 0);
    cairo_line_to(cairo, -length * 0.5, length * 0.45);
    cairo_line_to(cairo, -length * 0.2, 0);
    cairo_line_to(cairo, -length * 0.5, -length * 0.45);
    pn_fill(cairo, PN_INK_ACCENT, 1);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data G_GNUC_UNUSED)
{
    PnDial *self = PN_DIAL(area);
    double radius = MIN(width, height) / 2. - 1, reach = radius * 0.76;
    cairo_translate(cairo, width / 2., height / 2.);
    cairo_arc(cairo, 0, 0, radius, 0, 2 * G_PI);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 0.9);
    cairo_fill_preserve(cairo);
    pn_stroke(cairo, PN_INK_TEXT, 0.2, 1);
    double size = MIN(radius * 0.12, reach * G_PI * 0.8 / self->facings.count);
    for (int facing = 0; facing < self->facings.count; facing++)
        draw_facing(self, cairo, facing, reach, size);
    if (self->current >= 0)
        draw_needle(cairo, pn_facings_angle(self->facings, self->current), radius * 0.48);
}

static int facing_under(PnDial *self, double x, double y)
{
    x -= gtk_widget_get_width(GTK_WIDGET(self)) / 2.;
    y -= gtk_widget_get_height(GTK_WIDGET(self)) / 2.;
    return pn_facings_nearest(self->facings, atan2(y, x) * 180 / G_PI);
}

static void on_press(PnDial *self, double x, double y)
{
    g_signal_emit_by_name(self, "picked", facing_under(self, x, y));
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, PnDial *self)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    int facing = facing_under(self, x + dx, y + dy);
    if (self->current >= 0 && facing != self->current)
        g_signal_emit_by_name(self, "picked", facing);
}

static gboolean on_tooltip(PnDial *self, int x, int y, gboolean keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    int facing = facing_under(self, x, y);
    g_autofree char *name = pn_facings_name(self->facings, facing);
    g_autofree char *text = NULL;
    if (self->facings.mirrored & pn_facing_bit(facing))
        text = g_strdup_printf(_("Facing %d: %s. It is mirrored."), facing, name);
    else if (self->drawn & pn_facing_bit(facing))
        text = g_strdup_printf(_("Facing %d: %s. It has its own drawings."), facing, name);
    else
        text = g_strdup_printf(_("Facing %d: %s. It borrows the nearest drawings."), facing, name);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

void pn_dial_show(PnDial *self, PnFacings facings, guint64 drawn, int current)
{
    self->facings = facings;
    self->drawn = drawn;
    self->current = current;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pn_dial_class_init(PnDialClass *class)
{
    PN_SIGNAL(class, "picked", 1, G_TYPE_INT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_dial_init(PnDial *self)
{
    self->facings.count = 1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
    GtkGesture *drag = pn_add_controller(self, gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
}
