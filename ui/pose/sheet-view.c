#include "ui/common/paint.h"
#include "ui/common/viewport.h"
#include "ui/common/widgets.h"
#include "ui/pose/dialogs.h"

struct _PnSheetView {
    GtkDrawingArea parent;
    PnViewport *viewport;
    PnImage *sheet;
    cairo_surface_t *surface;
    PnCells cells;
    int first, count;
};

G_DEFINE_FINAL_TYPE(PnSheetView, pn_sheet_view, GTK_TYPE_DRAWING_AREA)

static PnRect grid_area(const PnCells *cells)
{
    const PnPicture *first = &cells->first;
    PnPicture last = pn_cells_picture(cells, cells->columns * cells->rows - 1);
    return (PnRect){first->at[0], first->at[1], last.at[0] + last.size[0] - first->at[0],
                    last.at[1] + last.size[1] - first->at[1]};
}

static void draw_grid(const PnCells *cells, cairo_t *cairo, double pixel)
{
    PnRect area = grid_area(cells);
    if (MIN(cells->first.size[0], cells->first.size[1]) < 4 * pixel)
        return;
    pn_set_ink(cairo, PN_INK_TEXT, 0.25);
    for (int column = 0; column < cells->columns; column++) {
        PnPicture cell = pn_cells_picture(cells, column);
        cairo_rectangle(cairo, cell.at[0], area.y, pixel, area.height);
        cairo_rectangle(cairo, cell.at[0] + cell.size[0], area.y, pixel, area.height);
    }
    cairo_fill(cairo);
    for (int row = 0; row < cells->rows; row++) {
        PnPicture cell = pn_cells_picture(cells, row * cells->columns);
        cairo_rectangle(cairo, area.x, cell.at[1], area.width, pixel);
        cairo_rectangle(cairo, area.x, cell.at[1] + cell.size[1], area.width, pixel);
    }
    cairo_fill(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 void *data G_GNUC_UNUSED)
{
    PnSheetView *self = PN_SHEET_VIEW(area);
    double pixel = 1 / pn_viewport_zoom(self->viewport);
    pn_viewport_apply(self->viewport, cairo);
    pn_overlay_backdrop(cairo, pixel);
    if (!self->sheet)
        return;
    cairo_set_source_surface(cairo, self->surface, self->sheet->area.x, self->sheet->area.y);
    cairo_pattern_set_filter(cairo_get_source(cairo), pixel > 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    draw_grid(&self->cells, cairo, pixel);
    for (int index = self->first; index < self->first + self->count; index++) {
        PnPicture cell = pn_cells_picture(&self->cells, index);
        cairo_rectangle(cairo, cell.at[0], cell.at[1], cell.size[0], cell.size[1]);
        pn_set_ink(cairo, PN_INK_ACCENT, 0.15);
        cairo_fill_preserve(cairo);
        pn_overlay_stroke(cairo, PN_INK_ACCENT, 1, pixel);
        pn_overlay_handle(cairo, cell.at[0] + cell.origin[0], cell.at[1] + cell.origin[1], PN_SHAPE_CROSS,
                          PN_INK_ORANGE, false, pixel * 0.8);
    }
}

static PnRect whole_area(PnSheetView *self)
{
    return pn_rect_union(self->sheet->area, grid_area(&self->cells));
}

/// Puts a row of the sheet in the middle, as nearly as its top and bottom edges allow.
static void scroll_to(PnSheetView *self, double x, double y)
{
    enum { MARGIN = 12 };
    PnRect area = whole_area(self);
    double half = (gtk_widget_get_height(GTK_WIDGET(self)) / 2. - MARGIN) / pn_viewport_zoom(self->viewport);
    half = MIN(half, area.height / 2.);
    pn_viewport_centre(self->viewport, x, CLAMP(y, area.y + half, area.y + area.height - half));
}

/// A tall sheet is fitted by its width, around the chosen cell: seen whole, its cells would be specks.
static void fit(PnSheetView *self)
{
    if (!self->sheet)
        return;
    PnRect area = whole_area(self);
    PnPicture cell = pn_cells_picture(&self->cells, self->first);
    double height = MIN(area.height, MAX(area.width * 0.75, 4 * cell.size[1]));
    pn_viewport_fit(self->viewport, 0, 0, area.width * 1.04, height * 1.04);
    scroll_to(self, area.x + area.width / 2., cell.at[1] + cell.size[1] / 2);
}

/// The wheel scrolls; with Ctrl it is left to the viewport, which zooms.
static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, PnSheetView *self)
{
    enum { PIXELS_A_NOTCH = 80 };
    if (!self->sheet || gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) & GDK_CONTROL_MASK)
        return GDK_EVENT_PROPAGATE;
    double pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? PIXELS_A_NOTCH : 1;
    double x = gtk_widget_get_width(GTK_WIDGET(self)) / 2. + dx * pixels;
    double y = gtk_widget_get_height(GTK_WIDGET(self)) / 2. + dy * pixels;
    pn_viewport_to_plane(self->viewport, &x, &y);
    scroll_to(self, x, y);
    return GDK_EVENT_STOP;
}

