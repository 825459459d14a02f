#include "ui/import/slicer-paint.h"

#include "ui/common/overlay.h"
#include "ui/import/import-table.h"

/// In pixels of the screen: the least room for a tag in a cell, and for a line between cells.
enum { TAG_ROOM = 20, LINE_ROOM = 3 };

typedef struct {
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
    cairo_pattern_set_filter(cairo_get_source(cairo), painting->pixel > 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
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
        if (!area || MIN(area->width, area->height) < 1.5 * TAG_ROOM * painting->pixel ||
            !g_hash_table_add(done, GINT_TO_POINTER(cell)))
            continue;
        g_autoptr(GString) frames = g_string_new(NULL);
        for (guint j = i; j < run->len; j++)
            if (g_array_index(run, int, j) == cell)
                g_string_append_printf(frames, "%s%u", j > i ? "," : "", j + 1);
        pn_overlay_tag(cairo, area->x + 2 * painting->pixel, area->y + area->height, frames->str, ink, painting->pixel);
    }
}

static void paint_name(const Painting *painting, guint row, int first)
{
    const PnClipPlan *plan = &pn_import_form_row(painting->form, row)->plan;
    const PnRect *area = visible_cell(painting, first);
    if (!area || (row != painting->form->chosen && MIN(area->width, area->height) < TAG_ROOM * painting->pixel))
        return;
    g_autofree char *arrow = pn_import_angle_arrow(plan->angle);
    g_autofree char *text = g_strconcat(arrow, " ", plan->action, NULL);
    pn_overlay_tag(painting->cairo, area->x + 2 * painting->pixel, area->y + TAG_ROOM * painting->pixel, text,
                   pn_import_row_ink(painting->form, row), painting->pixel);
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
                paint_name(painting, index, g_array_index(run, int, 0));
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

void pn_slicer_paint(cairo_t *cairo, const PnImportForm *form, cairo_surface_t *picture, const PnSliceDrag *drag,
                     double pixel)
{
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    const PnCut *cut = drag->cut ? drag->cut : form->cut;
    Painting painting = {cairo, form, drag->cells ? drag->cells : form->cells, pixel,
                         (PnRect){(int)left - 1, (int)top - 1, (int)(right - left) + 3, (int)(bottom - top) + 3}};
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
