// The layouts that engines and popular packs document.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/guess/figures.h"

static int count_all(const PnFigures *sheet)
{
    return pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.columns * sheet->layout.rows});
}

static bool has_grid(const PnFigures *sheet, int columns, int rows)
{
    return sheet->layout.columns == columns && sheet->layout.rows == rows && !sheet->cut->islands;
}

static bool runs_mirror(const PnFigures *sheet, PnCellRun run, int stride)
{
    PnView one = pn_figures_view(sheet, run);
    PnView other = pn_figures_view(sheet, (PnCellRun){run.first + stride, run.step, run.count});
    return one.count && other.count && pn_views_mirror(&one, &other);
}

/// @param run of the first facing; each of the others starts `stride` places after the one before
static void add_facings(PnFigures *sheet, const char *name, const double angles[4], PnCellRun run, int stride)
{
    for (int i = 0; i < 4; i++, run.first += stride)
        pn_figures_add_clip(sheet, name, angles[i], run);
}

/// Whether the frames in the first rows change most after every third, or are most like those three further on.
static bool comes_in_threes(const PnFigures *sheet, int rows)
{
    double sums[3] = {0}, counts[3] = {0};
    for (int place = 1; place < rows * sheet->layout.columns; place++) {
        int before = sheet->at[place - 1], cell = sheet->at[place], column = place % sheet->layout.columns;
        if (column && MAX(before, cell) >= 0) {
            sums[place % 3 == 0] += MIN(before, cell) < 0 ? 1 : pn_figures_distance(sheet, before, cell);
            counts[place % 3 == 0]++;
        }
        if (column >= 3 && MIN(sheet->at[place - 3], cell) >= 0) {
            sums[2] += pn_figures_distance(sheet, sheet->at[place - 3], cell);
            counts[2]++;
        }
    }
    return sums[1] * counts[0] > 1.3 * sums[0] * counts[1] || sums[2] * counts[0] < 0.3 * sums[0] * counts[2];
}

/// RPG Maker's characters, each in three columns and four rows, and usually eight of them. The first is taken.
static bool lay_out_cast(PnFigures *sheet)
{
    PnCut *cut = sheet->cut;
    int columns = sheet->layout.columns;
    if (!(has_grid(sheet, 12, 8) || (has_grid(sheet, 12, 4) && !sheet->names_motion)) || cut->region[2])
        return false;
    PnViewAngles found = pn_figures_facings(sheet, (PnCellRun){0, 1, 3}, columns, 4);
    if (!found.count || found.angles[1] + found.angles[2] != 180 || !comes_in_threes(sheet, 4))
        return false;
    PnRect block = pn_rect_union(g_array_index(sheet->cells, PnSheetCell, 0).area,
                                 g_array_index(sheet->cells, PnSheetCell, 3 * columns + 2).area);
    memcpy(cut->region, (double[]){block.x, block.y, block.width, block.height}, sizeof cut->region);
    cut->margin = 0;
    cut->facings = pn_name("down,left,right,up");
    sheet->layout.strength = found.strength;
    if (count_all(sheet) > 12) {
        g_autofree char *text =
            g_strdup_printf(_("It seems to hold several characters, each in %d×%d pixels; the first was taken."),
                            block.width, block.height);
        pn_figures_doubt(sheet, PN_SETTING_REGION, text);
    }
    return true;
}

/// A side-view battler of RPG Maker MV and MZ: eighteen motions of three frames, down three columns, looking left.
static bool lay_out_battler(PnFigures *sheet, const char *path)
{
    static const char *const motions[] = {"walk",   "idle",    "chant",   "guard",    "damage", "evade",
                                          "thrust", "swing",   "missile", "skill",    "spell",  "item",
                                          "escape", "victory", "weak",    "abnormal", "sleep",  "dead"};
    if (!has_grid(sheet, 9, 6) || !count_all(sheet))
        return false;
    bool is_usual = sheet->cut->cell[0] == 64 && sheet->cut->cell[1] == 64 && count_all(sheet) == 54;
    if (!strstr(path, "sv_actors") && !(is_usual && comes_in_threes(sheet, 6)))
        return false;
    for (int i = 0; i < (int)G_N_ELEMENTS(motions); i++)
        pn_figures_add_clip(sheet, motions[i], 180, (PnCellRun){i % 6 * 9 + i / 6 * 3, 1, 3});
    return true;
}

/// Ninja Adventure: a column for each facing, with a walk, a blow and a jump, over a row of single poses.
static bool lay_out_ninja_adventure(PnFigures *sheet)
{
    static const double angles[] = {90, 270, 180, 0};
    static const char *const poses[] = {"dead", "item", "special 1", "special 2"};
    if (!has_grid(sheet, 4, 7) || count_all(sheet) < 25 || !runs_mirror(sheet, (PnCellRun){2, 4, 4}, 1))
        return false;
    add_facings(sheet, "idle", angles, (PnCellRun){0, 4, 1}, 1);
    add_facings(sheet, "walk", angles, (PnCellRun){0, 4, 4}, 1);
    add_facings(sheet, "attack", angles, (PnCellRun){16, 4, 1}, 1);
    add_facings(sheet, "jump", angles, (PnCellRun){20, 4, 1}, 1);
    for (int i = 0; i < 4; i++)
        pn_figures_add_clip(sheet, poses[i], 90, (PnCellRun){24 + i, 1, 1});
    return true;
}

/// The first page of Mana Seed's character base. Its run is the walk with two frames changed.
static bool lay_out_mana_seed(PnFigures *sheet, const char *path)
{
    static const double angles[] = {90, 270, 0, 180};
    if (!has_grid(sheet, 8, 8) || !strstr(path, "char_a_p1_"))
        return false;
    static const struct {
        const char *name;
        int count, cells[6];
    } actions[] = {{"stand", 1, {0}},
                   {"push", 2, {1, 2}},
                   {"pull", 2, {3, 4}},
                   {"jump", 4, {5, 6, 7, 5}},
                   {"walk", 6, {32, 33, 34, 35, 36, 37}},
                   {"run", 6, {32, 33, 38, 35, 36, 39}}};
    for (int i = 0; i < 4 * (int)G_N_ELEMENTS(actions); i++) {
        int cells[6];
        for (int j = 0; j < 6; j++)
            cells[j] = actions[i / 4].cells[j] + i % 4 * 8;
        pn_cut_add_clip(sheet->cut, actions[i / 4].name, angles[i % 4],
                        pn_cell_list_format(cells, actions[i / 4].count));
    }
    return true;
}

bool pn_lay_out_known(PnFigures *sheet, const char *path)
{
    return lay_out_battler(sheet, path) || lay_out_cast(sheet) || lay_out_ninja_adventure(sheet) ||
           lay_out_mana_seed(sheet, path);
}
