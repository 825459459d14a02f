// The ways in which sheets lay out their facings.
#include <glib/gi18n.h>

#include "core/art/guess/figures.h"

enum { MOST_TURN_FRAMES = 12 };

/// Rows or columns, in groups that each hold the facings of one action. A few odd ones may lie between two groups.
typedef struct {
    PnCellRun first;
    int stride, count;
    PnViewAngles found;
    int odd_start;
} Lines;

static PnCellRun line_at(const Lines *lines, int index)
{
    return (PnCellRun){lines->first.first + index * lines->stride, lines->first.step, lines->first.count};
}

/// Which of its group a line is; -1 for an odd one.
static int place_in_group(const Lines *lines, int index)
{
    int odd = lines->count % lines->found.count;
    return index < lines->odd_start         ? index % lines->found.count
           : index < lines->odd_start + odd ? -1
                                            : (index - odd) % lines->found.count;
}

/// The share of the lines in the next few groups that are most like their fellows in the first.
static double agreement(const PnFigures *sheet, const Lines *lines)
{
    int count = lines->found.count, agreeing = 0, checked = 0;
    for (int later = count; later < lines->count && checked < 3 * count; later++) {
        PnView view = pn_figures_view(sheet, line_at(lines, later));
        if (place_in_group(lines, later) < 0 || !view.count)
            continue;
        double least = INFINITY;
        int nearest = 0;
        for (int j = 0; j < count; j++) {
            PnView first = pn_figures_view(sheet, line_at(lines, j));
            double apart = pn_view_distance(&view, &first, false);
            nearest = apart < least ? j : nearest;
            least = MIN(least, apart);
        }
        agreeing += nearest == place_in_group(lines, later);
        checked++;
    }
    return checked ? (double)agreeing / checked : 1;
}

/// Whether the lines of each group are equally long, though not all groups are.
static bool lengths_show_groups(const PnFigures *sheet, const Lines *lines)
{
    bool varies = false;
    for (int i = 1; i < lines->count; i++) {
        bool differs = pn_figures_count(sheet, line_at(lines, i)) != pn_figures_count(sheet, line_at(lines, i - 1));
        if (differs && place_in_group(lines, i) > 0)
            return false;
        varies |= differs;
    }
    return varies;
}

