// Frames of a character resemble each other, so a sheet resembles itself when it is moved by one cell, and not when it
// is moved by half of one. That finds the pitch even where frames touch. Edges that run through drawings count against
// it.
#include "core/art/guess/grid.h"

#include <math.h>
#include <stdlib.h>

#include "core/art/formats/sheet.h"
#include "core/image/islands.h"

enum { LEAST_CELL = 6, MOST_PITCH = 2048, FAINT_ALPHA = 16, SAMPLED_LINES = 128, SAMPLED_PLACES = 2048 };

/// Scores below the first are chance, and those above the second are plain to see.
static const double CHANCE = 0.08, PLAIN = 0.2;
/// An edge is clean if it cuts no more than this share of the drawings' thickness.
static const double CLEAN = 0.04;

/// A picture seen along one axis. A place is a column of pixels for x, and a row for y.
typedef struct {
    const guint8 *pixels;
    gsize step, line_step; ///< bytes to the next place, and to the next pixel in the same place
    int length, breadth;
    int first, end; ///< the places with something drawn lie between these
    int *drawn;     ///< for each place, its visible pixels
    int *joined;    ///< of those, the ones whose neighbour in the place before is visible too
    GArray *lines;  ///< of int: the lines of pixels along the axis that are compared
} Axis;

static void clear_axis(Axis *axis)
{
    g_free(axis->drawn);
    g_free(axis->joined);
    g_array_unref(axis->lines);
}

static void measure_axes(const PnImage *image, Axis axes[2])
{
    int width = image->area.width, height = image->area.height;
    axes[0] = (Axis){image->pixels, 4, 4 * (gsize)width, width, height};
    axes[1] = (Axis){image->pixels, 4 * (gsize)width, 4, height, width};
    for (Axis *axis = axes; axis < axes + 2; axis++) {
        axis->drawn = g_new0(int, axis->length + 1);
        axis->joined = g_new0(int, axis->length + 1);
        axis->lines = g_array_new(false, false, sizeof(int));
    }
    const guint8 *alpha = image->pixels + 3;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, alpha += 4) {
            if (*alpha <= FAINT_ALPHA)
                continue;
            axes[0].drawn[x]++;
            axes[1].drawn[y]++;
            axes[0].joined[x] += x > 0 && alpha[-4] > FAINT_ALPHA;
            axes[1].joined[y] += y > 0 && *(alpha - axes[1].step) > FAINT_ALPHA;
        }
    }
    for (int i = 0; i < 2; i++) {
        int used = 0;
        for (int at = 0; at < axes[i].length; at++) {
            used += axes[i].drawn[at] > 0;
            axes[i].first = used ? axes[i].first : at + 1;
            axes[i].end = axes[i].drawn[at] ? at + 1 : axes[i].end;
        }
        for (int at = 0, seen = 0; at < axes[i].length; at++)
            if (axes[i].drawn[at] && seen++ % (used / SAMPLED_LINES + 1) == 0)
                g_array_append_val(axes[!i].lines, at);
    }
}

/// How like itself the outline of the drawings is, moved by so many places: 0 to 1.
static double outline_likeness(const Axis *axis, int shift)
{
    gint64 shared = 0, compared = 0, all = 0;
    for (int at = axis->first; at < axis->end; at++) {
        all += axis->drawn[at];
        if (at + shift < axis->end) {
            shared += MIN(axis->drawn[at], axis->drawn[at + shift]);
            compared += axis->drawn[at] + axis->drawn[at + shift];
        }
    }
    return 2.0 * (double)shared / (double)MAX(MAX(compared, all), 1);
}

/// The same for the pixels themselves, by shape and by colour.
static double pixel_likeness(const Axis *axis, int shift)
{
    gint64 shared = 0, compared = 0, all = 0;
    int stride = axis->length / SAMPLED_PLACES + 1;
    for (guint i = 0; i < axis->lines->len; i++) {
        const guint8 *line = axis->pixels + g_array_index(axis->lines, int, i) * axis->line_step;
        for (int at = axis->first; at < axis->end; at += stride) {
            const guint8 *a = line + at * axis->step;
            if (a[3] <= FAINT_ALPHA)
                continue;
            all++;
            compared += (at + shift < axis->end) + (at - shift >= axis->first);
            const guint8 *b = at + shift < axis->end ? a + shift * axis->step : NULL;
            if (b && b[3] > FAINT_ALPHA)
                shared += 1 + (abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]) < 48);
        }
    }
    return (double)shared / (double)MAX(MAX(compared, all), 1);
}

