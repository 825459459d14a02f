#include <glib/gi18n.h>

#include "ui/common/paint.h"
#include "ui/common/widgets.h"
#include "ui/wardrobe/coverage-page.h"

enum {
    WIDEST_NAME = 124,
    NAME_GAP = 10,
    HEADING_HEIGHT = 30,
    ROW_HEIGHT = 22,
    SQUARE = 14,
    BLOCK_GAP = 12,
    NARROWEST_BLOCK = 68
};

struct _PnCoverageGrid {
    GtkWidget parent;
    const PnCoverage *coverage;
    GtkAdjustment *across, *down;
    int cursor;
    int layers_width, names_width; ///< of the column of layers, and of that with the column of parts
};

G_DEFINE_FINAL_TYPE(PnCoverageGrid, pn_coverage_grid, GTK_TYPE_WIDGET)

static int block_width(const PnCoverage *coverage)
{
    return MAX(coverage->document->facing_count * SQUARE + BLOCK_GAP, NARROWEST_BLOCK);
}

static int column_left(PnCoverageGrid *self, int column)
{
    const PnCoverage *coverage = self->coverage;
    int facings = coverage->document->facing_count;
    return self->names_width + column / facings * block_width(coverage) + column % facings * SQUARE;
}

static int row_top(int row)
{
    return HEADING_HEIGHT + row * ROW_HEIGHT;
}

static int cell_at(PnCoverageGrid *self, double x, double y)
{
    const PnCoverage *coverage = self->coverage;
    if (!coverage || x < gtk_adjustment_get_value(self->across) + self->names_width ||
        y < gtk_adjustment_get_value(self->down) + HEADING_HEIGHT)
        return -1;
    int facings = coverage->document->facing_count, within = (int)x - self->names_width;
    int facing = within % block_width(coverage) / SQUARE;
    guint column = within / block_width(coverage) * facings + facing, row = ((int)y - HEADING_HEIGHT) / ROW_HEIGHT;
    bool inside = facing < facings && column < coverage->column_count && row < coverage->row_count;
    return inside ? (int)(row * coverage->column_count + column) : -1;
}

/// Shapes as well as colours tell the states apart.
static void draw_square(cairo_t *cairo, PnCover cover, double x, double y)
{
    double side = SQUARE - 3;
    if (cover == PN_COVER_UNNEEDED)
        return;
    if (cover <= PN_COVER_BORROWED) {
        pn_set_ink(cairo, PN_INK_SUCCESS, cover == PN_COVER_DRAWN ? 0.75 : 0.28);
        cairo_rectangle(cairo, x, y, side, side);
        cairo_fill(cairo);
        return;
    }
    pn_set_ink(cairo, cover == PN_COVER_PARTLY ? PN_INK_WARNING : PN_INK_ERROR, 1);
    cairo_set_line_width(cairo, 1);
    cairo_rectangle(cairo, x + 0.5, y + 0.5, side - 1, side - 1);
    cairo_stroke(cairo);
    if (cover == PN_COVER_PARTLY) {
        cairo_rectangle(cairo, x, y + floor(side / 2), side, ceil(side / 2));
        cairo_fill(cairo);
    }
}

static void draw_name(PnCoverageGrid *self, cairo_t *cairo, const char *name, GdkRectangle box, double alpha)
{
    g_autoptr(PangoLayout) text = pn_text_new(GTK_WIDGET(self), name, 1, false, box.width);
    pn_set_ink(cairo, PN_INK_TEXT, alpha);
    pn_text_paint(text, cairo, box.x, box.y + box.height / 2., 0, 0.5);
}

static void clip(cairo_t *cairo, GdkRectangle view, int left, int top)
{
    cairo_reset_clip(cairo);
    cairo_rectangle(cairo, view.x + left, view.y + top, view.width, view.height);
    cairo_clip(cairo);
}

static void draw_row(PnCoverageGrid *self, cairo_t *cairo, GdkRectangle view, int row)
{
    const PnCoverage *coverage = self->coverage;
    const PnCoverRow *named = &coverage->rows[row];
    int top = row_top(row), columns = (int)coverage->column_count;
    clip(cairo, view, 0, HEADING_HEIGHT);
    if (row == 0 || named->layer != named[-1].layer) {
        pn_set_ink(cairo, PN_INK_TEXT, 0.1);
        cairo_rectangle(cairo, view.x, top, view.width, 1);
        cairo_fill(cairo);
        draw_name(self, cairo, named->layer->name, (GdkRectangle){view.x + NAME_GAP, top, WIDEST_NAME, ROW_HEIGHT},
                  0.55);
    }
    draw_name(self, cairo, named->part->name, (GdkRectangle){view.x + self->layers_width, top, WIDEST_NAME, ROW_HEIGHT},
              1);

    clip(cairo, view, self->names_width - 3, HEADING_HEIGHT);
    for (int column = view.x / block_width(coverage) * coverage->document->facing_count;
         column < columns && column_left(self, column) < view.x + view.width; column++) {
        int x = column_left(self, column), y = top + (ROW_HEIGHT - SQUARE) / 2 + 2;
        draw_square(cairo, coverage->cells[row * columns + column].cover, x, y);
        if (row * columns + column == self->cursor) {
            pn_set_ink(cairo, PN_INK_ACCENT, 1);
            cairo_set_line_width(cairo, 2);
            cairo_rectangle(cairo, x - 2, y - 2, SQUARE + 1, SQUARE + 1);
            cairo_stroke(cairo);
        }
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *drawing)
{
    PnCoverageGrid *self = PN_COVERAGE_GRID(widget);
    const PnCoverage *coverage = self->coverage;
    if (!coverage)
        return;
    GdkRectangle view = {(int)gtk_adjustment_get_value(self->across), (int)gtk_adjustment_get_value(self->down),
                         (int)gtk_adjustment_get_page_size(self->across),
                         (int)gtk_adjustment_get_page_size(self->down)};
    cairo_t *cairo = gtk_snapshot_append_cairo(drawing, &GRAPHENE_RECT_INIT(view.x, view.y, view.width, view.height));
    for (int row = view.y / ROW_HEIGHT; row < (int)coverage->row_count && row_top(row) < view.y + view.height; row++)
        draw_row(self, cairo, view, row);
    clip(cairo, view, self->names_width, 0);
    int width = block_width(coverage);
    for (int action = view.x / width;
         action < (int)coverage->document->actions.count && action * width < view.x + view.width; action++)
        draw_name(self, cairo, coverage->document->actions.at[action]->name,
                  (GdkRectangle){self->names_width + action * width, view.y, width - 4, HEADING_HEIGHT}, 1);
    cairo_destroy(cairo);
}

static void move_cursor(PnCoverageGrid *self, int cell)
{
    if (cell == self->cursor)
        return;
    self->cursor = cell;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "cursor-moved");
}

