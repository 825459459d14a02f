#include <glib/gi18n.h>

#include "core/edit/facings.h"
#include "core/workspace/pose/pose-picture.h"
#include "ui/canvas/canvas-area.h"
#include "ui/common/paint.h"
#include "ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(PnRing, pn_ring, PN, RING, GtkDrawingArea)
struct _PnRing {
    GtkDrawingArea parent;
    PnWorkspace *workspace;
    PnRect figure; ///< holds the selected action in any facing; empty until it is needed
    PnId action;   ///< that `figure` is for
};

G_DEFINE_FINAL_TYPE(PnRing, pn_ring, GTK_TYPE_DRAWING_AREA)

/// In pixels of the widget.
typedef struct {
    PnFacings facings;
    double zoom;
    double centre[2], radius[2];
} Layout;

static Layout lay_out(PnRing *self)
{
    enum { MARGIN = 16, DIAL_ROOM = 80, SAMPLES = 8 };
    Layout layout = {pn_document_facings(pn_workspace_document(self->workspace))};
    int count = layout.facings.count;
    if (!self->figure.width)
        for (int facing = 0; facing < count; facing += (count + SAMPLES - 1) / SAMPLES)
            self->figure = pn_rect_union(self->figure, pn_pose_picture_bounds(self->workspace, facing));
    double room[2] = {gtk_widget_get_width(GTK_WIDGET(self)) - DIAL_ROOM, gtk_widget_get_height(GTK_WIDGET(self))};
    double size[2] = {self->figure.width, self->figure.height}, corner[2] = {self->figure.x, self->figure.y};
    // How many figures stand side by side across the ring, and one above another.
    double across = count > 2 ? MAX(count / 2. + 1, 3) * 0.8 : count, down = count > 2 ? 2 + count / 32. : 1.3;
    layout.zoom =
        MAX(MIN((room[0] - 2 * MARGIN) / (across * size[0]), (room[1] - 2 * MARGIN) / (down * size[1])), 0.01);
    if (layout.zoom > 1)
        layout.zoom = pn_crisp_zoom(floor(layout.zoom), pn_display_density(GTK_WIDGET(self)));
    for (int axis = 0; axis < 2; axis++) {
        layout.centre[axis] = room[axis] / 2 - (corner[axis] + size[axis] / 2) * layout.zoom;
        layout.radius[axis] = count > 1 ? MAX((room[axis] - size[axis] * layout.zoom) / 2 - MARGIN, 0) : 0;
    }
    layout.centre[0] += DIAL_ROOM;
    layout.radius[0] = MIN(layout.radius[0], MAX(across * size[0] * layout.zoom * 0.6, layout.radius[1]));
    return layout;
}

static void find_spot(const Layout *layout, int facing, double *x, double *y)
{
    double angle = pn_facings_angle(layout->facings, facing);
    *x = round(layout->centre[0] + layout->radius[0] * pantin_cos(angle));
    *y = round(layout->centre[1] + layout->radius[1] * pantin_sin(angle));
}

static void draw_facing(PnRing *self, cairo_t *cairo, const Layout *layout, int facing)
{
    bool selected = facing == pn_workspace_selection(self->workspace)->facing;
    double x, y, radius = self->figure.width * layout->zoom * 0.4;
    find_spot(layout, facing, &x, &y);
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    pn_ellipse(cairo, 0, 0, radius, 0.3);
    pn_fill(cairo, selected ? PN_INK_ACCENT : PN_INK_TEXT, selected ? 0.6 : 0.1);
    pn_render_set_density(cairo, pn_display_density(GTK_WIDGET(self)));
    cairo_scale(cairo, layout->zoom, layout->zoom);
    pn_pose_picture_paint(self->workspace, cairo, facing);
    cairo_restore(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *data G_GNUC_UNUSED)
{
    PnRing *self = PN_RING(area);
    Layout layout = lay_out(self);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 1);
    cairo_paint(cairo);
    // From the far side of the ring, round both ways, so that nearer figures stand in front.
    int count = layout.facings.count, far = pn_facings_nearest(layout.facings, 270);
    for (int turn = 0; turn < count; turn++)
        draw_facing(self, cairo, &layout, (far + count + (turn % 2 ? (turn + 1) / 2 : -turn / 2)) % count);
}

static void on_pressed(PnRing *self, int presses, double x, double y)
{
    Layout layout = lay_out(self);
    PnSelection selection = *pn_workspace_selection(self->workspace);
    double least = INFINITY, middle = (self->figure.y + self->figure.height / 2.) * layout.zoom;
    for (int facing = 0; facing < layout.facings.count; facing++) {
        double spot_x, spot_y;
        find_spot(&layout, facing, &spot_x, &spot_y);
        double distance = hypot(spot_x - x, spot_y + middle - y);
        if (distance < least) {
            least = distance;
            selection.facing = facing;
        }
    }
    gtk_widget_grab_focus(GTK_WIDGET(self));
    pn_workspace_select(self->workspace, &selection);
    if (presses == 2)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.facing-ring", NULL);
}

static void refresh(PnRing *self, PnChange changes)
{
    PnId action = pn_workspace_selection(self->workspace)->action;
    if (changes & PN_CHANGE_PICTURE || action != self->action)
        self->figure = (PnRect){0};
    self->action = action;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GtkWidget *pn_ring_new(PnWorkspace *workspace)
{
    PnRing *self = g_object_new(pn_ring_get_type(), "focusable", TRUE, NULL);
    self->workspace = workspace;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION | PN_CHANGE_PLAYHEAD, refresh);
    return GTK_WIDGET(self);
}

static void pn_ring_class_init(PnRingClass *class)
{
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void pn_ring_init(PnRing *self)
{
    pn_set_label(GTK_WIDGET(self), _("Ring of facings"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_swapped(pn_add_controller(self, gtk_gesture_click_new()), "pressed", G_CALLBACK(on_pressed), self);
}
