#include "core/art/guess/layout.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/guess/facings.h"
#include "core/art/names.h"

/// A sheet with more cells is not looked into. A run with more frames is likely to hold several actions.
enum { MOST_CELLS = 2048, MOST_USUAL_FRAMES = 8, MOST_WRAPPED_FRAMES = 20 };

typedef struct {
    const PnImage *image;
    PnCut *cut;
    const GArray *cells;
    PnSheetLayout layout;
    bool names_motion, names_facing;
    int *at;                  ///< by row and column, the number of the cell; -1 if it is blank or there is none
    PnRect *figures;          ///< by cell
    PnThumbnail **thumbnails; ///< by cell, once drawn
    int scale;
} Sheet;

/// Some places of the sheet that may be one clip.
typedef struct {
    int first, step, count;
} Run;

static Run row_run(const Sheet *sheet, int row)
{
    return (Run){row * sheet->layout.columns, 1, sheet->layout.columns};
}

/// The numbers (int) of the cells that are drawn in a run.
static GArray *drawn_cells(const Sheet *sheet, Run run)
{
    GArray *cells = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < run.count; i++)
        if (sheet->at[run.first + i * run.step] >= 0)
            g_array_append_val(cells, sheet->at[run.first + i * run.step]);
    return cells;
}

static int count_drawn(const Sheet *sheet, Run run)
{
    g_autoptr(GArray) cells = drawn_cells(sheet, run);
    return (int)cells->len;
}

static const PnThumbnail *thumbnail_of(const Sheet *sheet, int cell)
{
    if (!sheet->thumbnails[cell]) {
        sheet->thumbnails[cell] = g_new(PnThumbnail, 1);
        pn_thumbnail_draw(sheet->thumbnails[cell], sheet->image, sheet->figures[cell], sheet->scale);
    }
    return sheet->thumbnails[cell];
}

static double distance(const Sheet *sheet, int a, int b)
{
    return pn_thumbnail_distance(thumbnail_of(sheet, a), thumbnail_of(sheet, b), false);
}

static PnView view_of(const Sheet *sheet, Run run)
{
    g_autoptr(GArray) cells = drawn_cells(sheet, run);
    PnView view = {.count = MIN((int)cells->len, PN_SAMPLED_FRAMES)};
    for (int i = 0; i < view.count; i++)
        view.frames[i] = thumbnail_of(sheet, g_array_index(cells, int, i * cells->len / view.count));
    return view;
}

static void add_clip(const Sheet *sheet, const char *name, double angle, Run run)
{
    g_autoptr(GArray) cells = drawn_cells(sheet, run);
    if (cells->len)
        pn_cut_add_clip(sheet->cut, name, angle, pn_cell_list_format((int *)cells->data, cells->len));
}

static void doubt(Sheet *sheet, PnSetting setting, const char *text)
{
    sheet->layout.doubt = sheet->layout.doubt.text ? sheet->layout.doubt : (PnDoubt){setting, pn_name(text)};
}

// Facings

/// The facings of `count` runs, each so many places after the one before. They must be about equally long.
static PnViewAngles find_facings(const Sheet *sheet, Run run, int stride, int count)
{
    PnView views[PN_MOST_VIEWS];
    int least = G_MAXINT, most = 0;
    for (int i = 0; i < count; i++, run.first += stride) {
        int drawn = count_drawn(sheet, run);
        least = MIN(least, drawn);
        most = MAX(most, drawn);
        views[i] = view_of(sheet, run);
    }
    return 4 * least >= 3 * most ? pn_guess_facings(views, count) : (PnViewAngles){0};
}

