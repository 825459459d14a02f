#include "core/workspace/import/slicing.h"

#include <string.h>

#include "core/art/names.h"
#include "core/merge/playable.h"

#define GRID_SETTINGS                                                                                                  \
    (PN_SETTING_BIT(PN_SETTING_REGION) | PN_SETTING_BIT(PN_SETTING_CELL) | PN_SETTING_BIT(PN_SETTING_SPACING))

static const PnSheetCell *cell_at(const GArray *cells, int index)
{
    return &g_array_index(cells, PnSheetCell, index);
}

static void store_region(PnCut *cut, PnRect region)
{
    memcpy(cut->region, (double[]){region.x, region.y, region.width, region.height}, sizeof cut->region);
}

static bool fits(const PnImportForm *form, const PnCut *cut)
{
    g_autoptr(GArray) cells = pn_sheet_cells(form->image, cut, NULL);
    return cells != NULL;
}

/// Whether the artist's cut of the sheet lists its clips.
static bool lists_clips(const PnImportForm *form)
{
    const PnCut *own = g_hash_table_lookup(form->choices->options.own_cuts, form->path);
    return (own ? own : form->choices->options.cut)->clips.count > 0;
}

// The grid

/// The same row and column in another grid; between a grid and islands, the cell with the same middle. Or -1.
static int follow_cell(const PnSheetCell *old, const GArray *cells, bool by_place)
{
    for (int i = 0; i < (int)cells->len; i++) {
        const PnSheetCell *cell = cell_at(cells, i);
        if (by_place
                ? pn_rect_intersect(cell->area, old->area).width * 2 > MIN(cell->area.width, old->area.width) &&
                      pn_rect_intersect(cell->area, old->area).height * 2 > MIN(cell->area.height, old->area.height)
                : cell->row == old->row && cell->column == old->column)
            return i;
    }
    return -1;
}

static void follow_cells(PnImportForm *form, const GArray *cells, bool by_place)
{
    for (guint i = form->rows->len; i-- > 0;) {
        PnImportRow *row = &g_array_index(form->rows, PnImportRow, i);
        g_autoptr(GArray) numbers = row->cells ? pn_cell_list_parse(row->cells) : NULL;
        for (guint j = numbers ? numbers->len : 0; j-- > 0;) {
            int *number = &g_array_index(numbers, int, j);
            *number =
                *number < (int)form->cells->len ? follow_cell(cell_at(form->cells, *number), cells, by_place) : -1;
            if (*number < 0)
                g_array_remove_index(numbers, j);
        }
        if (numbers && numbers->len)
            row->cells = pn_cell_list_format((int *)numbers->data, numbers->len);
        else if (numbers)
            g_array_remove_index(form->rows, i);
    }
    form->chosen = MIN(form->chosen, MAX(form->rows->len, 1) - 1);
}

void pn_slice_set_grid(PnImportForm *form, const PnCut *grid)
{
    PnCut *cut = form->cut;
    bool by_place = cut->islands || grid->islands;
    if (cut->islands != grid->islands || cut->cell[0] != grid->cell[0] || cut->cell[1] != grid->cell[1]) {
        form->choices->options.has_origin = false;
        PnCut *shared = pn_choices_edit_cut(form->choices);
        shared->origin[0] = shared->origin[1] = cut->origin[0] = cut->origin[1] = NAN;
    }
    cut->islands = grid->islands;
    cut->margin = grid->margin;
    memcpy(cut->cell, grid->cell, sizeof cut->cell);
    memcpy(cut->spacing, grid->spacing, sizeof cut->spacing);
    // Without a region, the grid grows with its picture; but only a region may have pixels left over.
    PnRect region = pn_cut_region(grid, form->image->area);
    store_region(cut, (PnRect){0});
    if (memcmp(&region, &form->image->area, sizeof region) != 0 || !fits(form, cut))
        store_region(cut, region);

    GArray *cells = pn_sheet_cells(form->image, cut, NULL);
    if (cells)
        follow_cells(form, cells, by_place);
    if (cells && lists_clips(form))
        pn_import_form_list_clips(form);
    else if (cells)
        pn_list_clear(&cut->clips.any);
    g_array_unref(form->cells);
    form->cells = cells ? cells : g_array_new(false, false, sizeof(PnSheetCell));
    pn_import_form_give(form, GRID_SETTINGS);
}

/// The cut on show, without the gaps and the region that were only guessed.
static PnCut *plain_grid(const PnImportForm *form)
{
    PnCut *grid = pn_node_copy(form->cut);
    grid->islands = false;
    if (!(form->choices->options.given & PN_SETTING_BIT(PN_SETTING_SPACING)))
        grid->spacing[0] = grid->spacing[1] = grid->margin = 0;
    if (!(form->choices->options.given & PN_SETTING_BIT(PN_SETTING_REGION)))
        store_region(grid, (PnRect){0});
    return grid;
}

