#include "core/image/atlas.h"

#include <math.h>
#include <stb/stb_rect_pack.h>

enum { WIDTHS_TRIED = 24 };

typedef struct {
    int gap, side;
    bool power_of_two;
} Rules;

static int power_of_two_above(int length)
{
    return length <= 1 ? 1 : 1 << g_bit_storage(length - 1);
}

int pn_pack_side(int page_size, bool power_of_two)
{
    return power_of_two ? power_of_two_above(page_size + 1) / 2 : page_size;
}

static int tallest_first(const void *first, const void *second)
{
    const PnPackItem *a = *(PnPackItem *const *)first, *b = *(PnPackItem *const *)second;
    if (a->rect.height != b->rect.height)
        return b->rect.height - a->rect.height;
    if (a->rect.width != b->rect.width)
        return b->rect.width - a->rect.width;
    return (a > b) - (a < b);
}

/// Places what fits in `width`, marks the rest with page -1, and counts those in `left_over`.
/// @return the size of the page
static PnRect fill_page(const Rules *rules, GPtrArray *items, int page, int width, guint *left_over)
{
    stbrp_context context;
    g_autofree stbrp_node *nodes = g_new(stbrp_node, width + rules->gap);
    stbrp_init_target(&context, width + rules->gap, rules->side + rules->gap, nodes, width + rules->gap);

    PnRect size = {0};
    *left_over = 0;
    for (guint i = 0; i < items->len; i++) {
        // One at a time, because stb's own sort leaves the order of equal sizes to the C library.
        PnPackItem *item = items->pdata[i];
        stbrp_rect rect = {.w = item->rect.width + rules->gap, .h = item->rect.height + rules->gap};
        if (!stbrp_pack_rects(&context, &rect, 1)) {
            item->page = -1;
            ++*left_over;
            continue;
        }
        *item = (PnPackItem){{rect.x, rect.y, item->rect.width, item->rect.height}, page};
        size.width = MAX(size.width, rect.x + item->rect.width);
        size.height = MAX(size.height, rect.y + item->rect.height);
    }
    if (rules->power_of_two)
        return (PnRect){0, 0, power_of_two_above(size.width), power_of_two_above(size.height)};
    return size;
}

/// Of the widths around a square's, the one at which all the items take least room. They must fit at the full width.
static int best_width(const Rules *rules, GPtrArray *items, PnRect full)
{
    double area = 0;
    for (guint i = 0; i < items->len; i++) {
        const PnPackItem *item = items->pdata[i];
        area += (double)(item->rect.width + rules->gap) * (item->rect.height + rules->gap);
    }

    int best = rules->side, previous = 0;
    gint64 least = (gint64)full.width * full.height;
    // A long thin page is a poor texture, however full.
    if (full.width > 4 * full.height)
        least = G_MAXINT64;
    for (int i = 0; i < WIDTHS_TRIED; i++) {
        int width = (int)ceil(sqrt(area) * (0.7 + 1.3 * i / (WIDTHS_TRIED - 1)));
        width = MIN(rules->power_of_two ? power_of_two_above(width) : width, rules->side);
        if (width == previous)
            continue;
        previous = width;
        guint left_over;
        PnRect size = fill_page(rules, items, 0, width, &left_over);
        if (left_over == 0 && (gint64)size.width * size.height < least) {
            least = (gint64)size.width * size.height;
            best = width;
        }
    }
    return best;
}

GArray *pn_pack(PnPackItem *items, guint count, int gap, int page_size, bool power_of_two)
{
    const Rules rules = {gap, pn_pack_side(page_size, power_of_two), power_of_two};
    g_autoptr(GPtrArray) waiting = g_ptr_array_sized_new(count);
    for (guint i = 0; i < count; i++) {
        g_assert(items[i].rect.width <= rules.side && items[i].rect.height <= rules.side);
        g_ptr_array_add(waiting, &items[i]);
    }
    g_ptr_array_sort(waiting, tallest_first);

    GArray *pages = g_array_new(false, false, sizeof(PnRect));
    while (waiting->len > 0) {
        int page = (int)pages->len;
        guint left_over;
        PnRect size = fill_page(&rules, waiting, page, rules.side, &left_over);
        if (left_over == 0)
            size = fill_page(&rules, waiting, page, best_width(&rules, waiting, size), &left_over);
        g_array_append_val(pages, size);

        guint kept = 0;
        for (guint i = 0; i < waiting->len; i++) {
            if (((PnPackItem *)waiting->pdata[i])->page < 0)
                waiting->pdata[kept++] = waiting->pdata[i];
        }
        g_ptr_array_set_size(waiting, (int)kept);
    }
    return pages;
}