/// The facings that some lines show over and over, a few odd ones at the end aside.
static PnViewAngles find_repeated_facings(const Sheet *sheet, Run line, int stride, int lines)
{
    static const int counts[] = {16, 8, 4, 5, 3, 2};
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        int count = counts[i], groups = lines / count;
        if (!groups || (lines % count && count != 4 && (count != 3 || groups < 2)) ||
            (line.count == 1 && (lines != count || count % 4)))
            continue;
        PnViewAngles found = find_facings(sheet, line, stride, count);
        // Later actions may be lopsided, so it is enough that their facings are most like the first action's.
        int agreeing = 0, checked = 0;
        for (int later = count; found.count && later < MIN(groups, 4) * count; later++, checked++) {
            PnView view = view_of(sheet, (Run){line.first + later * stride, line.step, line.count});
            double least = INFINITY;
            int nearest = 0;
            for (int j = 0; j < count; j++) {
                PnView first = view_of(sheet, (Run){line.first + j * stride, line.step, line.count});
                double apart = pn_view_distance(&view, &first, false);
                nearest = apart < least ? j : nearest;
                least = MIN(least, apart);
            }
            agreeing += view.count && nearest == later % count;
        }
        found.unsure |= agreeing < checked || lines % count;
        if (found.count && 4 * agreeing >= 3 * checked)
            return found;
    }
    return (PnViewAngles){0};
}

static const char *facing_words(const PnViewAngles *found)
{
    static const char *const words[] = {"right", "ese", "se", "sse", "down", "ssw", "sw", "wsw",
                                        "left",  "wnw", "nw", "nnw", "up",   "nne", "ne", "ene"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < found->count; i++)
        g_string_append_printf(text, "%s%s", i ? "," : "", words[lround(found->angles[i] / 22.5) % 16]);
    return pn_name(text->str);
}

static void note_facings(Sheet *sheet, const PnViewAngles *found, int frames)
{
    g_autofree char *text = g_strdup_printf(_("Its facings were taken to be %s."), facing_words(found));
    sheet->layout.strength = found->strength;
    if (found->unsure)
        doubt(sheet, PN_SETTING_ROWS, text);
    else if (frames > MOST_USUAL_FRAMES - 2 && !sheet->names_motion)
        doubt(sheet, PN_SETTING_CLIPS, _("All the frames of a facing were taken for one action."));
}

/// Rows are facings, or columns are, or the facings follow one another in reading order.
static bool lay_out_facings(Sheet *sheet)
{
    int columns = sheet->layout.columns, rows = sheet->layout.rows;
    Run column = {0, columns, rows};
    PnViewAngles in_rows = find_repeated_facings(sheet, row_run(sheet, 0), columns, rows);
    PnViewAngles in_columns = columns > 3 ? find_repeated_facings(sheet, column, 1, columns) : (PnViewAngles){0};
    bool by_column = in_columns.count > 3 && in_columns.strength > 1.5 * in_rows.strength;
    PnViewAngles found = by_column ? in_columns : in_rows;
    int lines = by_column ? columns : rows;
    found.unsure |= rows == 1 || columns == 1;
    if (found.count && lines % found.count == 0 && found.count < 16) {
        sheet->cut->clip_per = by_column ? PN_CLIP_PER_COLUMN : PN_CLIP_PER_ROW;
        sheet->cut->facings = facing_words(&found);
    }
    for (int i = 0; found.count && !sheet->cut->facings && i < lines; i++)
        add_clip(sheet, NULL, i < lines - lines % found.count ? found.angles[i % found.count] : NAN,
                 by_column ? (Run){i, columns, rows} : row_run(sheet, i));
    if (found.count) {
        note_facings(sheet, &found, by_column ? rows : count_drawn(sheet, row_run(sheet, 0)));
        return true;
    }
    int drawn = count_drawn(sheet, (Run){0, 1, rows * columns});
    for (int count = 8; count >= 4; count /= 2) {
        Run run = {0, 1, drawn / count};
        found = drawn % count || run.count < 2 ? (PnViewAngles){0} : find_facings(sheet, run, run.count, count);
        if (!found.count || (count == 4 && (found.unsure || found.strength < 0.6)))
            continue;
        for (int i = 0; i < count; i++, run.first += run.count)
            add_clip(sheet, NULL, found.angles[i], run);
        note_facings(sheet, &found, run.count);
        return true;
    }
    return false;
}

