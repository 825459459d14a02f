#include <string.h>

#include "core/render/render.h"
#include "tests/support/support.h"

/// Page 0 is three pixels by two, told apart by their red: 1 2 3 over 4 5 and a clear one. No other page exists.
static PnImage *load(guint page, G_GNUC_UNUSED void *data, GError **error)
{
    if (page > 0) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, "gone.png");
        return NULL;
    }
    PnImage *image = pn_image_new((PnRect){0, 0, 3, 2});
    for (int i = 0; i < 5; i++)
        memcpy(image->pixels + 4 * i, (guint8[]){i + 1, 200, 100, 255}, 4);
    return image;
}

static PantinQuad quad(float x, float y, float ux, float uy, float vx, float vy)
{
    return (PantinQuad){x, y, ux, uy, vx, vy, 0, 0, 3, 2, 0, 0, 255, 255, 255, 255};
}

static void assert_flattens_to(PantinQuad one, PnRect area, const char *reds)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    g_autoptr(PnImage) image = pn_render_flatten(renderer, &one, 1);
    g_assert_cmpmem(&image->area, sizeof area, &area, sizeof area);
    for (int i = 0; reds[i]; i++)
        g_assert_cmpint(image->pixels[4 * i], ==, reds[i] - '0');
    pn_renderer_free(renderer);
}

static void test_quads_are_moved_mirrored_turned_and_scaled_exactly(void)
{
    assert_flattens_to(quad(-1, 5, 3, 0, 0, 2), (PnRect){-1, 5, 3, 2}, "123450");
    assert_flattens_to(quad(1, 0, -3, 0, 0, 2), (PnRect){-2, 0, 3, 2}, "321054");
    assert_flattens_to(quad(0, 0, 0, 3, -2, 0), (PnRect){-2, 0, 2, 3}, "415203");
    assert_flattens_to(quad(0, 0, 6, 0, 0, 2), (PnRect){0, 0, 6, 2}, "112233445500");
}

static void test_tint_and_alpha_multiply_and_colour_stays_straight(void)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    PantinQuad faint = quad(0, 0, 3, 0, 0, 2);
    faint.green = 51;
    faint.alpha = 3;
    g_autoptr(PnImage) image = pn_render_flatten(renderer, &faint, 1);
    g_assert_cmpmem(image->pixels, 4, ((guint8[]){1, 40, 100, 3}), 4);
    pn_renderer_free(renderer);
}

static void test_picking_sees_through_clear_pixels(void)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    PantinQuad quads[] = {quad(1, 1, 3, 0, 0, 2), quad(0, 0, 3, 0, 0, 2)};
    g_assert_cmpint(pn_render_pick(renderer, quads, 2, 1.2, 1.9), ==, 1);
    g_assert_cmpint(pn_render_pick(renderer, quads, 2, 2.2, 1.9), ==, 0);
    g_assert_cmpint(pn_render_pick(renderer, quads, 2, -0.1, 0), ==, -1);
    pn_renderer_free(renderer);
}

static void test_a_missing_page_shows_a_placeholder_and_says_why(void)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    PantinQuad lost = quad(0, 0, 3, 0, 0, 2);
    lost.page = 1;
    g_autoptr(PnImage) image = pn_render_flatten(renderer, &lost, 1);
    g_assert_cmpint(image->area.width, ==, 3);
    g_assert_cmpstr(pn_renderer_error(renderer)->message, ==, "gone.png");
    pn_renderer_free(renderer);
}

static void test_painting_is_crisp_wherever_a_kept_pose_stands(void)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 32, 1);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, 4, 4);
    PantinQuad here = quad(0, 0, 3, 0, 0, 2), there = quad(4.25F, 0, 3, 0, 0, 2);
    pn_render_paint(renderer, cairo, &here, 1, 1);
    pn_render_paint(renderer, cairo, &there, 1, 1);
    cairo_surface_flush(surface);
    const guint32 *row = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int x = 0; x < 32; x++)
        g_assert_cmpint(row[x] >> 16 & 255, ==, "11112222333300000111122223333000"[x] - '0');
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    pn_renderer_free(renderer);
}

