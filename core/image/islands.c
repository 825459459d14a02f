#include "core/image/islands.h"

#include <string.h>

#include "core/limits.h"

/// Marks and measures the piece that a pixel is in, a run of pixels at a time.
/// @param seen one for each pixel of `within`
static PnIsland flood(const PnImage *image, PnRect within, guint8 *seen, GArray *stack, int start)
{
    PnIsland piece = {0};
    g_array_append_val(stack, start);
    while (stack->len) {
        int at = g_array_index(stack, int, stack->len - 1), y = at / within.width, left = at % within.width;
        g_array_set_size(stack, stack->len - 1);
        if (seen[at])
            continue;
        const guint8 *alpha = pn_image_pixel(image, within.x, within.y + y) + 3;
        int right = left;
        while (left > 0 && alpha[4L * (left - 1)])
            left--;
        while (right < within.width && alpha[4L * right])
            right++;
        memset(seen + (gsize)y * within.width + left, 1, right - left);
        piece.area = pn_rect_union(piece.area, (PnRect){within.x + left, within.y + y, right - left, 1});
        piece.pixels += right - left;
        for (int row = y - 1; row <= y + 1; row += 2) {
            bool in_run = false;
            for (int x = MAX(left - 1, 0); row >= 0 && row < within.height && x <= right && x < within.width; x++) {
                int next = row * within.width + x;
                bool is_new = !seen[next] && pn_image_pixel(image, within.x + x, within.y + row)[3];
                if (is_new && !in_run)
                    g_array_append_val(stack, next);
                in_run = is_new;
            }
        }
    }
    return piece;
}

GArray *pn_image_pieces(const PnImage *image, PnRect within)
{
    within = pn_rect_intersect(within, image->area);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(PnIsland));
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(int));
    g_autofree guint8 *seen = g_malloc0((gsize)within.width * within.height + 1);
    for (int y = 0, at = 0; y < within.height; y++) {
        const guint8 *alpha = pn_image_pixel(image, within.x, within.y + y) + 3;
        for (int x = 0; x < within.width; x++, at++) {
            if (!alpha[4L * x] || seen[at])
                continue;
            if (pieces->len == PN_MAX_LIST)
                return NULL;
            PnIsland piece = flood(image, within, seen, stack, at);
            g_array_append_val(pieces, piece);
        }
    }
    return g_steal_pointer(&pieces);
}

static int largest_first(const void *a, const void *b)
{
    gint64 left = ((const PnIsland *)a)->pixels, right = ((const PnIsland *)b)->pixels;
    return (left < right) - (left > right);
}

static GArray *sorted_by_size(const GArray *islands)
{
    GArray *sorted = g_array_copy((GArray *)islands);
    g_array_sort(sorted, largest_first);
    return sorted;
}

PnIsland pn_islands_typical(const GArray *islands)
{
    g_autoptr(GArray) sorted = sorted_by_size(islands);
    gint64 left = 0;
    for (guint i = 0; i < sorted->len; i++)
        left += g_array_index(sorted, PnIsland, i).pixels;
    for (guint i = 0; i < sorted->len; i++)
        if ((left -= 2 * g_array_index(sorted, PnIsland, i).pixels) <= 0)
            return g_array_index(sorted, PnIsland, i);
    return (PnIsland){0};
}

/// The clear pixels between two boxes; negative if they overlap.
static int gap_between(PnRect a, PnRect b)
{
    return MAX(MAX(a.x - b.x - b.width, b.x - a.x - a.width), MAX(a.y - b.y - b.height, b.y - a.y - a.height));
}

GArray *pn_pieces_join(const GArray *pieces)
{
    PnIsland typical = pn_islands_typical(pieces);
    int reach = MAX(typical.area.width, typical.area.height) / 2;
    g_autoptr(GArray) sorted = sorted_by_size(pieces);
    GArray *islands = g_array_new(false, false, sizeof(PnIsland));
    for (guint i = 0; i < sorted->len; i++) {
        PnIsland piece = g_array_index(sorted, PnIsland, i), *nearest = NULL;
        int least = G_MAXINT;
        for (guint j = 0; j < islands->len; j++) {
            int gap = gap_between(piece.area, g_array_index(islands, PnIsland, j).area);
            if (gap < least) {
                least = gap;
                nearest = &g_array_index(islands, PnIsland, j);
            }
        }
        // Two whole figures stay apart where only the corners of their boxes overlap.
        PnRect shared = nearest ? pn_rect_intersect(piece.area, nearest->area) : (PnRect){0};
        bool is_inside = 3L * shared.width * shared.height > (gint64)piece.area.width * piece.area.height;
        if (nearest && (is_inside || (piece.pixels * 3 < typical.pixels && least <= reach)))
            *nearest = (PnIsland){pn_rect_union(nearest->area, piece.area), nearest->pixels + piece.pixels};
        else
            g_array_append_val(islands, piece);
    }
    return islands;
}