/// Each facing has a block of rows, one for each action. Rows of different lengths show that by repeating.
static bool lay_out_blocks(Sheet *sheet)
{
    static const int counts[] = {8, 5, 4, 3};
    int rows = sheet->layout.rows;
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        int count = counts[i], actions = rows / count;
        bool repeats = rows % count == 0, varies = false;
        for (int row = 1; row < rows && repeats; row++) {
            int drawn = count_drawn(sheet, row_run(sheet, row));
            repeats = drawn == count_drawn(sheet, row_run(sheet, row % actions));
            varies |= drawn != count_drawn(sheet, row_run(sheet, 0));
        }
        PnViewAngles found = {0};
        for (int row = 0; row < actions && repeats && varies; row++) {
            PnViewAngles own = find_facings(sheet, row_run(sheet, row), actions * sheet->layout.columns, count);
            found = own.count && own.strength > found.strength ? own : found;
        }
        if (!found.count)
            continue;
        for (int place = 0; place < rows; place++)
            add_clip(sheet, NULL, found.angles[place % count], row_run(sheet, place % count * actions + place / count));
        note_facings(sheet, &found, 0);
        return true;
    }
    return false;
}

// The layouts of RPG Maker

/// Whether the frames in the first rows change most after every third.
static bool comes_in_threes(const Sheet *sheet, int rows)
{
    double sums[2] = {0}, counts[2] = {0};
    for (int place = 1; place < rows * sheet->layout.columns; place++) {
        int before = sheet->at[place - 1], cell = sheet->at[place];
        if (place % sheet->layout.columns && MAX(before, cell) >= 0) {
            sums[place % 3 == 0] += MIN(before, cell) < 0 ? 1 : distance(sheet, before, cell);
            counts[place % 3 == 0]++;
        }
    }
    return sums[1] * counts[0] > 1.3 * sums[0] * counts[1];
}

/// Eight characters, each in three columns and four rows. The first is taken.
static bool lay_out_eight(Sheet *sheet)
{
    PnCut *cut = sheet->cut;
    if (sheet->layout.columns != 12 || sheet->layout.rows != 8 || cut->islands || cut->region[2])
        return false;
    PnViewAngles found = find_facings(sheet, (Run){0, 1, 3}, 12, 4);
    if (!found.count || !comes_in_threes(sheet, 4))
        return false;
    PnRect block = pn_rect_union(g_array_index(sheet->cells, PnSheetCell, 0).area,
                                 g_array_index(sheet->cells, PnSheetCell, 3 * 12 + 2).area);
    memcpy(cut->region, (double[]){block.x, block.y, block.width, block.height}, sizeof cut->region);
    cut->margin = 0;
    cut->facings = facing_words(&found);
    if (count_drawn(sheet, (Run){0, 1, 12 * 8}) > 12) {
        g_autofree char *text =
            g_strdup_printf(_("It seems to hold several characters, each in %d×%d pixels; the first was taken."),
                            block.width, block.height);
        doubt(sheet, PN_SETTING_REGION, text);
    }
    note_facings(sheet, &found, 3);
    return true;
}

/// A side-view battler of MV and MZ: eighteen motions of three frames, down three columns, looking left.
static bool lay_out_battler(Sheet *sheet, const char *path)
{
    static const char *const motions[] = {"walk",   "idle",    "chant",   "guard",    "damage", "evade",
                                          "thrust", "swing",   "missile", "skill",    "spell",  "item",
                                          "escape", "victory", "weak",    "abnormal", "sleep",  "dead"};
    if (sheet->layout.columns != 9 || sheet->layout.rows != 6 || !count_drawn(sheet, (Run){0, 1, 54}))
        return false;
    bool is_usual = sheet->cut->cell[0] == 64 && sheet->cut->cell[1] == 64 && count_drawn(sheet, (Run){0, 1, 54}) == 54;
    if (!strstr(path, "sv_actors") && !(is_usual && comes_in_threes(sheet, 6)))
        return false;
    for (int i = 0; i < (int)G_N_ELEMENTS(motions); i++)
        add_clip(sheet, motions[i], 180, (Run){i % 6 * 9 + i / 6 * 3, 1, 3});
    return true;
}