/// The share of the drawings' thickness that the edges between cells run through.
static double cut_share(const Axis *axis, int start, int pitch)
{
    gint64 cut = 0, thickness = 0;
    for (int edge = start; edge < axis->end; edge += pitch) {
        int most = 0;
        for (int at = MAX(edge - pitch / 2, 0); at < MIN(edge + pitch / 2, axis->end); at++)
            most = MAX(most, axis->drawn[at]);
        cut += axis->joined[edge];
        thickness += edge > axis->first ? most : 0;
    }
    return thickness ? (double)cut / (double)thickness : 0;
}

static bool is_gutter(const Axis *axis, int start, int width, int pitch)
{
    for (int edge = start; edge < axis->end; edge += pitch)
        for (int at = edge; at < MIN(edge + width, axis->end); at++)
            if (axis->drawn[at])
                return false;
    return true;
}

static double score_pitch(const Axis *axis, int start, int pitch)
{
    double whole = 1 - MIN(cut_share(axis, start, pitch), 1);
    double outline = outline_likeness(axis, pitch) - outline_likeness(axis, pitch / 2);
    double pixels = pixel_likeness(axis, pitch) - pixel_likeness(axis, pitch / 2);
    return MAX(outline + 2 * pixels, 0) / 3 * whole;
}

/// The cells of a pitch that fill the length as the hint says; a count of 0 if they do not.
static PnGridAxis fill(const Axis *axis, int cell, int margin, int spacing)
{
    PnGridAxis cells = {margin, cell, spacing, pn_count_cells(axis->length, cell, margin, spacing)};
    cells.score = cells.count > 1 ? score_pitch(axis, margin, cell + spacing) : 0;
    return cells;
}

/// How far the drawings lie from the middles of their cells, on average.
static double off_centre(const Axis *axis, int start, int pitch)
{
    double moment = 0, weight = 0;
    for (int at = axis->first; at < axis->end; at++) {
        moment += axis->drawn[at] * ((at - start) % pitch - (pitch - 1) / 2.0);
        weight += axis->drawn[at];
    }
    return fabs(moment / MAX(weight, 1));
}

/// The cells of a pitch that leaves something over: a margin, padding, or no spacing after the last cell.
static PnGridAxis place(const Axis *axis, int pitch)
{
    int rest = axis->length % pitch;
    PnGridAxis best = {0};
    double least = INFINITY;
    for (int start = 0; start <= MIN(axis->first, pitch - 1); start++) {
        int count = (axis->end - start + pitch - 1) / pitch, missing = MAX(start + count * pitch - axis->length, 0);
        bool is_short = missing <= MIN(pitch / 8, 2) && start == 0 && pitch % 8 == 0;
        int spacing = is_short ? 0 : missing;
        bool is_usual = start == 0 || 2 * start == rest || start == rest;
        double cost = 10 * cut_share(axis, start, pitch) + off_centre(axis, start - spacing / 2, pitch) / pitch +
                      (is_usual ? 0 : 0.25);
        if (cost < least && pitch - spacing >= LEAST_CELL && is_gutter(axis, start + pitch - spacing, spacing, pitch)) {
            least = cost;
            best = (PnGridAxis){start, pitch - spacing, spacing, MAX(count, (axis->length - start) / pitch)};
        }
    }
    best.score = best.count > 1 ? score_pitch(axis, best.start, pitch) : 0;
    return best;
}

static int pitch_of(PnGridAxis cells)
{
    return cells.cell + cells.spacing;
}

static bool is_clean(const Axis *axis, PnGridAxis cells)
{
    return cells.count && cut_share(axis, cells.start, pitch_of(cells)) <= CLEAN;
}

