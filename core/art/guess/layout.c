#include <glib/gi18n.h>

#include "core/art/formats/sheet.h"
#include "core/art/guess/figures.h"
#include "core/art/names.h"
#include "core/image/islands.h"

/// A sheet with more cells is not looked into. Rows that run on for more frames are likely to hold several actions.
enum { MOST_CELLS = 2048, MOST_WRAPPED_FRAMES = 20 };

/// Whether the rows seem to show the character from more than one side: one mirrors the first, or among three or more
/// that are equally long, one is far more lopsided than another.
static bool rows_turn(const PnFigures *sheet, int rows)
{
    double lopsided[2 * PN_MOST_VIEWS];
    int lengths[2 * PN_MOST_VIEWS];
    PnView first = pn_figures_view(sheet, pn_figures_row(sheet, 0));
    for (int row = 0; row < MIN(rows, 2 * PN_MOST_VIEWS); row++) {
        PnView view = pn_figures_view(sheet, pn_figures_row(sheet, row));
        lengths[row] = pn_figures_count(sheet, pn_figures_row(sheet, row));
        lopsided[row] = pn_view_distance(&view, &view, true);
        double least = INFINITY, most = 0;
        int alike = 0;
        for (int other = 0; other <= row && view.count; other++) {
            if (lengths[other] == lengths[row]) {
                least = MIN(least, lopsided[other]);
                most = MAX(most, lopsided[other]);
                alike++;
            }
        }
        if ((alike >= MIN(rows, 3) && most > 0.15 && least < 0.6 * most) ||
            (first.count && view.count && pn_views_mirror(&first, &view)))
            return true;
    }
    return false;
}

static bool has_label(const PnFigures *sheet, int row)
{
    PnRect cell = g_array_index(sheet->cells, PnSheetCell, (gsize)row * sheet->layout.columns).area;
    for (guint i = 0; i < sheet->letters->len; i++) {
        PnRect letter = g_array_index(sheet->letters, PnIsland, i).area;
        if (pn_rect_contains(cell, cell.x, letter.y + letter.height / 2))
            return true;
    }
    return false;
}

/// Makes a clip of each stretch of drawn cells, if there is lettering or a row has a blank cell before a drawn one.
static bool split_at_blanks(PnFigures *sheet)
{
    int columns = sheet->layout.columns, places = columns * sheet->layout.rows;
    bool has_gaps = false;
    for (int place = 1; place < places; place++)
        has_gaps |= place % columns && sheet->at[place] >= 0 && sheet->at[place - 1] < 0;
    for (int first = 0, end; (has_gaps || sheet->letters) && first < places; first = end) {
        // Full rows under a heading run on as far as the next label.
        int above = first / columns - 1;
        bool is_headed = sheet->letters && above >= 0 && sheet->at[first] >= 0 && has_label(sheet, above) &&
                         !pn_figures_count(sheet, pn_figures_row(sheet, above));
        for (end = first + 1; end < places && sheet->at[end] >= 0; end++)
            if (end % columns == 0 && (!is_headed || has_label(sheet, end / columns)))
                break;
        pn_figures_add_clip(sheet, NULL, NAN, (PnCellRun){first, 1, end - first});
    }
    return has_gaps;
}

/// Whether the first frames differ too much from one to the next for the frames of one action.
static bool are_poses(const PnFigures *sheet, PnCellRun run)
{
    g_autoptr(GArray) cells = pn_figures_drawn(sheet, run);
    double sum = 0;
    for (guint i = 1; i < cells->len; i++)
        sum += pn_figures_distance(sheet, g_array_index(cells, int, i - 1), g_array_index(cells, int, i));
    return cells->len > 4 && sum > 0.45 * (cells->len - 1);
}

/// Whether a full row stops in mid-motion, and the next row takes up from there.
static bool spills_over(const PnFigures *sheet, int row)
{
    const int *next = sheet->at + (gsize)(row + 1) * sheet->layout.columns, *own = next - sheet->layout.columns;
    if (row + 1 >= sheet->layout.rows || MIN(MIN(own[0], next[-1]), MIN(next[0], sheet->at[0])) < 0 ||
        pn_figures_count(sheet, pn_figures_row(sheet, row + 1)) == sheet->layout.columns)
        return false;
    double onward = pn_figures_distance(sheet, next[-1], next[0]), back = pn_figures_distance(sheet, next[-1], own[0]);
    PnRect first = sheet->figures[own[0]], last = sheet->figures[next[-1]];
    return (first.width != last.width || first.height != last.height) && back > 0.3 && onward < 0.75 * back &&
           onward < 0.75 * pn_figures_distance(sheet, next[0], sheet->at[0]);
}

/// Makes a clip of each row, with the next if it spills over, unless none does.
static bool join_spilt_rows(PnFigures *sheet, int rows)
{
    bool spills = false;
    for (int row = 0; row < rows && !spills; row++)
        spills = spills_over(sheet, row);
    for (int row = 0, count; spills && row < rows; row += count) {
        count = 1 + spills_over(sheet, row);
        pn_figures_add_clip(sheet, NULL, NAN,
                            (PnCellRun){row * sheet->layout.columns, 1, count * sheet->layout.columns});
    }
    return spills;
}

