#include "core/tracking/patch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/// A patch's radius, as a share of the side of a square with as many pixels as the drawing.
static const double RADIUS = 0.25;
/// What it costs to be a radius away from the expected place, and to be turned.
static const double DISTANCE_COST = 0.012, TURN_COST = 0.03;
/// A large patch is sampled, and searched for, in steps that keep it within this many of its middle.
enum { LEAST_RADIUS = 6, MOST_STEPS = 10, WORST_PIXEL = 255 };

typedef struct {
    int x, y, weight;
    guint8 colour[4];
} Sample;

struct PnPatch {
    double lead[2]; ///< from the middle pixel's corner to the point
    int radius, step, count;
    double weight;    ///< of all the samples, at their worst
    Sample samples[]; ///< the heaviest first
};

static inline const guint8 *pixel_at(const PnDrawn *drawn, int x, int y)
{
    static const guint8 clear[4];
    const PnRect *visible = &drawn->visible, *area = &drawn->sheet->area;
    if ((guint)(x - visible->x) >= (guint)visible->width || (guint)(y - visible->y) >= (guint)visible->height)
        return clear;
    return drawn->sheet->pixels +
           4 * ((gsize)(drawn->cell.y + y - area->y) * area->width + (drawn->cell.x + x - area->x));
}

/// Counts the visible pixels, and finds the nearest to a point.
static int survey(const PnDrawn *drawn, const double point[2], int nearest[2])
{
    int count = 0;
    double least = INFINITY;
    for (int y = drawn->visible.y; y < drawn->visible.y + drawn->visible.height; y++)
        for (int x = drawn->visible.x; x < drawn->visible.x + drawn->visible.width; x++) {
            if (!pixel_at(drawn, x, y)[3])
                continue;
            count++;
            double dx = x + 0.5 - point[0], dy = y + 0.5 - point[1];
            if (dx * dx + dy * dy < least) {
                least = dx * dx + dy * dy;
                nearest[0] = x;
                nearest[1] = y;
            }
        }
    return count;
}

/// A point on the outline, such as the top of a head, is better known by what lies inside it.
static void move_inwards(const PnDrawn *drawn, int radius, int middle[2])
{
    double sum[2] = {0}, count = 0;
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++)
            if (x * x + y * y <= radius * radius && pixel_at(drawn, middle[0] + x, middle[1] + y)[3]) {
                sum[0] += x;
                sum[1] += y;
                count++;
            }
    for (int axis = 0; axis < 2; axis++)
        middle[axis] += (int)lround(sum[axis] / count);
}

static int heaviest_first(const void *first, const void *second)
{
    const Sample *a = first, *b = second;
    return a->weight != b->weight ? b->weight - a->weight : a->y != b->y ? a->y - b->y : a->x - b->x;
}

PnPatch *pn_patch_new(const PnDrawn *drawn, const double point[2])
{
    int middle[2] = {0}, pixels = survey(drawn, point, middle);
    if (pixels == 0)
        return NULL;
    int radius = MAX((int)lround(RADIUS * sqrt(pixels)), LEAST_RADIUS), step = (radius + MOST_STEPS - 1) / MOST_STEPS;
    move_inwards(drawn, radius, middle);
    PnPatch *patch = g_malloc0(sizeof(PnPatch) + sizeof(Sample) * (2 * MOST_STEPS + 1) * (2 * MOST_STEPS + 1));
    *patch = (PnPatch){{point[0] - middle[0], point[1] - middle[1]}, radius, step};
    for (int y = -radius / step * step; y <= radius; y += step)
        for (int x = -radius / step * step; x <= radius; x += step) {
            double far = (double)(x * x + y * y) / (radius * radius);
            if (far > 1)
                continue;
            Sample *sample = &patch->samples[patch->count++];
            *sample = (Sample){x, y, (int)lround(64 * exp(-far))};
            memcpy(sample->colour, pixel_at(drawn, middle[0] + x, middle[1] + y), 4);
            patch->weight += sample->weight * WORST_PIXEL;
        }
    qsort(patch->samples, patch->count, sizeof(Sample), heaviest_first);
    return patch;
}

void pn_patch_free(PnPatch *patch)
{
    g_free(patch);
}

/// The patch at one angle.
typedef struct {
    const PnPatch *patch;
    const PnDrawn *drawn;
    Sample samples[(2 * MOST_STEPS + 1) * (2 * MOST_STEPS + 1)];
    double lead[2], expected[2]; ///< the second is for the middle
    double cost, distance_cost;  ///< of the turn; and of each pixel from the expected place
} Search;

typedef struct {
    int x, y;
    double cost;
} Place;