/// Several frames in a row repeat too, so a fraction of the best pitch may be the true one.
static bool divides(const Axis *axis, PnGridAxis part, PnGridAxis whole)
{
    return part.score > MAX(0.4 * whole.score, CHANCE) || (part.score > PLAIN && is_clean(axis, part));
}

/// The best cells that fill the length.
static PnGridAxis best_filling(const Axis *axis, int margin, int spacing)
{
    PnGridAxis best = {0};
    for (int cell = LEAST_CELL; cell < axis->length; cell++) {
        PnGridAxis cells = fill(axis, cell, margin, spacing);
        best = cells.score > best.score ? cells : best;
    }
    for (int pitch = LEAST_CELL + spacing; pitch < pitch_of(best); pitch++) {
        PnGridAxis cells = pitch_of(best) % pitch ? (PnGridAxis){0} : fill(axis, pitch - spacing, margin, spacing);
        if (divides(axis, cells, best))
            return cells;
    }
    return best;
}

/// The best cells that need not fill the length: those of the first strong peak in the outline's likeness, or near it.
static PnGridAxis best_loose(const Axis *axis)
{
    int most = MIN(axis->end - axis->first, MOST_PITCH), peak = 0;
    g_autofree double *likeness = g_new0(double, MAX(most, 0) + 2);
    double highest = 0;
    for (int pitch = LEAST_CELL / 2; pitch < most; pitch++) {
        likeness[pitch] = outline_likeness(axis, pitch);
        highest = pitch >= LEAST_CELL ? MAX(highest, likeness[pitch] - likeness[pitch / 2]) : 0;
    }
    for (int pitch = LEAST_CELL; pitch < most && !peak && highest > 0; pitch++)
        if (likeness[pitch] - likeness[pitch / 2] > 0.7 * highest && likeness[pitch] >= likeness[pitch + 1])
            peak = pitch;
    PnGridAxis best = {0};
    for (int pitch = MAX(peak - 1, LEAST_CELL); peak && pitch <= peak + 1; pitch++) {
        PnGridAxis cells = place(axis, pitch);
        best = cells.score > best.score ? cells : best;
    }
    for (int pitch = LEAST_CELL; pitch < pitch_of(best); pitch++) {
        PnGridAxis cells = pitch_of(best) % pitch ? (PnGridAxis){0} : place(axis, pitch);
        if (divides(axis, cells, best))
            return cells;
    }
    return best;
}

static PnGridAxis guess_axis(const Axis *axis, PnGridHint hint, int index)
{
    int margin = hint.margin, spacing = hint.spacing[index];
    PnGridAxis best = best_filling(axis, margin, spacing), loose = hint.has_gaps ? (PnGridAxis){0} : best_loose(axis);
    // Most sheets are filled by their cells. A figure that moves through a few frames only seems to have another pitch.
    double odds = loose.count > 3 ? 1.15 : loose.count == 3 ? 1.4 : 2;
    odds *= best.cell == axis->breadth && is_clean(axis, best) ? 2 : 1;
    bool is_multiple =
        loose.count && best.count && pitch_of(best) > pitch_of(loose) && pitch_of(best) % pitch_of(loose) == 0;
    if (loose.score > MAX((is_multiple ? 0.6 : odds) * best.score, PLAIN)) {
        loose.unsure = loose.count < 4 && is_clean(axis, best) && best.score > PLAIN;
        best = loose;
    }
    PnGridAxis hinted = hint.cell[index] ? fill(axis, hint.cell[index], margin, spacing) : (PnGridAxis){0};
    bool is_likely = hinted.count == 1
                         ? best.score < 2 * PLAIN
                         : hinted.score >= 0.4 * best.score || (best.score < PLAIN && is_clean(axis, hinted));
    if (hinted.count && is_likely)
        return hinted;
    if (best.score < CHANCE)
        return (PnGridAxis){margin, MAX(axis->length - 2 * margin, 1), spacing, 1};
    best.unsure |= best.score < PLAIN && !is_clean(axis, best);
    return best;
}

