#include "core/image/sparse.h"

#include <string.h>

/// Visible pixels side by side, which follow it.
typedef struct {
    gint32 x, width;
} Run;

struct PnSparse {
    PnRect area;
    guint8 *runs;
    gsize rows[]; ///< where each row's runs start, and where the last row's end
};

/// Finds a row's runs, and writes them if there is somewhere to.
/// @return their size
static gsize put_row(const PnImage *image, int y, guint8 *to)
{
    const guint8 *row = pn_image_pixel(image, image->area.x, y);
    gsize size = 0;
    for (int x = 0, width = image->area.width; x < width; x++) {
        int start = x;
        while (x < width && row[4 * x + 3] > 0)
            x++;
        if (x == start)
            continue;
        if (to) {
            *(Run *)(to + size) = (Run){image->area.x + start, x - start};
            memcpy(to + size + sizeof(Run), row + 4 * start, (gsize)4 * (x - start));
        }
        size += sizeof(Run) + (gsize)4 * (x - start);
    }
    return size;
}

PnSparse *pn_sparse_new(const PnImage *image, GError **error)
{
    PnRect area = image->area;
    PnSparse *sparse = g_atomic_rc_box_alloc0(sizeof(PnSparse) + (area.height + 1) * sizeof(gsize));
    sparse->area = area;
    for (int y = 0; y < area.height; y++)
        sparse->rows[y + 1] = sparse->rows[y] + put_row(image, area.y + y, NULL);
    sparse->runs = g_try_malloc(sparse->rows[area.height] + 1);
    if (!sparse->runs) {
        pn_sparse_unref(sparse);
        return pn_image_no_memory(area, error);
    }
    for (int y = 0; y < area.height; y++)
        if (sparse->rows[y + 1] > sparse->rows[y])
            put_row(image, area.y + y, sparse->runs + sparse->rows[y]);
    return sparse;
}

PnSparse *pn_sparse_ref(PnSparse *sparse)
{
    return g_atomic_rc_box_acquire(sparse);
}

static void clear(void *sparse)
{
    g_free(((PnSparse *)sparse)->runs);
}

void pn_sparse_unref(PnSparse *sparse)
{
    g_atomic_rc_box_release_full(sparse, clear);
}

gsize pn_sparse_bytes(const PnSparse *sparse)
{
    return sparse->rows[sparse->area.height] + sparse->area.height * sizeof(gsize);
}

/// Copies what lies inside a rectangle to `target`, if there is one, and gives its bounds.
static PnRect visit(const PnSparse *sparse, PnRect within, PnImage *target)
{
    PnRect bounds = {0};
    within = pn_rect_intersect(within, sparse->area);
    for (int y = within.y; y < within.y + within.height; y++) {
        const gsize *row = &sparse->rows[y - sparse->area.y];
        for (gsize at = row[0]; at < row[1];) {
            Run run = *(const Run *)(sparse->runs + at);
            int left = MAX(run.x, within.x), right = MIN(run.x + run.width, within.x + within.width);
            if (left < right && target)
                memcpy(pn_image_pixel(target, left, y), sparse->runs + at + sizeof run + 4 * (left - run.x),
                       (gsize)4 * (right - left));
            else if (left < right)
                bounds = pn_rect_union(bounds, (PnRect){left, y, right - left, 1});
            at += sizeof run + (gsize)4 * run.width;
        }
    }
    return bounds;
}

PnRect pn_sparse_bounds(const PnSparse *sparse, PnRect within)
{
    return visit(sparse, within, NULL);
}

PnImage *pn_sparse_crop(const PnSparse *sparse, PnRect area, GError **error)
{
    PnImage *image = pn_image_try_new(area, error);
    if (image)
        visit(sparse, area, image);
    return image;
}