/// Finds the facings that some lines show over and over.
static Lines find_repeated_facings(const PnFigures *sheet, Lines lines)
{
    static const int counts[] = {16, 8, 6, 5, 4, 3, 2};
    enum { MOST_GROUPS_BEFORE_ODD = 8 };
    for (guint i = 0; i < G_N_ELEMENTS(counts); i++) {
        int count = counts[i], groups = lines.count / count, odd = lines.count % count;
        if (!groups || (odd && count != 4 && count != 8 && (count != 3 || odd > groups)) ||
            (lines.first.count == 1 && (lines.count != count || count % 4)))
            continue;
        lines.found = pn_figures_facings(sheet, lines.first, lines.stride, count);
        if (odd && count == 3 && groups == 1 && lines.found.unsure)
            continue;
        Lines best = {0};
        double most = 0;
        for (int before = groups; lines.found.count && before > 0; before--) {
            if (before < groups && (!odd || before > MOST_GROUPS_BEFORE_ODD))
                continue;
            lines.odd_start = before * count;
            bool is_shown = lengths_show_groups(sheet, &lines);
            double score = agreement(sheet, &lines) + 0.25 * is_shown;
            if (score <= most)
                continue;
            most = score;
            best = lines;
            best.found.unsure |= score < 0.9 || odd > (is_shown && groups > 1);
        }
        if (most >= 0.75)
            return best;
    }
    return (Lines){0};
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

/// Whether the figure changes more from the first column to the next ones than from the first rows to the next.
static bool changes_more_across(const PnFigures *sheet)
{
    int columns = sheet->layout.columns;
    double across = 0, down = 0;
    for (int place = 0; place < MIN(sheet->layout.rows - 1, 2) * columns; place++) {
        const int *at = sheet->at + place;
        if (place % columns < 3 && MIN(at[0], MIN(at[1], at[columns])) >= 0) {
            across += pn_figures_distance(sheet, at[0], at[1]);
            down += pn_figures_distance(sheet, at[0], at[columns]);
        }
    }
    return across >= 0.8 * down;
}

/// Rows are facings, or columns are.
static bool lay_out_lines(PnFigures *sheet)
{
    int columns = sheet->layout.columns, rows = sheet->layout.rows;
    Lines in_rows = find_repeated_facings(sheet, (Lines){pn_figures_row(sheet, 0), columns, rows});
    Lines in_columns = columns > 3 ? find_repeated_facings(sheet, (Lines){{0, columns, rows}, 1, columns}) : (Lines){0};
    bool by_column = in_columns.found.count > 3 && in_columns.found.strength > 1.5 * in_rows.found.strength &&
                     changes_more_across(sheet);
    Lines lines = by_column ? in_columns : in_rows;
    PnViewAngles *found = &lines.found;
    if (!found->count)
        return false;
    found->unsure |= rows == 1 || columns == 1;
    if (lines.count % found->count == 0 && found->count < 16 && !sheet->letters) {
        sheet->cut->clip_per = by_column ? PN_CLIP_PER_COLUMN : PN_CLIP_PER_ROW;
        sheet->cut->facings = facing_words(found);
    }
    for (int i = 0; !sheet->cut->facings && i < lines.count; i++) {
        int place = place_in_group(&lines, i);
        pn_figures_add_clip(sheet, NULL, place < 0 ? NAN : found->angles[place], line_at(&lines, i));
    }
    // Where there are several groups, each is an action already.
    bool is_parted = lines.count >= 2 * found->count && pn_figures_count(sheet, lines.first) <= PN_MOST_USUAL_FRAMES;
    note_facings(sheet, found, is_parted ? (PnCellRun){0} : lines.first);
    return true;
}

/// The facings of one action follow one another in reading order.
static bool lay_out_in_order(PnFigures *sheet)
{
    int drawn = pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.rows * sheet->layout.columns});
    for (int count = 8; count >= 4; count /= 2) {
        PnCellRun run = {0, 1, drawn / count};
        PnViewAngles found =
            drawn % count || run.count < 2 ? (PnViewAngles){0} : pn_figures_facings(sheet, run, run.count, count);
        if (!found.count || found.strength < (count == 4 ? 0.6 : 0.4) || (count == 4 && found.unsure))
            continue;
        for (int i = 0; i < count; i++, run.first += run.count)
            pn_figures_add_clip(sheet, NULL, found.angles[i], run);
        note_facings(sheet, &found, (PnCellRun){0, 1, run.count});
        return true;
    }
    return false;
}

/// One half of the frames mirrors the other. A front view may lie between them.
static bool lay_out_halves(PnFigures *sheet)
{
    int drawn = pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.rows * sheet->layout.columns});
    PnCellRun half = {0, 1, drawn / 2};
    if (half.count < 2 || !sheet->layout.is_packed)
        return false;
    PnViewAngles found = pn_figures_facings(sheet, half, drawn - half.count, 2);
    if (!found.count)
        return false;
    pn_figures_add_clip(sheet, NULL, found.angles[0], half);
    pn_figures_add_clip(sheet, NULL, found.angles[1], (PnCellRun){drawn - half.count, 1, half.count});
    pn_figures_add_clip(sheet, NULL, NAN, (PnCellRun){half.count, 1, drawn % 2});
    note_facings(sheet, &found, half);
    return true;
}