PnGrid pn_guess_grid(const PnImage *image, PnGridHint hint)
{
    Axis axes[2];
    measure_axes(image, axes);
    PnGrid grid = {{guess_axis(&axes[0], hint, 0), guess_axis(&axes[1], hint, 1)}};
    // Cells are most often square, and seldom more than twice as long as they are broad.
    if (grid.axes[0].cell == grid.axes[1].cell)
        grid.axes[0].unsure = grid.axes[1].unsure = grid.axes[0].unsure && grid.axes[1].unsure && grid.axes[0].cell % 8;
    for (int i = 0; i < 2; i++) {
        PnGridAxis *own = &grid.axes[i];
        int side = grid.axes[!i].cell;
        if (own->cell < 2 * side || side < LEAST_CELL || own->cell == hint.cell[i])
            continue;
        PnGridAxis square = fill(&axes[i], side, hint.margin, hint.spacing[i]);
        bool is_long = own->cell >= 3 * side;
        if (square.count && own->score < CHANCE && (is_long || square.score > CHANCE / 2))
            *own = square;
        own->unsure |= is_long && own->score < PLAIN && !(own->cell == side && is_clean(&axes[i], square));
    }
    clear_axis(&axes[0]);
    clear_axis(&axes[1]);
    return grid;
}

void pn_cell_from_name(const char *name, PnRect picture, int cell[2])
{
    g_autoptr(GRegex) pattern = g_regex_new(
        "^!?(\\$)|strip[ _-]?(\\d{1,4})(?!\\d)|(?<!\\d)(\\d{1,4}) ?[x×] ?(\\d{1,4})(?!\\d)", G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    cell[0] = cell[1] = 0;
    if (!g_regex_match(pattern, name, 0, &match))
        return;
    int found[5] = {0}, length[2] = {picture.width, picture.height};
    for (int i = 2; i < g_match_info_get_match_count(match); i++) {
        g_autofree char *digits = g_match_info_fetch(match, i);
        found[i] = (int)g_ascii_strtoll(digits, NULL, 10);
    }
    // Numbers too small for a size count the columns and rows.
    int counts[2] = {found[2] ? found[2] : found[3], found[2] ? 1 : found[4]};
    if (g_match_info_get_match_count(match) == 2) {
        counts[0] = 3;
        counts[1] = 4;
    }
    bool is_size = MIN(found[3], found[4]) >= 8;
    if (is_size && (found[3] != length[0] || found[4] != length[1])) {
        cell[0] = found[3];
        cell[1] = found[4];
    } else if (!is_size && counts[0] && counts[1] && length[0] % counts[0] == 0 && length[1] % counts[1] == 0) {
        cell[0] = length[0] / counts[0];
        cell[1] = length[1] / counts[1];
    }
}

double pn_grid_misfit(const PnGrid *grid, PnRect picture, const GArray *pieces)
{
    gint64 least = pn_islands_typical(pieces).pixels / 2;
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    guint figures = 0, misfits = 0;
    for (guint i = 0; i < pieces->len; i++) {
        const PnIsland *piece = &g_array_index(pieces, PnIsland, i);
        int from[2] = {piece->area.x - picture.x, piece->area.y - picture.y};
        int size[2] = {piece->area.width, piece->area.height};
        guint cell = 0;
        bool is_cut = false, is_several = false;
        for (int axis = 0; axis < 2; axis++) {
            int pitch = pitch_of(grid->axes[axis]), start = from[axis] - grid->axes[axis].start;
            int index = MAX(start + size[axis] / 2, 0) / pitch;
            int outside = MAX(index * pitch - start, start + size[axis] - (index + 1) * pitch);
            is_cut |= outside * 8 > size[axis];
            is_several |= 2 * size[axis] > 3 * pitch;
            cell = cell << 16 | (guint)index;
        }
        if (piece->pixels < least)
            continue;
        figures++;
        misfits += !is_several && (is_cut || !g_hash_table_add(taken, GUINT_TO_POINTER(cell)));
    }
    return (double)misfits / MAX(figures, 1);
}
