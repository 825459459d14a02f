#include <string.h>

#include "core/image/image.h"
#include "tests/support/support.h"

static void png_keeps_every_pair_of_colour_and_alpha(void)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){-3, 5, 256, 256});
    for (gsize i = 0; i < 65536; i++)
        memcpy(image->pixels + 4 * i, (guint8[]){i & 255, 1, 2, i >> 8}, 4);
    g_autoptr(GBytes) png = pn_png_encode(image);
    g_autoptr(PnImage) read = pn_png_decode(png, "a.png", NULL);
    g_assert_cmpmem(read->pixels, 4 << 16, image->pixels, 4 << 16);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) half = g_bytes_new_from_bytes(png, 0, g_bytes_get_size(png) / 2);
    g_assert_null(pn_png_decode(half, "a.png", &error));
    g_assert_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_DAMAGED);
}

static void a_crop_keeps_its_place_and_is_clear_where_it_overhangs(void)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){-4, -4, 8, 8});
    pn_image_pixel(image, -2, 1)[3] = pn_image_pixel(image, 3, 2)[3] = 1;
    g_autoptr(PnImage) crop = pn_image_crop(image, (PnRect){0, 0, 9, 9}, NULL);
    PnRect all = pn_image_bounds(image, (PnRect){-99, -99, 999, 999}), kept = pn_image_bounds(crop, crop->area);
    g_assert_cmpmem(&all, sizeof all, (&(PnRect){-2, 1, 6, 2}), sizeof all);
    g_assert_cmpmem(&kept, sizeof kept, (&(PnRect){3, 2, 1, 1}), sizeof kept);
}

static void half_clear_pixels_mix_by_their_weights(void)
{
    // 0.2 of blue over 0.5 of red covers 0.6, of which a third is blue.
    guint8 pixel[] = {255, 0, 0, 128};
    pn_pixel_over(pixel, (guint8[]){0, 0, 255, 51});
    g_assert_cmpmem(pixel, 4, ((guint8[]){170, 0, 85, 153}), 4);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/pixels/png-keeps-every-pair-of-colour-and-alpha", png_keeps_every_pair_of_colour_and_alpha);
    g_test_add_func("/pixels/a-crop-keeps-its-place-and-is-clear-where-it-overhangs",
                    a_crop_keeps_its_place_and_is_clear_where_it_overhangs);
    g_test_add_func("/pixels/half-clear-pixels-mix-by-their-weights", half_clear_pixels_mix_by_their_weights);
    return g_test_run();
}