int pn_coverage_grid_cursor(PnCoverageGrid *self)
{
    return self->cursor;
}

void pn_coverage_grid_set_cursor(PnCoverageGrid *self, int cell)
{
    int columns = (int)self->coverage->column_count;
    int left = column_left(self, cell % columns), top = row_top(cell / columns);
    gtk_adjustment_clamp_page(self->across, left - self->names_width, left + 2 * SQUARE);
    gtk_adjustment_clamp_page(self->down, top - HEADING_HEIGHT, top + ROW_HEIGHT);
    move_cursor(self, cell);
}

static void measure_names(PnCoverageGrid *self)
{
    g_autoptr(PangoLayout) text = pn_text_new(GTK_WIDGET(self), NULL, 1, false, -1);
    int widths[2] = {0};
    for (guint row = 0; row < self->coverage->row_count; row++) {
        const char *names[] = {self->coverage->rows[row].layer->name, self->coverage->rows[row].part->name};
        for (int column = 0; column < 2; column++) {
            pango_layout_set_text(text, names[column], -1);
            widths[column] = CLAMP(pn_text_width(text), widths[column], WIDEST_NAME);
        }
    }
    self->layers_width = widths[0] + 2 * NAME_GAP;
    self->names_width = self->layers_width + widths[1] + NAME_GAP;
}

void pn_coverage_grid_show(PnCoverageGrid *self, const PnCoverage *coverage)
{
    self->coverage = coverage;
    measure_names(self);
    if (self->cursor >= (int)(coverage->row_count * coverage->column_count))
        self->cursor = -1;
    gtk_widget_set_size_request(GTK_WIDGET(self), column_left(self, (int)coverage->column_count),
                                row_top((int)coverage->row_count) + BLOCK_GAP);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void hovered(PnCoverageGrid *self, double x, double y)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), cell_at(self, x, y) >= 0 ? "pointer" : NULL);
    if (cell_at(self, x, y) >= 0)
        move_cursor(self, cell_at(self, x, y));
}

static void released(PnCoverageGrid *self, int presses G_GNUC_UNUSED, double x, double y)
{
    hovered(self, x, y);
    if (cell_at(self, x, y) >= 0)
        g_signal_emit_by_name(self, "cell-activated");
}

static gboolean key_pressed(PnCoverageGrid *self, guint key)
{
    int columns = self->coverage ? (int)self->coverage->column_count : 0;
    if (columns == 0 || self->coverage->row_count == 0)
        return FALSE;
    if (self->cursor >= 0 && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)) {
        g_signal_emit_by_name(self, "cell-activated");
        return TRUE;
    }
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (right == 0 && down == 0)
        return FALSE;
    int row = CLAMP(self->cursor / columns + down, 0, (int)self->coverage->row_count - 1);
    int column = CLAMP(self->cursor % columns + right, 0, columns - 1);
    pn_coverage_grid_set_cursor(self, self->cursor < 0 ? 0 : row * columns + column);
    return TRUE;
}

PnCoverageGrid *pn_coverage_grid_new(GtkScrolledWindow *scroller)
{
    PnCoverageGrid *self = g_object_new(pn_coverage_grid_get_type(), "focusable", TRUE, NULL);
    gtk_scrolled_window_set_child(scroller, GTK_WIDGET(self));
    self->across = gtk_scrolled_window_get_hadjustment(scroller);
    self->down = gtk_scrolled_window_get_vadjustment(scroller);
    g_signal_connect_object(self->across, "notify", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->down, "notify", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
    return self;
}

static void pn_coverage_grid_class_init(PnCoverageGridClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    PN_SIGNAL(class, "cursor-moved", 0);
    PN_SIGNAL(class, "cell-activated", 0);
}

static void pn_coverage_grid_init(PnCoverageGrid *self)
{
    self->cursor = -1;
    pn_set_label(GTK_WIDGET(self), _("Art by part, action and facing"));
    g_signal_connect_swapped(pn_add_controller(self, gtk_event_controller_motion_new()), "motion", G_CALLBACK(hovered),
                             self);
    g_signal_connect_swapped(pn_add_controller(self, gtk_gesture_click_new()), "released", G_CALLBACK(released), self);
    g_signal_connect_swapped(pn_add_controller(self, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(key_pressed), self);
}