/// Each facing has a block of rows, one for each action. Rows of different lengths show that by repeating.
/// @param even also takes blocks of equal rows, if each row leads back to its own start
static bool lay_out_blocks(PnFigures *sheet, bool even)
{
    static const int counts[] = {8, 5, 4, 3, 2};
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
                sheet->layout.columns > 1 && count % 2 == 0 && pn_figures_follow_rows(sheet, actions) == PN_ROWS_CLOSE;
        PnViewAngles found = {0};
        for (int row = 0; row < actions && repeats && varies; row++) {
            PnViewAngles own =
                pn_figures_facings(sheet, pn_figures_row(sheet, row), actions * sheet->layout.columns, count);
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

/// The length of the first runs that best look like the facings of one action; 0 if none do.
static int find_first_turn(const PnFigures *sheet, int end, int count, PnViewAngles *found)
{
    double best = 1.1;
    int length = 0;
    for (PnCellRun run = {0, 1, 2}; run.count <= MIN(MOST_TURN_FRAMES, end / count); run.count++) {
        double sharp = sharpness(sheet, run, count);
        PnViewAngles own = sharp > best ? pn_figures_facings(sheet, run, run.count, count) : (PnViewAngles){0};
        if (own.count && own.strength > (count == 3 ? 0.4 : 0.5)) {
            *found = own;
            best = sharp;
            length = run.count;
        }
    }
    return length;
}

/// The same for a later action, whose left and right must then mirror each other frame by frame.
static int find_later_turn(const PnFigures *sheet, int first, int end, const PnViewAngles *found)
{
    int sides[2] = {0}, length = 0;
    for (int i = 0; i < found->count; i++)
        if (fmod(found->angles[i], 180) == 0)
            sides[found->angles[i] > 0] = i;
    double best = 0.7;
    for (int count = 1; count <= MIN(MOST_TURN_FRAMES, (end - first) / found->count); count++) {
        double plain = 0.01, flipped = 0;
        for (const int *at = sheet->at + first; at < sheet->at + first + count; at++) {
            int one = at[(gsize)sides[0] * count], other = at[(gsize)sides[1] * count];
            plain += pn_figures_distance(sheet, one, other);
            flipped +=
                pn_thumbnail_distance(pn_figures_thumbnail(sheet, one), pn_figures_thumbnail(sheet, other), true);
        }
        length = flipped / plain < best ? count : length;
        best = MIN(best, flipped / plain);
    }
    return length;
}

/// One action after another in reading order, each with all its facings in turn.
static bool lay_out_turns(PnFigures *sheet)
{
    int drawn = pn_figures_count(sheet, (PnCellRun){0, 1, sheet->layout.rows * sheet->layout.columns});
    if (!sheet->layout.is_packed)
        return false;
    for (int count = 4; count >= 3; count--) {
        PnViewAngles found = {0};
        int first = 0, length = find_first_turn(sheet, drawn, count, &found);
        // With no two sides to mirror each other, the evidence is too weak for more than one action.
        if (!length || ((count == 3 || sheet->names_motion) && count * length != drawn))
            continue;
        for (; length; length = find_later_turn(sheet, first, drawn, &found))
            for (int i = 0; i < count; i++, first += length)
                pn_figures_add_clip(sheet, NULL, found.angles[i], (PnCellRun){first, 1, length});
        pn_figures_add_clip(sheet, NULL, NAN, (PnCellRun){first, 1, drawn - first});
        if (first < drawn)
            pn_figures_doubt(sheet, PN_SETTING_CLIPS, _("Its frames were parted where the figure seems to turn."));
        note_facings(sheet, &found, (PnCellRun){0});
        return true;
    }
    return false;
}

static bool lay_out_uneven_blocks(PnFigures *sheet)
{
    return lay_out_blocks(sheet, false);
}

static bool lay_out_even_blocks(PnFigures *sheet)
{
    return lay_out_blocks(sheet, true);
}

bool pn_lay_out_facings(PnFigures *sheet)
{
    // The first way that leaves no doubt of the facings is taken, or else the first that fits at all.
    static bool (*const ways[])(PnFigures *) = {lay_out_uneven_blocks, lay_out_lines, lay_out_even_blocks,
                                                lay_out_in_order,      lay_out_turns, lay_out_halves};
    PnSheetLayout blank = sheet->layout;
    int first = -1;
    for (int i = 0; i < (int)G_N_ELEMENTS(ways); i++) {
        if (!ways[i](sheet))
            continue;
        if (!sheet->layout.doubt.text || (first < 0 && sheet->layout.doubt.setting != PN_SETTING_ROWS))
            return true;
        first = first < 0 ? i : first;
        sheet->layout = blank;
        sheet->cut->clip_per = PN_CLIP_PER_ROW;
        sheet->cut->facings = NULL;
        pn_list_clear(&sheet->cut->clips.any);
    }
    return first >= 0 && ways[first](sheet);
}