// Actions

/// Whether some drawn cells turn round or change abruptly, as where one action ends and another starts.
static bool has_break(const Sheet *sheet, Run run)
{
    g_autoptr(GArray) list = drawn_cells(sheet, run);
    const int *cells = (const int *)list->data;
    double sum = 0, most = 0;
    for (guint i = 1; i < list->len; i++) {
        double step = distance(sheet, cells[i - 1], cells[i]);
        sum += step;
        most = MAX(most, step);
        if (pn_views_mirror(&(PnView){{thumbnail_of(sheet, cells[0])}, 1},
                            &(PnView){{thumbnail_of(sheet, cells[i])}, 1}) &&
            step > 0.2)
            return true;
    }
    return list->len > 5 && most > 0.2 && most > 2 * (sum - most) / (list->len - 2);
}

typedef enum { ROWS_CLOSE, ROWS_UNCLEAR, ROWS_RUN_ON } RowEnds;

/// Whether rows that are all full, but perhaps for the last, lead back to their own starts or on to the next row.
static RowEnds follow_rows(const Sheet *sheet, int rows)
{
    int columns = sheet->layout.columns;
    double onward = 0, back = 0, within = 0;
    for (const int *row = sheet->at; row < sheet->at + (gsize)(rows - 1) * columns; row += columns) {
        onward += distance(sheet, row[columns - 1], row[columns]);
        back += distance(sheet, row[columns - 1], row[0]);
        for (int i = 1; i < columns; i++)
            within += distance(sheet, row[i - 1], row[i]) / (columns - 1);
    }
    return onward < 0.9 * back && onward < 1.3 * within ? ROWS_RUN_ON : onward > 1.1 * back ? ROWS_CLOSE : ROWS_UNCLEAR;
}

/// Whether the rows seem to show the character from more than one side.
static bool rows_turn(const Sheet *sheet, int rows)
{
    double least = INFINITY, most = 0;
    PnView first = view_of(sheet, row_run(sheet, 0));
    for (int row = 0; row < MIN(rows, 2 * PN_MOST_VIEWS); row++) {
        PnView view = view_of(sheet, row_run(sheet, row));
        if (!view.count)
            continue;
        double lopsided = pn_view_distance(&view, &view, true);
        least = MIN(least, lopsided);
        most = MAX(most, lopsided);
        if (first.count && pn_views_mirror(&first, &view))
            return true;
    }
    return most > 0.15 && least < 0.5 * most;
}

/// Makes a clip of each stretch of drawn cells, if any row has a blank cell before a drawn one.
static bool split_at_blanks(Sheet *sheet, bool always)
{
    int columns = sheet->layout.columns, places = columns * sheet->layout.rows;
    bool has_gaps = false;
    for (int place = 1; place < places; place++)
        has_gaps |= place % columns && sheet->at[place] >= 0 && sheet->at[place - 1] < 0;
    for (int first = 0, end; (has_gaps || always) && first < places; first = end) {
        for (end = first + 1; end % columns && sheet->at[end] >= 0;)
            end++;
        add_clip(sheet, NULL, NAN, (Run){first, 1, end - first});
    }
    return has_gaps;
}

