#include "core/art/guess/thumbnail.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = PN_THUMBNAIL_SIDE, SOLID = 160 };

void pn_thumbnail_draw(PnThumbnail *thumbnail, PnFigure from, int scale)
{
    const PnImage *image = from.image;
    PnRect figure = from.figure;
    thumbnail->from = from;
    double centre[2] = {0}, weight = 0;
    for (int y = figure.y; y < figure.y + figure.height; y++) {
        for (int x = figure.x; x < figure.x + figure.width; x++) {
            int alpha = pn_image_pixel(image, x, y)[3];
            centre[0] += (x + 0.5) * alpha;
            centre[1] += (y + 0.5) * alpha;
            weight += alpha;
        }
    }
    int left = (int)lround(centre[0] / MAX(weight, 1)) - SIDE / 2 * scale;
    int top = (int)lround(centre[1] / MAX(weight, 1)) - SIDE / 2 * scale;
    for (int i = 0; i < SIDE * SIDE; i++) {
        PnRect block =
            pn_rect_intersect(figure, (PnRect){left + i % SIDE * scale, top + i / SIDE * scale, scale, scale});
        gint64 sums[4] = {0};
        for (int j = 0; j < block.width * block.height; j++) {
            const guint8 *pixel = pn_image_pixel(image, block.x + j % block.width, block.y + j / block.width);
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += channel < 3 ? pixel[channel] * pixel[3] / 255 : pixel[3];
        }
        for (int channel = 0; channel < 4; channel++)
            thumbnail->pixels[i / SIDE][i % SIDE][channel] = (guint8)(sums[channel] / scale / scale);
    }
}

static int colour_distance(const guint8 *a, const guint8 *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

double pn_thumbnail_distance(const PnThumbnail *a, const PnThumbnail *b, bool flipped)
{
    // Centres are rounded, so the figures may lie a pixel apart.
    static const int shifts[][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    double least = INFINITY;
    for (guint i = 0; i < G_N_ELEMENTS(shifts) && least > 0; i++) {
        int different = 0, drawn = 1;
        for (int y = 1; y < SIDE - 1; y++) {
            for (int x = 1; x < SIDE - 1; x++) {
                const guint8 *one = a->pixels[y][x];
                const guint8 *other = b->pixels[y + shifts[i][1]][(flipped ? SIDE - 1 - x : x) + shifts[i][0]];
                int most = MAX(one[3], other[3]);
                if (most)
                    different += MIN(abs(one[3] - other[3]) + colour_distance(one, other), most);
                drawn += most;
            }
        }
        least = MIN(least, (double)different / drawn);
    }
    return least;
}

/// The box around the head and chest.
static PnRect upper_body(const PnThumbnail *thumbnail)
{
    PnRect box = {0};
    for (int i = 0; i < SIDE * SIDE; i++)
        if (thumbnail->pixels[i / SIDE][i % SIDE][3] >= SOLID)
            box = pn_rect_union(box, (PnRect){i % SIDE, i / SIDE, 1, 1});
    box.height = box.height * 7 / 10;
    return box;
}

static bool is_skin(const guint8 *pixel)
{
    return pixel[0] > 170 && pixel[0] > pixel[1] + 10 && pixel[1] > pixel[2] && 2 * pixel[2] > pixel[0] - 40;
}

static double contrast(const PnThumbnail *thumbnail)
{
    PnRect box = upper_body(thumbnail);
    int reach = MAX(MIN(box.width, box.height) / 4, 2), count = 1;
    double sum = 0;
    for (int y = box.y + box.height / 4; y < box.y + box.height; y++) {
        for (int x = SIDE / 2 - reach; x < SIDE / 2 + reach; x++) {
            const guint8 *pixel = thumbnail->pixels[y][x], *before = thumbnail->pixels[y][x - 1],
                         *after = thumbnail->pixels[y][x + 1];
            if (MIN(pixel[3], MIN(before[3], after[3])) < SOLID)
                continue;
            sum += (colour_distance(pixel, before) + colour_distance(pixel, after)) / 510.0 + 0.3 * is_skin(pixel);
            count++;
        }
    }
    return sum / count;
}

/// How many pixels of an upper body have about that colour.
static int count_alike(const PnThumbnail *thumbnail, PnRect box, const guint8 *colour)
{
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            count += thumbnail->pixels[y][x][3] >= SOLID && colour_distance(thumbnail->pixels[y][x], colour) < 40;
    return count;
}

/// How much more one amount is than another, from -1 to 1. Amounts as small as `slight` say little.
static double excess(double a, double b, double slight)
{
    return (a - b) / (a + b + slight);
}

/// The shares of an upper body that are skin, and that have colours which the other view has little of.
static void measure_colours(const PnThumbnail *own, const PnThumbnail *other, double *skin, double *unshared)
{
    PnRect box = upper_body(own), other_box = upper_body(other);
    int count = 1;
    for (int i = box.y * SIDE; i < (box.y + box.height) * SIDE; i++) {
        const guint8 *pixel = own->pixels[i / SIDE][i % SIDE];
        if (pixel[3] < SOLID)
            continue;
        *skin += is_skin(pixel);
        *unshared += 1.0 / (1 + count_alike(other, other_box, pixel));
        count++;
    }
    *skin /= count;
    *unshared /= count;
}

double pn_thumbnail_frontness(const PnThumbnail *a, const PnThumbnail *b)
{
    double skin[2] = {0}, unshared[2] = {0};
    measure_colours(a, b, &skin[0], &unshared[0]);
    measure_colours(b, a, &skin[1], &unshared[1]);
    return 0.4 * excess(contrast(a), contrast(b), 0.01) + 0.4 * excess(unshared[0], unshared[1], 0.01) +
           0.2 * excess(skin[0], skin[1], 0.03);
}

double pn_thumbnail_heading(const PnThumbnail *side, const PnThumbnail *front, const PnThumbnail *back)
{
    PnRect box = upper_body(side), front_box = upper_body(front), back_box = upper_body(back);
    // Each colour is looked for in the whole upper body, and at its own height.
    double moments[2] = {0}, weights[2] = {0};
    for (int y = MAX(box.y, 1); y < box.y + box.height; y++) {
        PnRect level = {0, y - 1, SIDE, 3};
        double middle = 0, count = 0;
        for (int x = 0; x < SIDE; x++) {
            middle += side->pixels[y][x][3] >= SOLID ? x : 0;
            count += side->pixels[y][x][3] >= SOLID;
        }
        for (int x = 0; x < SIDE; x++) {
            const guint8 *pixel = side->pixels[y][x];
            if (pixel[3] < SOLID)
                continue;
            // A rare colour, such as an eye's, says more than a common one.
            const double frontness[] = {
                excess(count_alike(front, front_box, pixel), count_alike(back, back_box, pixel), 1) /
                    sqrt(count_alike(side, box, pixel)),
                excess(count_alike(front, level, pixel), count_alike(back, level, pixel), 1)};
            for (int i = 0; i < 2; i++) {
                moments[i] += frontness[i] * (x - middle / count);
                weights[i] += fabs(frontness[i] * (x - middle / count));
            }
        }
    }
    return (moments[0] / (weights[0] + 0.3) + moments[1] / (weights[1] + 1)) / 2;
}
