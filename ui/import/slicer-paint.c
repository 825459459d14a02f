#include "ui/import/slicer-paint.h"

#include "ui/common/paint.h"
#include "ui/import/import-table.h"

/// In pixels of the screen: the least room for a tag in a cell, and for a line between cells.
enum { TAG_ROOM = 20, LINE_ROOM = 3, WIDEST_NAME = 140 };

typedef struct {
    GtkWidget *widget;
    cairo_t *cairo;
    const PnImportForm *form;
    const GArray *cells;
    double pixel;
    PnRect visible;
} Painting;

/// NULL if it is out of sight, or if there is no such cell.
static const PnRect *visible_cell(const Painting *painting, int index)
{
    if (index < 0 || index >= (int)painting->cells->len)
        return NULL;
    const PnRect *area = &g_array_index(painting->cells, PnSheetCell, index).area;
    return pn_rect_intersect(*area, painting->visible).width ? area : NULL;
}

/// Adds a rectangle that is `inset` pixels of the screen inside another.
static void add_rect(const Painting *painting, PnRect area, double inset)
{
    inset *= painting->pixel;
    cairo_rectangle(painting->cairo, area.x + inset, area.y + inset, area.width - 2 * inset, area.height - 2 * inset);
}

static void paint_picture(const Painting *painting, cairo_surface_t *picture, PnRect region)
{
    cairo_t *cairo = painting->cairo;
    cairo_save(cairo);
    add_rect(painting, painting->form->image->area, 0);
    cairo_clip(cairo);
    pn_overlay_backdrop(cairo, painting->pixel);
    cairo_set_source_surface(cairo, picture, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             painting->pixel > 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    add_rect(painting, painting->form->image->area, 0);
    add_rect(painting, region, 0);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    pn_set_ink(cairo, PN_INK_BACKGROUND, 0.65);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

/// The lines lie on whole pixels of the screen.
static void paint_cells(const Painting *painting, PnInk ink, double alpha)
{
    cairo_t *cairo = painting->cairo;
    cairo_set_line_width(cairo, painting->pixel);
    pn_set_ink(cairo, ink, alpha);
    for (int i = 0; i < (int)painting->cells->len; i++) {
        const PnRect *area = visible_cell(painting, i);
        if (!area || MIN(area->width, area->height) < LINE_ROOM * painting->pixel)
            continue;
        cairo_rectangle(cairo, area->x + painting->pixel / 2, area->y + painting->pixel / 2, area->width, area->height);
        cairo_stroke(cairo);
    }
}

/// @param numbered whether each cell says which frame it is
static void paint_run(const Painting *painting, const GArray *run, PnInk ink, bool numbered)
{
    cairo_t *cairo = painting->cairo;
    for (guint i = 0; i < run->len; i++) {
        const PnRect *area = visible_cell(painting, g_array_index(run, int, i));
        if (!area)
            continue;
        add_rect(painting, *area, numbered ? 2 : 1.5);
        pn_set_ink(cairo, ink, numbered ? 0.16 : 0.08);
        cairo_fill_preserve(cairo);
        cairo_set_line_width(cairo, (numbered ? 2 : 1) * painting->pixel);
        pn_set_ink(cairo, ink, numbered ? 1 : 0.6);
        cairo_stroke(cairo);
    }
    g_autoptr(GHashTable) done = g_hash_table_new(NULL, NULL);
    for (guint i = 0; numbered && i < run->len; i++) {
        int cell = g_array_index(run, int, i);
        const PnRect *area = visible_cell(painting, cell);
        if (!area || MIN(area->width, area->height) < 2.2 * TAG_ROOM * painting->pixel ||
            !g_hash_table_add(done, GINT_TO_POINTER(cell)))
            continue;
        g_autoptr(GString) frames = g_string_new(NULL);
        for (guint j = i; j < run->len; j++)
            if (g_array_index(run, int, j) == cell)
                g_string_append_printf(frames, "%s%u", j > i ? "," : "", j + 1);
        pn_overlay_tag(cairo, area->x + 2 * painting->pixel, area->y + area->height, frames->str, ink, painting->pixel);
    }
}

/// Beside the sheet or above it where it can be, so that it hides none of the art.
static void paint_name(const Painting *painting, guint row, const GArray *run)
{
    const PnClipPlan *plan = &pn_import_form_row(painting->form, row)->plan;
    int first = g_array_index(run, int, 0), last = g_array_index(run, int, run->len - 1);
    const PnRect *area = visible_cell(painting, MIN(first, last));
    if (!area)
        return;
    const PnSheetCell *cell = &g_array_index(painting->cells, PnSheetCell, MIN(first, last));
    double pixel = painting->pixel, room = (area->x - painting->visible.x - 1) / pixel - 10;
    bool is_chosen = row == painting->form->chosen, is_tall = area->height >= 0.8 * TAG_ROOM * pixel;
    bool is_beside = cell->column == 0 && room >= 2 * TAG_ROOM && (is_tall || is_chosen);
    bool is_above = !is_beside && (cell->row == 0 || (is_chosen && area->height < 3 * TAG_ROOM * pixel));
    if (!is_beside && !is_chosen && (is_above ? area->width < TAG_ROOM * pixel : area->height < 3 * TAG_ROOM * pixel))
        return;
    if (is_above && !is_chosen && MAX(first, last) < (int)painting->cells->len) {
        const PnRect *end = &g_array_index(painting->cells, PnSheetCell, MAX(first, last)).area;
        room = MAX(end->x + end->width - area->x, area->width) / pixel - 6;
    } else if (!is_beside) {
        room = WIDEST_NAME;
    }
    g_autofree char *arrow = pn_import_angle_arrow(plan->angle);
    g_autofree char *name = g_strconcat(arrow, " ", plan->action, NULL);
    g_autoptr(PangoLayout) text = pn_text_new(painting->widget, name, 0.8, is_chosen, (int)fmin(room, WIDEST_NAME));
    cairo_t *cairo = painting->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, area->x, area->y);
    cairo_scale(cairo, pixel, pixel);
    pn_set_ink(cairo, pn_import_row_ink(painting->form, row), 1);
    if (is_beside)
        pn_text_paint_tag(text, cairo, -6, area->height / pixel / 2, 1, 0.5);
    else
        pn_text_paint_tag(text, cairo, is_above ? 4 : 7, is_above ? -3 : 5, 0, is_above);
    cairo_restore(cairo);
}

static void paint_clips(const Painting *painting, bool with_chosen)
{
    const PnImportForm *form = painting->form;
    for (int pass = 0; pass < 2; pass++) {
        // The chosen clip comes last, on top.
        for (guint i = 1; i <= form->rows->len; i++) {
            guint index = (form->chosen + i) % form->rows->len;
            const PnImportRow *row = pn_import_form_row(form, index);
            g_autoptr(GArray) run = row->cells && row->plan.action ? pn_cell_list_parse(row->cells) : NULL;
            if (run && pass == 0)
                paint_run(painting, run, pn_import_row_ink(form, index), with_chosen && index == form->chosen);
            else if (run)
                paint_name(painting, index, run);
        }
    }
}

static void paint_origins(const Painting *painting, const PnCut *cut)
{
    for (int i = 0; !isnan(cut->origin[0]) && !cut->islands && i < (int)painting->cells->len; i++) {
        const PnRect *area = visible_cell(painting, i);
        if (!area || area->width < TAG_ROOM * painting->pixel)
            continue;
        double y = area->y + cut->origin[1];
        cairo_rectangle(painting->cairo, area->x, y, area->width, painting->pixel);
        pn_set_ink(painting->cairo, PN_INK_ACCENT, 0.7);
        cairo_fill(painting->cairo);
        pn_overlay_handle(painting->cairo, area->x + cut->origin[0], y, PN_SHAPE_CROSS, PN_INK_ACCENT, false,
                          painting->pixel);
    }
}

static void paint_region(const Painting *painting, PnRect region, bool with_handles)
{
    add_rect(painting, region, 0);
    pn_overlay_stroke(painting->cairo, with_handles ? PN_INK_ACCENT : PN_INK_TEXT, with_handles ? 1 : 0.4,
                      painting->pixel);
    for (int row = 0; with_handles && row < 3; row++)
        for (int column = 0; column < 3; column += row == 1 ? 2 : 1)
            pn_overlay_handle(painting->cairo, region.x + region.width * column / 2.0,
                              region.y + region.height * row / 2.0, PN_SHAPE_SQUARE, PN_INK_ACCENT, false,
                              painting->pixel);
}

void pn_slicer_paint(GtkWidget *widget, cairo_t *cairo, const PnImportForm *form, cairo_surface_t *picture,
                     const PnSliceDrag *drag, double pixel)
{
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    const PnCut *cut = drag->cut ? drag->cut : form->cut;
    Painting painting = {
        widget, cairo,
        form,   drag->cells ? drag->cells : form->cells,
        pixel,  (PnRect){(int)left - 1, (int)top - 1, (int)(right - left) + 3, (int)(bottom - top) + 3}};
    PnRect region = pn_cut_region(cut, form->image->area);
    bool is_grid = drag->tool == PN_SLICE_GRID || drag->tool == PN_SLICE_CELL;
    paint_picture(&painting, picture, region);
    if (drag->tool == PN_SLICE_KEY)
        return;
    paint_cells(&painting, is_grid ? PN_INK_ACCENT : PN_INK_TEXT, is_grid ? 1 : 0.25);
    paint_region(&painting, region, drag->tool == PN_SLICE_REGION);
    if (drag->tool == PN_SLICE_ORIGIN)
        paint_origins(&painting, cut);
    if (drag->tool <= PN_SLICE_REPLACE)
        paint_clips(&painting, !drag->run || !drag->moved);
    if (drag->run && drag->moved)
        paint_run(&painting, drag->run, PN_INK_ACCENT, true);
}