/// Stops, with a cost above `most`, as soon as it is known to be.
static double cost_at(const Search *search, int x, int y, double most)
{
    double cost = search->cost + search->distance_cost * hypot(x - search->expected[0], y - search->expected[1]);
    int allowed = (int)((fmin(most, 2) - cost) * search->patch->weight), sum = 0;
    for (const Sample *sample = search->samples, *end = sample + search->patch->count; sample < end && sum <= allowed;
         sample++) {
        const guint8 *a = sample->colour, *b = pixel_at(search->drawn, x + sample->x, y + sample->y);
        int both = MIN(a[3], b[3]), unlike = abs(a[3] - b[3]);
        if (both)
            unlike += both * (abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2])) >> 9;
        sum += sample->weight * MIN(unlike, WORST_PIXEL);
    }
    return sum > allowed ? INFINITY : cost + sum / search->patch->weight;
}

static void try_place(const Search *search, int x, int y, Place *best)
{
    double cost = cost_at(search, x, y, best->cost);
    if (cost < best->cost)
        *best = (Place){x, y, cost};
}

/// Goes downhill in ever smaller steps.
static void refine(const Search *search, int step, Place *best)
{
    while (step > 0) {
        Place from = *best;
        for (int i = 0; i < 9; i++)
            if (i != 4)
                try_place(search, from.x + (i % 3 - 1) * step, from.y + (i / 3 - 1) * step, best);
        step = best->cost < from.cost ? step : step / 2;
    }
}

/// @param avoid NULL, or a place to keep a radius away from
static Place scan(const Search *search, double most, const Place *avoid)
{
    // Between two steps of a large patch's search, it looks worse than it is.
    static const double coarse = 0.06;
    int step = search->patch->step, radius = search->patch->radius;
    PnRect area = search->drawn->visible;
    Place best = {.cost = most + (step > 1 ? coarse : 0)}, near = {.cost = INFINITY};
    double start = best.cost;
    if (!avoid) {
        try_place(search, (int)lround(search->expected[0]), (int)lround(search->expected[1]), &near);
        refine(search, step, &near);
        best = near.cost < best.cost ? near : best;
    }
    for (int y = area.y; y < area.y + area.height && best.cost > search->cost; y += step)
        for (int x = area.x; x < area.x + area.width; x += step)
            if (!avoid || abs(x - avoid->x) > radius || abs(y - avoid->y) > radius)
                try_place(search, x, y, &best);
    if (best.cost < start && step > 1)
        refine(search, step / 2, &best);
    return best.cost < most ? best : (Place){.cost = INFINITY};
}

static void turn(Search *search, double degrees, const double expected[2])
{
    const PnPatch *patch = search->patch;
    double s = sin(degrees * G_PI / 180), c = cos(degrees * G_PI / 180);
    for (int i = 0; i < patch->count; i++) {
        const Sample *sample = &patch->samples[i];
        search->samples[i] = *sample;
        search->samples[i].x = (int)lround(c * sample->x - s * sample->y);
        search->samples[i].y = (int)lround(s * sample->x + c * sample->y);
    }
    double x = patch->lead[0] - 0.5, y = patch->lead[1] - 0.5;
    search->lead[0] = patch->lead[0] + round(c * x - s * y - x);
    search->lead[1] = patch->lead[1] + round(s * x + c * y - y);
    search->cost = degrees == 0 ? 0 : TURN_COST * (1 + fabs(degrees) / 45);
    search->distance_cost = DISTANCE_COST / patch->radius;
    for (int axis = 0; axis < 2; axis++)
        search->expected[axis] = expected[axis] - search->lead[axis];
}

bool pn_patch_find(const PnPatch *patch, const PnDrawn *drawn, const double expected[2], double most, PnMatch *match)
{
    static const double angles[] = {0, 12, -12, 25, -25, 45, -45, 70, -70, 90, -90}, rival = 1.15;
    Search search = {patch, drawn};
    Place best = {.cost = most};
    double angle = NAN;
    for (guint i = 0; i < G_N_ELEMENTS(angles); i++) {
        turn(&search, angles[i], expected);
        if (search.cost >= best.cost)
            break;
        Place place = scan(&search, best.cost, NULL);
        if (place.cost < best.cost) {
            best = place;
            angle = angles[i];
        }
    }
    if (isnan(angle))
        return false;
    turn(&search, angle, expected);
    *match = (PnMatch){{best.x + search.lead[0], best.y + search.lead[1]}, best.cost};
    match->rivalled = best.cost > 0 && isfinite(scan(&search, best.cost * rival, &best).cost);
    return true;
}