static void test_pixels_are_all_one_size_on_a_display_scaled_by_a_fraction(void)
{
    PnRenderer *renderer = pn_renderer_new(load, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 16, 1);
    cairo_surface_set_device_scale(surface, 1.5, 1.5);
    cairo_t *cairo = cairo_create(surface);
    pn_render_set_density(cairo, 1.5);
    cairo_translate(cairo, 2, 0);
    cairo_scale(cairo, pn_crisp_zoom(3, 1.5), pn_crisp_zoom(3, 1.5));
    PantinQuad here = quad(0, 0, 3, 0, 0, 2);
    pn_render_paint_pose(renderer, cairo, &here, 1, 1);
    cairo_surface_flush(surface);
    const guint32 *row = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int x = 0; x < 16; x++)
        g_assert_cmpint(row[x] >> 16 & 255, ==, "0001111222233330"[x] - '0');
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    pn_renderer_free(renderer);
}

/// Smooth art of 800 px by 600, whose red is a quarter of x and whose green a quarter of y, with a clear margin at the
/// left.
static PnImage *load_large(G_GNUC_UNUSED guint page, G_GNUC_UNUSED void *data, G_GNUC_UNUSED GError **error)
{
    PnImage *image = pn_image_new((PnRect){0, 0, 800, 600});
    for (int y = 0; y < 600; y++)
        for (int x = 30; x < 800; x++)
            memcpy(pn_image_pixel(image, x, y), (guint8[]){x / 4, y / 4, x * y % 251, 255}, 4);
    return image;
}

static void test_a_large_pose_is_painted_as_exported_up_close_and_in_its_place_from_afar(void)
{
    PnRenderer *renderer = pn_renderer_new(load_large, NULL);
    PantinQuad upright = {-300, -500, 800, 0, 0, 600, 0, 0, 800, 600, 0, 0, 255, 255, 255, 255}, turned = upright;
    PnRect bounds = pn_render_bounds(renderer, &upright, 1), visible = {-270, -500, 770, 600};
    g_assert_cmpmem(&bounds, sizeof bounds, &visible, sizeof visible);
    memcpy(&turned.ux, (float[]){768, 224, -168, 576}, 4 * sizeof(float));
    g_autoptr(PnImage) exported = pn_render_flatten(renderer, &turned, 1);
    for (int reduction = 1; reduction <= 4; reduction += 3) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 1);
        cairo_t *cairo = cairo_create(surface);
        cairo_scale(cairo, 1.0 / reduction, 1.0 / reduction);
        cairo_translate(cairo, 20, 100);
        pn_render_paint_pose(renderer, cairo, &turned, 1, 1);
        cairo_surface_flush(surface);
        const guint32 *row = (const guint32 *)cairo_image_surface_get_data(surface);
        for (int x = 0; x < 40; x++) {
            const guint8 *pixel = pn_image_pixel(exported, x * reduction - 20, -100);
            g_assert_cmpint(abs((int)(row[x] >> 16 & 255) - pixel[0]), <, reduction);
            g_assert_cmpint(abs((int)(row[x] >> 8 & 255) - pixel[1]), <, reduction);
            g_assert_true(reduction > 1 || (row[x] & 255) == pixel[2]);
        }
        cairo_destroy(cairo);
        cairo_surface_destroy(surface);
    }
    pn_renderer_free(renderer);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/raster/quads-are-moved-mirrored-turned-and-scaled-exactly",
                    test_quads_are_moved_mirrored_turned_and_scaled_exactly);
    g_test_add_func("/raster/tint-and-alpha-multiply-and-colour-stays-straight",
                    test_tint_and_alpha_multiply_and_colour_stays_straight);
    g_test_add_func("/raster/picking-sees-through-clear-pixels", test_picking_sees_through_clear_pixels);
    g_test_add_func("/raster/a-missing-page-shows-a-placeholder-and-says-why",
                    test_a_missing_page_shows_a_placeholder_and_says_why);
    g_test_add_func("/raster/painting-is-crisp-wherever-a-kept-pose-stands",
                    test_painting_is_crisp_wherever_a_kept_pose_stands);
    g_test_add_func("/raster/pixels-are-all-one-size-on-a-display-scaled-by-a-fraction",
                    test_pixels_are_all_one_size_on_a_display_scaled_by_a_fraction);
    g_test_add_func("/raster/a-large-pose-is-painted-as-exported-up-close-and-in-its-place-from-afar",
                    test_a_large_pose_is_painted_as_exported_up_close_and_in_its_place_from_afar);
    return g_test_run();
}
