#include "core/art/guess/leaning.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 48, SOLID = 160, LEAST_STEP_FRAMES = 4 };

/// Every so many pixels of a figure, with a clear border.
typedef struct {
    const guint8 *pixels[SIDE + 2][SIDE + 2]; ///< NULL where it is not solid
    int step, count, row_counts[SIDE + 2];
    double centre, spread, row_centres[SIDE + 2];
} Sample;

static void take_sample(Sample *sample, PnFigure from)
{
    PnRect box = from.figure;
    int step = (MAX(box.width, box.height) - 1) / SIDE + 1;
    double sum = 0, squares = 0;
    *sample = (Sample){.step = step};
    for (int y = 1; (y - 1) * step + step / 2 < box.height; y++) {
        for (int x = 1; (x - 1) * step + step / 2 < box.width; x++) {
            const guint8 *pixel =
                pn_image_pixel(from.image, box.x + (x - 1) * step + step / 2, box.y + (y - 1) * step + step / 2);
            if (pixel[3] < SOLID)
                continue;
            sample->pixels[y][x] = pixel;
            sample->row_counts[y]++;
            sample->row_centres[y] += x;
            squares += x * x;
        }
        sum += sample->row_centres[y];
        sample->count += sample->row_counts[y];
        sample->row_centres[y] /= MAX(sample->row_counts[y], 1);
    }
    sample->centre = sum / MAX(sample->count, 1);
    sample->spread = sqrt(MAX(squares / MAX(sample->count, 1) - sample->centre * sample->centre, 0)) + 0.5;
}

static bool is_inside(const Sample *sample, int x, int y)
{
    return sample->pixels[y][x] && sample->pixels[y][x - 1] && sample->pixels[y][x + 1] && sample->pixels[y - 1][x] &&
           sample->pixels[y + 1][x];
}

double pn_figure_leaning(PnFigure figure)
{
    Sample sample;
    take_sample(&sample, figure);
    double moments[2] = {0}, weights[2] = {0}, feet = 0, foot_count = 0;
    for (int y = 1, above = 0; y <= SIDE && sample.count; above += sample.row_counts[y++]) {
        double depth = (above + sample.row_counts[y] / 2.0) / sample.count;
        if (depth >= 0.85) {
            feet += sample.row_counts[y] * (sample.row_centres[y] - sample.centre);
            foot_count += sample.row_counts[y];
        }
        for (int x = 1; x <= SIDE && depth >= 0.05 && depth < 0.5; x++) {
            if (!is_inside(&sample, x, y) || !is_inside(&sample, x, y - 1))
                continue;
            const guint8 *a = sample.pixels[y][x], *b = sample.pixels[y - 1][x];
            double edge = (abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2])) / 765.0;
            const double offsets[] = {x - sample.centre, x - sample.row_centres[y]};
            for (int i = 0; i < 2; i++) {
                moments[i] += edge * edge * offsets[i];
                weights[i] += edge * edge * fabs(offsets[i]);
            }
        }
    }
    double slight = 0.1 * sample.spread, face = moments[1] / (weights[1] + slight);
    double posture =
        1.4 * moments[0] / (weights[0] + slight) - 1.8 * tanh(3 * feet / MAX(foot_count, 1) / sample.spread);
    return 2.6 * face + posture * MIN(8 * fabs(face), 1);
}

double pn_figure_room(PnFigure figure)
{
    Sample sample;
    take_sample(&sample, figure);
    double centre = figure.figure.x + (sample.centre - 0.5) * sample.step;
    return sample.count ? 1.8 * tanh(4 * (figure.cell.x + figure.cell.width / 2.0 - centre) / figure.figure.width) : 0;
}

/// How many pixels of a column are solid, just over the ground. Places count from the corner of the cell.
static int sole_at(const PnFigure *frame, int x, int ground, int depth)
{
    int count = 0;
    for (int y = frame->cell.y + ground - depth; y < frame->cell.y + ground; y++)
        count += pn_rect_contains(frame->figure, frame->cell.x + x, y) &&
                 pn_image_pixel(frame->image, frame->cell.x + x, y)[3] >= SOLID;
    return count;
}

double pn_feet_leaning(const PnFigure *frames, int count)
{
    PnRect all = {0};
    for (const PnFigure *frame = frames; frame < frames + count; frame++) {
        if (frame->cell.width != frames->cell.width || frame->cell.height != frames->cell.height)
            return 0;
        all = pn_rect_union(all, (PnRect){frame->figure.x - frame->cell.x, frame->figure.y - frame->cell.y,
                                          frame->figure.width, frame->figure.height});
    }
    if (count < LEAST_STEP_FRAMES)
        return 0;
    int step = all.width / (2 * SIDE) + 1, width = all.width / step, depth = MAX((all.height + 10) / 20, 1);
    g_autofree int *soles = g_new(int, (gsize)count *width + 1);
    for (int i = 0; i < count * width; i++)
        soles[i] = sole_at(&frames[i / width], all.x + i % width * step, all.y + all.height, depth);
    double moved[2] = {0}; // left, and right
    for (int i = 0, reach = MAX(width / 4, 2); i < count * width; i++) {
        const int *next = soles + (gsize)(i / width + 1) % count * width;
        for (int from = i % width, to = MAX(from - reach, 0); to <= from + reach && to < width; to++)
            moved[to > from] += to == from ? 0 : MIN(soles[i], next[to]);
    }
    return 2.1 * tanh(4 * (moved[0] - moved[1]) / (moved[0] + moved[1] + 1));
}
