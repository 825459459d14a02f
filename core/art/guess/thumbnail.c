#include "core/art/guess/thumbnail.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = PN_THUMBNAIL_SIDE, SOLID = 160 };

void pn_thumbnail_draw(PnThumbnail *thumbnail, const PnImage *image, PnRect figure, int scale)
{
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

double pn_thumbnail_face(const PnThumbnail *thumbnail)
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

double pn_thumbnail_heading(const PnThumbnail *side, const PnThumbnail *front, const PnThumbnail *back)
{
    PnRect box = upper_body(side), front_box = upper_body(front), back_box = upper_body(back);
    double moment = 0, weight = 0;
    for (int y = box.y; y < box.y + box.height; y++) {
        double frontness[SIDE], middle = 0, count = 0;
        for (int x = 0; x < SIDE; x++) {
            const guint8 *pixel = side->pixels[y][x];
            frontness[x] = 0;
            if (pixel[3] < SOLID)
                continue;
            int in_front = count_alike(front, front_box, pixel), behind = count_alike(back, back_box, pixel);
            // A rare colour, such as an eye's, says more than a common one.
            frontness[x] = (in_front - behind) / (in_front + behind + 1.0) / sqrt(count_alike(side, box, pixel));
            middle += x;
            count++;
        }
        for (int x = 0; x < SIDE && count > 0; x++) {
            moment += frontness[x] * (x - middle / count);
            weight += fabs(frontness[x] * (x - middle / count));
        }
    }
    return moment / (weight + 0.3);
}