void pn_slice_set_cell(PnImportForm *form, int width, int height)
{
    g_autoptr(PnCut) plain = plain_grid(form);
    g_autoptr(PnCut) grid = pn_node_copy(form->cut);
    grid->islands = false;
    plain->cell[0] = grid->cell[0] = CLAMP(width, 1, form->image->area.width);
    plain->cell[1] = grid->cell[1] = CLAMP(height, 1, form->image->area.height);
    pn_slice_set_grid(form, fits(form, plain) ? plain : grid);
}

void pn_slice_set_count(PnImportForm *form, int axis, int count)
{
    g_autoptr(PnCut) grid = plain_grid(form);
    PnRect region = pn_cut_region(grid, form->image->area);
    int size[2] = {(int)grid->cell[0], (int)grid->cell[1]}, spacing = (int)grid->spacing[axis];
    size[axis] = ((axis ? region.height : region.width) - 2 * grid->margin + spacing) / MAX(count, 1) - spacing;
    // The other side was sized for the gaps that are forgotten.
    size[!axis] += (int)(form->cut->spacing[!axis] - grid->spacing[!axis]);
    grid->cell[0] = MAX(size[0], 1);
    grid->cell[1] = MAX(size[1], 1);
    pn_slice_set_grid(form, grid);
}

void pn_slice_set_gaps(PnImportForm *form, int margin, int across, int down)
{
    g_autoptr(PnCut) grid = pn_node_copy(form->cut);
    grid->margin = margin;
    grid->spacing[0] = across;
    grid->spacing[1] = down;
    pn_slice_set_grid(form, grid);
}

void pn_slice_set_region(PnImportForm *form, PnRect region)
{
    g_autoptr(PnCut) grid = pn_node_copy(form->cut);
    store_region(grid, pn_rect_intersect(region, form->image->area));
    pn_slice_set_grid(form, grid);
}

void pn_slice_set_islands(PnImportForm *form, bool islands)
{
    g_autoptr(PnCut) grid = plain_grid(form);
    grid->islands = islands;
    int counts[2];
    pn_sheet_extent(form->cells, &counts[0], &counts[1]);
    PnRect region = pn_cut_region(grid, form->image->area);
    for (int axis = 0; axis < 2 && !islands && !grid->cell[axis]; axis++)
        grid->cell[axis] = floor((double)(axis ? region.height : region.width) / MAX(counts[axis], 1));
    pn_slice_set_grid(form, grid);
}

void pn_slice_set_runs(PnImportForm *form, PnClipPer per, const char *facings)
{
    form->cut->clip_per = per;
    form->cut->facings = pn_name(facings);
    pn_list_clear(&form->cut->clips.any);
    pn_import_form_give(form, PN_SETTING_BIT(PN_SETTING_ROWS) | PN_SETTING_BIT(PN_SETTING_CLIPS));
    form->choices->options.all_frames = false;
    // What was said of other files' clips still holds.
    GArray *corrections = (GArray *)form->choices->options.corrections;
    bool is_alone = g_hash_table_contains(form->choices->options.own_cuts, form->path);
    for (guint i = corrections->len; i-- > 0;)
        if (!is_alone || g_array_index(corrections, PnClipPlan, i).path == form->path)
            g_array_remove_index(corrections, i);
    g_hash_table_remove_all(form->own_titles);
}

void pn_slice_set_key(PnImportForm *form, PnColour key)
{
    (form->cut ? form->cut : pn_choices_edit_cut(form->choices))->key = key;
    pn_import_form_give(form, PN_SETTING_BIT(PN_SETTING_KEY));
}

void pn_slice_move_origin(PnImportForm *form, int dx, int dy)
{
    PnImportOptions *options = &form->choices->options;
    if (!form->outcome || form->outcome->import->origin_is_fixed)
        return;
    options->origin[0] = form->outcome->import->origin[0] + dx;
    options->origin[1] = form->outcome->import->origin[1] + dy;
    options->has_origin = true;
}

// Clips

int pn_slice_cell_at(const PnImportForm *form, double x, double y)
{
    for (int i = 0; i < (int)form->cells->len; i++)
        if (pn_rect_contains(cell_at(form->cells, i)->area, (int)floor(x), (int)floor(y)))
            return i;
    return -1;
}

static bool has_number(const GArray *numbers, int number)
{
    for (guint i = 0; numbers && i < numbers->len; i++)
        if (g_array_index(numbers, int, i) == number)
            return true;
    return false;
}

int pn_slice_row_at(const PnImportForm *form, int cell)
{
    for (guint i = 0; i < form->rows->len; i++) {
        guint row = (form->chosen + i) % form->rows->len;
        const char *cells = pn_import_form_row(form, row)->cells;
        g_autoptr(GArray) numbers = cells ? pn_cell_list_parse(cells) : NULL;
        if (has_number(numbers, cell))
            return (int)row;
    }
    return -1;
}

GArray *pn_slice_run(const PnImportForm *form, int from, int to)
{
    GArray *run = g_array_new(false, false, sizeof(int));
    const PnSheetCell *first = cell_at(form->cells, from), *last = cell_at(form->cells, to);
    bool is_column = first->column == last->column, wraps = !is_column && first->row != last->row;
    for (int step = from <= to ? 1 : -1, i = from; i != to + step && run->len < PN_MAX_FRAMES - 1; i += step) {
        const PnSheetCell *cell = cell_at(form->cells, i);
        if (is_column ? cell->column == first->column : !wraps || pn_image_bounds(form->image, cell->area).width)
            g_array_append_val(run, i);
    }
    return run;
}