static void lay_out_actions(PnFigures *sheet)
{
    int columns = sheet->layout.columns, rows = sheet->layout.rows;
    PnCellRun all = {0, 1, columns * rows};
    while (rows > 1 && !pn_figures_count(sheet, pn_figures_row(sheet, rows - 1)))
        rows--;
    int drawn = pn_figures_count(sheet, all);
    bool is_packed = sheet->layout.is_packed, is_strip = rows == 1 || columns == 1;
    bool is_one_clip = sheet->names_motion || sheet->names_facing, is_full = is_packed && drawn % columns == 0;
    if (sheet->letters || (!is_one_clip && columns > 1)) {
        if (split_at_blanks(sheet))
            pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("Blank cells were taken to part its actions."));
        if (sheet->cut->clips.count)
            return;
    }
    PnRowEnds ends = is_packed && !is_strip ? pn_figures_follow_rows(sheet, rows) : PN_ROWS_CLOSE;
    bool runs_on =
        is_one_clip ? sheet->names_facing || !is_full || ends != PN_ROWS_CLOSE || (rows == 2 && !rows_turn(sheet, rows))
                    : ends == PN_ROWS_RUN_ON && (!is_full || columns < 4);
    sheet->layout.may_turn = rows > 1 && !sheet->names_facing && (!is_packed || (is_full && ends != PN_ROWS_RUN_ON));
    if (is_strip || !drawn) {
        sheet->cut->clip_per = sheet->layout.rows > 1 && columns > 1 ? PN_CLIP_PER_SHEET : PN_CLIP_PER_ROW;
        if (!is_one_clip && (drawn > PN_MOST_USUAL_FRAMES || pn_figures_has_break(sheet, all) || are_poses(sheet, all)))
            pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("All its frames were taken for one action."));
    } else if (is_packed && runs_on) {
        sheet->cut->clip_per = PN_CLIP_PER_SHEET;
        sheet->layout.is_wrapped = is_one_clip && !is_full;
        if (is_one_clip ? sheet->layout.may_turn && (columns > 2 || rows_turn(sheet, rows))
                        : is_full || drawn > MOST_WRAPPED_FRAMES || pn_figures_has_break(sheet, all))
            pn_figures_doubt(sheet, PN_SETTING_ROWS, _("Its rows were taken to run on, as the frames of one action."));
    } else if (!is_one_clip && join_spilt_rows(sheet, rows)) {
        pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("An action was taken to run on into the next row."));
    } else if (sheet->cut->islands || ends != PN_ROWS_CLOSE || (is_packed && (rows == 4 || !is_full)) || is_one_clip ||
               rows_turn(sheet, rows)) {
        pn_figures_doubt(sheet, PN_SETTING_ROWS, _("Each row was taken for an action."));
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/// Finds the figure in each cell, and the scale at which the usual one fits a thumbnail.
static void find_figures(PnFigures *sheet)
{
    g_autoptr(GArray) sizes = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < sheet->layout.columns * sheet->layout.rows; i++)
        sheet->at[i] = -1;
    for (guint i = 0; i < sheet->cells->len; i++) {
        const PnSheetCell *cell = &g_array_index(sheet->cells, PnSheetCell, i);
        sheet->figures[i] = pn_image_bounds(sheet->image, cell->area);
        int size = MAX(sheet->figures[i].width, sheet->figures[i].height);
        if (size) {
            sheet->at[cell->row * sheet->layout.columns + cell->column] = (int)i;
            g_array_append_val(sizes, size);
        }
    }
    g_array_sort(sizes, compare_ints);
    sheet->scale = sizes->len ? (g_array_index(sizes, int, sizes->len / 2) - 1) / (PN_THUMBNAIL_SIDE - 2) + 1 : 1;
}

PnSheetLayout pn_guess_layout(const PnImage *image, PnCut *cut, const char *path, bool is_alone, const GArray *letters)
{
    g_autoptr(GArray) cells = pn_sheet_cells(image, cut, NULL);
    if (!cells)
        return (PnSheetLayout){0};
    const char *name = pn_name_plain(pn_file_stem(path)), *rest;
    g_autofree char *folder = g_path_get_dirname(path);
    PnFigures sheet = {image, cut, cells, letters};
    sheet.names_motion = pn_name_role(name) || pn_name_role(pn_file_stem(folder));
    sheet.names_facing = (!is_alone || sheet.names_motion) &&
                         (!isnan(pn_name_facing(name, &rest)) || !isnan(pn_direction_angle(pn_file_stem(folder))));
    pn_sheet_extent(cells, &sheet.layout.columns, &sheet.layout.rows);
    sheet.names_motion |= !is_alone && sheet.layout.rows == 1;
    if (cells->len > MOST_CELLS) {
        pn_figures_doubt(&sheet, PN_SETTING_ROWS, _("Each row was taken for an action."));
        return sheet.layout;
    }
    g_autofree int *at = sheet.at = g_new(int, (gsize)sheet.layout.columns *sheet.layout.rows);
    g_autofree PnRect *figures = sheet.figures = g_new(PnRect, cells->len);
    g_autofree PnThumbnail **thumbnails = sheet.thumbnails = g_new0(PnThumbnail *, cells->len);
    find_figures(&sheet);
    int drawn = pn_figures_count(&sheet, (PnCellRun){0, 1, sheet.layout.columns * sheet.layout.rows});
    sheet.layout.is_packed = pn_figures_count(&sheet, (PnCellRun){0, 1, drawn}) == drawn;
    if (!pn_lay_out_known(&sheet, path) && (sheet.names_facing || !pn_lay_out_facings(&sheet)))
        lay_out_actions(&sheet);
    for (guint i = 0; i < cells->len; i++)
        g_free(thumbnails[i]);
    return sheet.layout;
}
