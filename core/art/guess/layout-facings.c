// The ways in which sheets lay out their facings.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/guess/figures.h"

/// The facings of `count` runs, each so many places after the one before. They must be about equally long.
static PnViewAngles find_facings(const PnFigures *sheet, PnCellRun run, int stride, int count)
{
    PnView views[PN_MOST_VIEWS];
    int least = G_MAXINT, most = 0;
    for (int i = 0; i < count; i++, run.first += stride) {
        int drawn = pn_figures_count(sheet, run);
        least = MIN(least, drawn);
        most = MAX(most, drawn);
        views[i] = pn_figures_view(sheet, run);
    }
    return 4 * least >= 3 * most ? pn_guess_facings(views, count) : (PnViewAngles){0};
}

/// The facings that some lines show over and over, a few odd ones at the end aside.
static PnViewAngles find_repeated_facings(const PnFigures *sheet, PnCellRun line, int stride, int lines)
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
            PnView view = pn_figures_view(sheet, (PnCellRun){line.first + later * stride, line.step, line.count});
            double least = INFINITY;
            int nearest = 0;
            for (int j = 0; j < count; j++) {
                PnView first = pn_figures_view(sheet, (PnCellRun){line.first + j * stride, line.step, line.count});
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

static void note_facings(PnFigures *sheet, const PnViewAngles *found, PnCellRun first)
{
    g_autofree char *text = g_strdup_printf(_("Its facings were taken to be %s."), facing_words(found));
    int frames = pn_figures_count(sheet, first);
    sheet->layout.strength = found->strength;
    if (found->unsure)
        pn_figures_doubt(sheet, PN_SETTING_ROWS, text);
    else if (!sheet->names_motion &&
             (frames > PN_MOST_USUAL_FRAMES || (frames > 5 && pn_figures_has_break(sheet, first))))
        pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("All the frames of a facing were taken for one action."));
}

/// Rows are facings, or columns are.
static bool lay_out_lines(PnFigures *sheet)
{
    int columns = sheet->layout.columns, rows = sheet->layout.rows;
    PnCellRun column = {0, columns, rows};
    PnViewAngles in_rows = find_repeated_facings(sheet, pn_figures_row(sheet, 0), columns, rows);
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
        pn_figures_add_clip(sheet, NULL, i < lines - lines % found.count ? found.angles[i % found.count] : NAN,
                            by_column ? (PnCellRun){i, columns, rows} : pn_figures_row(sheet, i));
    if (found.count)
        note_facings(sheet, &found, by_column ? column : pn_figures_row(sheet, 0));
    return found.count > 0;
}

/// The facings of one action follow one another in reading order.
static bool lay_out_in_order(PnFigures *sheet)
{
    int drawn = pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.rows * sheet->layout.columns});
    for (int count = 8; count >= 4; count /= 2) {
        PnCellRun run = {0, 1, drawn / count};
        PnViewAngles found =
            drawn % count || run.count < 2 ? (PnViewAngles){0} : find_facings(sheet, run, run.count, count);
        if (!found.count || (count == 4 && (found.unsure || found.strength < 0.6)))
            continue;
        for (int i = 0; i < count; i++, run.first += run.count)
            pn_figures_add_clip(sheet, NULL, found.angles[i], run);
        note_facings(sheet, &found, (PnCellRun){0, 1, run.count});
        return true;
    }
    return false;
}

/// Each facing has a block of rows, one for each action. Rows of different lengths show that by repeating.
/// @param even also takes blocks of equal rows, if each row leads back to its own start
static bool lay_out_blocks(PnFigures *sheet, bool even)
{
    static const int counts[] = {8, 5, 4, 3};
    int rows = sheet->layout.rows;
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        int count = counts[i], actions = rows / count;
        bool repeats = rows % count == 0, varies = false;
        for (int row = 1; row < rows && repeats; row++) {
            int drawn = pn_figures_count(sheet, pn_figures_row(sheet, row));
            repeats = ABS(drawn - pn_figures_count(sheet, pn_figures_row(sheet, row % actions))) <= 1;
            varies |= row < actions && drawn != pn_figures_count(sheet, pn_figures_row(sheet, 0));
        }
        if (even && repeats && actions > 1 &&
            pn_figures_count(sheet, pn_figures_row(sheet, 0)) == sheet->layout.columns && !varies)
            varies =
                sheet->layout.columns > 1 && count % 4 == 0 && pn_figures_follow_rows(sheet, actions) == PN_ROWS_CLOSE;
        PnViewAngles found = {0};
        for (int row = 0; row < actions && repeats && varies; row++) {
            PnViewAngles own = find_facings(sheet, pn_figures_row(sheet, row), actions * sheet->layout.columns, count);
            found = own.count && own.strength > found.strength ? own : found;
        }
        if (!found.count)
            continue;
        for (int place = 0; place < rows; place++)
            pn_figures_add_clip(sheet, NULL, found.angles[place % count],
                                pn_figures_row(sheet, place % count * actions + place / count));
        note_facings(sheet, &found, (PnCellRun){0});
        return true;
    }
    return false;
}

/// How much more the frames change from each of some equal runs to the next than within them.
static double sharpness(const PnFigures *sheet, PnCellRun run, int count)
{
    double least = INFINITY, within = 0;
    for (int i = 1; i < count * run.count; i++) {
        double step = pn_figures_distance(sheet, sheet->at[run.first + i - 1], sheet->at[run.first + i]);
        least = i % run.count ? least : MIN(least, step);
        within += i % run.count ? step / (count * (run.count - 1)) : 0;
    }
    return least / (within + 0.02);
}

