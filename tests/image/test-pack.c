#include <string.h>

#include "core/image/atlas.h"
#include "core/image/palette.h"
#include "tests/support/support.h"

static void assert_apart(const PnPackItem *items, guint count, int gap)
{
    for (guint i = 0; i < count; i++) {
        PnRect padded = items[i].rect;
        padded = (PnRect){padded.x - gap, padded.y - gap, padded.width + 2 * gap, padded.height + 2 * gap};
        for (guint other = 0; other < i; other++) {
            if (items[other].page == items[i].page)
                g_assert_cmpint(pn_rect_intersect(padded, items[other].rect).width, ==, 0);
        }
    }
}

static void random_rectangles_lie_apart_and_inside_their_pages(void)
{
    g_autoptr(GRand) chance = g_rand_new_with_seed(7);
    for (int round = 0; round < 200; round++) {
        int gap = g_rand_int_range(chance, 0, 5), page_size = g_rand_int_range(chance, 16, 300);
        bool power_of_two = g_rand_boolean(chance);
        int longest = g_rand_int_range(chance, 1, pn_pack_side(page_size, power_of_two) + 1);
        guint count = g_rand_int_range(chance, 1, 80);
        g_autofree PnPackItem *items = g_new0(PnPackItem, count);
        for (guint i = 0; i < count; i++)
            items[i].rect =
                (PnRect){0, 0, g_rand_int_range(chance, 1, longest + 1), g_rand_int_range(chance, 1, longest + 1)};

        g_autoptr(GArray) pages = pn_pack(items, count, gap, page_size, power_of_two);
        assert_apart(items, count, gap);
        for (guint i = 0; i < count; i++) {
            g_assert_cmpuint(items[i].page, <, pages->len);
            PnRect page = g_array_index(pages, PnRect, items[i].page), inside = pn_rect_intersect(page, items[i].rect);
            g_assert_cmpmem(&inside, sizeof inside, &items[i].rect, sizeof inside);
            g_assert_cmpint(MAX(page.width, page.height), <=, page_size);
            g_assert_true(!power_of_two || ((page.width & (page.width - 1)) | (page.height & (page.height - 1))) == 0);
        }
    }
}

static void squares_that_tile_a_page_need_no_other(void)
{
    PnPackItem items[16];
    for (guint i = 0; i < G_N_ELEMENTS(items); i++)
        items[i] = (PnPackItem){{0, 0, 13, 13}};
    g_autoptr(GArray) pages = pn_pack(items, G_N_ELEMENTS(items), 4, 4 * 13 + 3 * 4, false);
    g_assert_cmpuint(pages->len, ==, 1);
}

static void a_palette_is_exact_up_to_255_colours(void)
{
    for (int colours = 255; colours <= 256; colours++) {
        g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, colours + 1, 1});
        for (int x = 0; x < colours; x++)
            memcpy(pn_image_pixel(image, x, 0), (const guint8[]){x, x * 7 % 256, 3, 255}, 4);
        PnColourMap palette;
        g_autofree guint8 *indices = pn_palette_reduce(image, &palette);
        int exact = 0;
        for (int x = 0; x < colours; x++)
            exact += indices[x] != 0 && memcmp(palette.colours[indices[x]], pn_image_pixel(image, x, 0), 3) == 0;
        g_assert_cmpint(exact, ==, colours == 255 ? 255 : 254);
        g_assert_cmpint(indices[colours], ==, 0);
        g_assert_cmpint(palette.lost_colours, ==, colours > 255);
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/pack/random-rectangles-lie-apart-and-inside-their-pages",
                    random_rectangles_lie_apart_and_inside_their_pages);
    g_test_add_func("/pack/squares-that-tile-a-page-need-no-other", squares_that_tile_a_page_need_no_other);
    g_test_add_func("/palette/is-exact-up-to-255-colours", a_palette_is_exact_up_to_255_colours);
    return g_test_run();
}