/// Takes cells out of a row's clip.
/// @return whether any are left
static bool take_cells(PnImportRow *row, const GArray *taken)
{
    g_autoptr(GArray) numbers = pn_cell_list_parse(row->cells);
    for (guint i = numbers ? numbers->len : 0; i-- > 0;)
        if (has_number(taken, g_array_index(numbers, int, i)))
            g_array_remove_index(numbers, i);
    row->plan.frames = numbers ? numbers->len : 0;
    row->cells = row->plan.frames ? pn_cell_list_format((int *)numbers->data, numbers->len) : row->cells;
    return row->plan.frames > 0;
}

/// Gives the chosen row its cells, which the guessed clips give up.
static void fill_chosen(PnImportForm *form, const GArray *cells)
{
    PnImportRow *chosen = &g_array_index(form->rows, PnImportRow, form->chosen);
    chosen->cells = pn_cell_list_format((int *)cells->data, cells->len);
    chosen->plan.frames = cells->len;
    form->chosen_title = chosen->plan.title;
    g_hash_table_add(form->own_titles, (void *)chosen->plan.title);
    for (guint i = form->rows->len; i-- > 0;) {
        PnImportRow *row = &g_array_index(form->rows, PnImportRow, i);
        // In a project, a clip that has been given a name of its own is the artist's too.
        bool is_own = g_hash_table_contains(form->own_titles, row->plan.title) ||
                      (form->choices->reopened->len && row->plan.action && row->plan.action != row->plan.title);
        if (row->cells && !is_own && !take_cells(row, cells)) {
            g_array_remove_index(form->rows, i);
            form->chosen -= i < form->chosen;
        }
    }
    pn_import_form_list_clips(form);
}

static const char *free_title(const PnImportForm *form)
{
    for (guint number = 1;; number++) {
        g_autofree char *text = g_strdup_printf("clip %u", number);
        const char *title = pn_name(text);
        bool is_taken = false;
        for (guint i = 0; i < form->rows->len; i++)
            is_taken |=
                pn_import_form_row(form, i)->plan.title == title || pn_import_form_row(form, i)->plan.action == title;
        if (!is_taken)
            return title;
    }
}

void pn_slice_add_clip(PnImportForm *form, const GArray *cells)
{
    const char *text = pn_cell_list_format((int *)cells->data, cells->len), *title = free_title(form);
    for (guint i = 0; i < form->rows->len; i++) {
        if (pn_import_form_row(form, i)->cells == text) {
            pn_import_form_choose(form, i);
            return;
        }
    }
    // It looks the way that its first cell was thought to.
    int host = pn_slice_row_at(form, g_array_index(cells, int, 0));
    double angle = host >= 0       ? pn_import_form_row(form, host)->plan.angle
                   : form->outcome ? pn_front_angle(form->outcome->import->document)
                                   : 0;
    PnImportRow row = {{.title = title, .action = title, .angle = angle, .loop = pn_name_loops(title)}};
    row.plan.path = form->path;
    form->chosen = g_array_append_val(form->rows, row)->len - 1;
    fill_chosen(form, cells);
}

void pn_slice_set_cells(PnImportForm *form, const GArray *cells, bool append)
{
    const PnImportRow *row = pn_import_form_row(form, form->chosen);
    if (!row || !row->cells) {
        if (cells->len)
            pn_slice_add_clip(form, cells);
        return;
    }
    g_autoptr(GArray) all = append ? pn_cell_list_parse(row->cells) : g_array_new(false, false, sizeof(int));
    g_array_append_vals(all, cells->data, MIN(cells->len, PN_MAX_FRAMES - 1 - MIN(all->len, PN_MAX_FRAMES - 1)));
    guint others = 0;
    for (guint i = 0; i < form->rows->len; i++)
        others += i != form->chosen && pn_import_form_row(form, i)->cells;
    if (all->len) {
        fill_chosen(form, all);
    } else if (others) {
        g_array_remove_index(form->rows, form->chosen);
        pn_import_form_choose(form, MIN(form->chosen, form->rows->len - 1));
        pn_import_form_list_clips(form);
    } else {
        // A cut that lists no clips would have one for each row again.
        pn_import_form_correct(form, form->chosen, NULL, row->plan.angle);
    }
}

void pn_slice_remove_cell(PnImportForm *form, int cell)
{
    int index = pn_slice_row_at(form, cell);
    if (index < 0)
        return;
    pn_import_form_choose(form, index);
    g_autoptr(GArray) numbers = pn_cell_list_parse(pn_import_form_row(form, index)->cells);
    guint last = numbers->len - 1;
    while (g_array_index(numbers, int, last) != cell)
        last--;
    pn_slice_set_cells(form, g_array_remove_index(numbers, last), false);
}