/// The length of the runs, from one place on, that best look like the facings of one action; 0 if none do.
/// @param found the facings of the first action, or takes them if it has no count yet
static int find_turn(const PnFigures *sheet, int first, int end, int count, PnViewAngles *found)
{
    enum { MOST_FRAMES = 12 };
    bool is_first = !found->count;
    double best = is_first ? 1.1 : 0;
    int length = 0;
    for (PnCellRun run = {first, 1, 2}; run.count <= MIN(MOST_FRAMES, (end - first) / count); run.count++) {
        double sharp = sharpness(sheet, run, count);
        PnViewAngles own = sharp > best ? find_facings(sheet, run, run.count, count) : (PnViewAngles){0};
        if (own.count && own.strength > (is_first ? 0.5 : 0.3)) {
            *found = is_first ? own : *found;
            best = sharp;
            length = run.count;
        }
    }
    return length;
}

/// One action after another in reading order, each with all its facings in turn.
static bool lay_out_turns(PnFigures *sheet)
{
    int drawn = pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.rows * sheet->layout.columns});
    if (sheet->names_motion || pn_figures_count(sheet, (PnCellRun){0, 1, drawn}) < drawn)
        return false;
    for (int count = 4; count >= 3; count--) {
        PnViewAngles found = {0};
        int first = 0, length = find_turn(sheet, 0, drawn, count, &found);
        // With no two sides to mirror each other, the evidence is too weak for more than one action.
        if (!length || (count == 3 && 3 * length != drawn))
            continue;
        for (; length; length = find_turn(sheet, first, drawn, count, &found))
            for (int i = 0; i < count; i++, first += length)
                pn_figures_add_clip(sheet, NULL, found.angles[i], (PnCellRun){first, 1, length});
        pn_figures_add_clip(sheet, NULL, NAN, (PnCellRun){first, 1, drawn - first});
        sheet->layout.strength = found.strength;
        pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("Its frames were parted where the figure seems to turn."));
        return true;
    }
    return false;
}

bool pn_lay_out_facings(PnFigures *sheet)
{
    return lay_out_blocks(sheet, false) || lay_out_lines(sheet) || lay_out_blocks(sheet, true) ||
           lay_out_in_order(sheet) || lay_out_turns(sheet);
}

// The layouts of RPG Maker

/// Whether the frames in the first rows change most after every third.
static bool comes_in_threes(const PnFigures *sheet, int rows)
{
    double sums[2] = {0}, counts[2] = {0};
    for (int place = 1; place < rows * sheet->layout.columns; place++) {
        int before = sheet->at[place - 1], cell = sheet->at[place];
        if (place % sheet->layout.columns && MAX(before, cell) >= 0) {
            sums[place % 3 == 0] += MIN(before, cell) < 0 ? 1 : pn_figures_distance(sheet, before, cell);
            counts[place % 3 == 0]++;
        }
    }
    return sums[1] * counts[0] > 1.3 * sums[0] * counts[1];
}

/// Eight characters, each in three columns and four rows. The first is taken.
static bool lay_out_eight(PnFigures *sheet)
{
    PnCut *cut = sheet->cut;
    if (sheet->layout.columns != 12 || sheet->layout.rows != 8 || cut->islands || cut->region[2])
        return false;
    PnViewAngles found = find_facings(sheet, (PnCellRun){0, 1, 3}, 12, 4);
    if (!found.count || !comes_in_threes(sheet, 4))
        return false;
    PnRect block = pn_rect_union(g_array_index(sheet->cells, PnSheetCell, 0).area,
                                 g_array_index(sheet->cells, PnSheetCell, 3 * 12 + 2).area);
    memcpy(cut->region, (double[]){block.x, block.y, block.width, block.height}, sizeof cut->region);
    cut->margin = 0;
    cut->facings = facing_words(&found);
    if (pn_figures_count(sheet, (PnCellRun){0, 1, 12 * 8}) > 12) {
        g_autofree char *text =
            g_strdup_printf(_("It seems to hold several characters, each in %d×%d pixels; the first was taken."),
                            block.width, block.height);
        pn_figures_doubt(sheet, PN_SETTING_REGION, text);
    }
    note_facings(sheet, &found, (PnCellRun){0});
    return true;
}

/// A side-view battler of MV and MZ: eighteen motions of three frames, down three columns, looking left.
static bool lay_out_battler(PnFigures *sheet, const char *path)
{
    static const char *const motions[] = {"walk",   "idle",    "chant",   "guard",    "damage", "evade",
                                          "thrust", "swing",   "missile", "skill",    "spell",  "item",
                                          "escape", "victory", "weak",    "abnormal", "sleep",  "dead"};
    if (sheet->layout.columns != 9 || sheet->layout.rows != 6 || !pn_figures_count(sheet, (PnCellRun){0, 1, 54}))
        return false;
    bool is_usual =
        sheet->cut->cell[0] == 64 && sheet->cut->cell[1] == 64 && pn_figures_count(sheet, (PnCellRun){0, 1, 54}) == 54;
    if (!strstr(path, "sv_actors") && !(is_usual && comes_in_threes(sheet, 6)))
        return false;
    for (int i = 0; i < (int)G_N_ELEMENTS(motions); i++)
        pn_figures_add_clip(sheet, motions[i], 180, (PnCellRun){i % 6 * 9 + i / 6 * 3, 1, 3});
    return true;
}

bool pn_lay_out_rpg_maker(PnFigures *sheet, const char *path)
{
    return lay_out_battler(sheet, path) || lay_out_eight(sheet);
}