static void lay_out_actions(Sheet *sheet, bool has_lettering)
{
    int columns = sheet->layout.columns, rows = sheet->layout.rows;
    Run all = {0, 1, columns * rows};
    while (rows > 1 && !count_drawn(sheet, row_run(sheet, rows - 1)))
        rows--;
    int drawn = count_drawn(sheet, all);
    bool is_packed = count_drawn(sheet, (Run){0, 1, drawn}) == drawn, is_strip = rows == 1 || columns == 1;
    bool is_one_clip = sheet->names_motion || sheet->names_facing;
    if (has_lettering || (!is_one_clip && columns > 1)) {
        if (split_at_blanks(sheet, has_lettering))
            doubt(sheet, PN_SETTING_CLIPS, _("Blank cells were taken to part its actions."));
        if (sheet->cut->clips.count)
            return;
    }
    RowEnds ends = is_packed && !is_strip ? follow_rows(sheet, rows) : ROWS_CLOSE;
    if (is_strip || !drawn) {
        sheet->cut->clip_per = sheet->layout.rows > 1 && columns > 1 ? PN_CLIP_PER_SHEET : PN_CLIP_PER_ROW;
        if (!is_one_clip && (drawn > MOST_USUAL_FRAMES || has_break(sheet, all)))
            doubt(sheet, PN_SETTING_CLIPS, _("All its frames were taken for one action."));
    } else if (is_packed && (sheet->names_facing || (is_one_clip && drawn % columns) || ends == ROWS_RUN_ON)) {
        sheet->cut->clip_per = PN_CLIP_PER_SHEET;
        if (is_one_clip ? ends != ROWS_RUN_ON && drawn % columns == 0 && !sheet->names_facing
                        : drawn % columns == 0 || drawn > MOST_WRAPPED_FRAMES || has_break(sheet, all))
            doubt(sheet, PN_SETTING_ROWS, _("Its rows were taken to run on, as the frames of one action."));
    } else if (ends != ROWS_CLOSE || (is_packed && rows == 4) || is_one_clip || rows_turn(sheet, rows)) {
        doubt(sheet, PN_SETTING_ROWS, _("Each row was taken for an action."));
    }
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/// Finds the figure in each cell, and the scale at which the usual one fits a thumbnail.
static void find_figures(Sheet *sheet)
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

PnSheetLayout pn_guess_layout(const PnImage *image, PnCut *cut, const char *path, bool is_alone, bool has_lettering)
{
    g_autoptr(GArray) cells = pn_sheet_cells(image, cut, NULL);
    if (!cells)
        return (PnSheetLayout){0};
    const char *name = pn_file_stem(path), *rest;
    g_autofree char *folder = g_path_get_dirname(path);
    Sheet sheet = {image, cut, cells};
    sheet.names_motion = pn_name_role(name) || pn_name_role(pn_file_stem(folder));
    sheet.names_facing = (!is_alone || sheet.names_motion) &&
                         (!isnan(pn_name_facing(name, &rest)) || !isnan(pn_direction_angle(pn_file_stem(folder))));
    pn_sheet_extent(cells, &sheet.layout.columns, &sheet.layout.rows);
    sheet.names_motion |= !is_alone && sheet.layout.rows == 1;
    if (cells->len > MOST_CELLS) {
        doubt(&sheet, PN_SETTING_ROWS, _("Each row was taken for an action."));
        return sheet.layout;
    }
    g_autofree int *at = sheet.at = g_new(int, (gsize)sheet.layout.columns *sheet.layout.rows);
    g_autofree PnRect *figures = sheet.figures = g_new(PnRect, cells->len);
    g_autofree PnThumbnail **thumbnails = sheet.thumbnails = g_new0(PnThumbnail *, cells->len);
    find_figures(&sheet);
    if (!lay_out_battler(&sheet, path) && !lay_out_eight(&sheet) &&
        (sheet.names_facing || has_lettering || !(lay_out_blocks(&sheet) || lay_out_facings(&sheet))))
        lay_out_actions(&sheet, has_lettering);
    for (guint i = 0; i < cells->len; i++)
        g_free(thumbnails[i]);
    return sheet.layout;
}