static bool shows_cell(PnSheetView *self, int index)
{
    PnPicture cell = pn_cells_picture(&self->cells, index);
    double x = 0, top = 0, bottom = gtk_widget_get_height(GTK_WIDGET(self));
    pn_viewport_to_plane(self->viewport, &x, &top);
    pn_viewport_to_plane(self->viewport, &x, &bottom);
    return cell.at[1] < bottom && cell.at[1] + cell.size[1] > top;
}

void pn_sheet_view_show(PnSheetView *self, const PnImage *sheet, const PnCells *cells, int first, int count)
{
    bool moved = first != self->first;
    self->cells = *cells;
    self->first = first;
    self->count = count;
    if (sheet != self->sheet) {
        g_clear_pointer(&self->sheet, pn_image_unref);
        g_clear_pointer(&self->surface, cairo_surface_destroy);
        self->sheet = sheet ? pn_image_ref(sheet) : NULL;
        self->surface = sheet ? pn_image_to_surface(sheet) : NULL;
        fit(self);
    } else if (sheet && moved && !shows_cell(self, first)) {
        fit(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag(GtkGestureDrag *drag, double dx, double dy, PnSheetView *self)
{
    if (!self->sheet)
        return;
    double from_x, from_y;
    gtk_gesture_drag_get_start_point(drag, &from_x, &from_y);
    double x = from_x + dx, y = from_y + dy;
    pn_viewport_to_plane(self->viewport, &from_x, &from_y);
    pn_viewport_to_plane(self->viewport, &x, &y);
    int from = pn_cells_at(&self->cells, from_x, from_y), to = pn_cells_at(&self->cells, x, y);
    PnPicture cell = pn_cells_picture(&self->cells, from);
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY)
        g_signal_emit_by_name(self, "origin-placed", round(x - cell.at[0]), round(y - cell.at[1]));
    else
        g_signal_emit_by_name(self, "chosen", MIN(from, to), abs(to - from) + 1);
}

static void on_press(GtkGestureDrag *drag, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED, PnSheetView *self)
{
    on_drag(drag, 0, 0, self);
}

static void pn_sheet_view_finalize(GObject *object)
{
    PnSheetView *self = PN_SHEET_VIEW(object);
    pn_image_unref(self->sheet);
    cairo_surface_destroy(self->surface);
    G_OBJECT_CLASS(pn_sheet_view_parent_class)->finalize(object);
}

static void pn_sheet_view_class_init(PnSheetViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = pn_sheet_view_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    PN_SIGNAL(class, "chosen", 2, G_TYPE_INT, G_TYPE_INT);
    PN_SIGNAL(class, "origin-placed", 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void pn_sheet_view_init(PnSheetView *self)
{
    self->viewport = pn_viewport_attach(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(self, "resize", G_CALLBACK(fit), NULL);
    GtkEventController *scroll =
        pn_add_controller(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    gtk_event_controller_set_propagation_phase(scroll, GTK_PHASE_CAPTURE);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkGesture *drag = pn_add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
}
