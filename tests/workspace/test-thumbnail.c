#include "core/workspace/thumbnail.h"
#include "tests/support/support.h"
#include "tests/workspace/figure.h"

static void finish(PnThumbnail *thumbnail)
{
    while (pn_thumbnail_is_pending(thumbnail))
        g_main_context_iteration(NULL, true);
}

/// @return whether it has to be drawn
static bool ask(PnThumbnail *thumbnail, PnWorkspace *workspace)
{
    pn_thumbnail_set_pose(thumbnail, pn_workspace_character(workspace), WALK, 0, RIGHT, NULL);
    return pn_thumbnail_is_pending(thumbnail);
}

/// Paints it in a square, and counts the pixels that are opaque and those that are partly so.
static const char *painted(PnThumbnail *thumbnail, int side)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cairo = cairo_create(surface);
    pn_thumbnail_paint(thumbnail, cairo, 0, 0, side, side, 1);
    cairo_destroy(cairo);
    const guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
    int opaque = 0, soft = 0;
    for (int i = 0; i < side * side; i++) {
        opaque += pixels[i] >> 24 == 255;
        soft += pixels[i] >> 24 != 255 && pixels[i] != 0;
    }
    cairo_surface_destroy(surface);
    g_autofree char *text = g_strdup_printf("%d opaque, %d soft", opaque, soft);
    return pn_name(text);
}

// The figure covers 14 x 12, of which 72 + 12 + 10 pixels show.
static void test_it_is_enlarged_by_whole_pixels(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    g_assert_true(ask(thumbnail, workspace));
    g_assert_cmpstr(painted(thumbnail, 50), ==, "0 opaque, 0 soft");
    finish(thumbnail);
    g_assert_cmpstr(painted(thumbnail, 50), ==, "846 opaque, 0 soft");
}

static void test_only_an_edit_that_shows_draws_it_again(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    pn_art_store_load(pn_workspace_art(workspace), pn_workspace_document(workspace), NULL);
    ask(thumbnail, workspace);
    finish(thumbnail);
    FIGURE_EDIT(workspace, PN_SCOPE_ALL, ((PnAction *)PN_EDIT(draft->actions, WALK))->loop = false);
    g_assert_false(ask(thumbnail, workspace));

    FIGURE_EDIT(workspace, PN_SCOPE_ALL, ((PnLayer *)PN_EDIT(draft->layers, SWORD))->hidden = true);
    g_assert_true(ask(thumbnail, workspace));
    g_assert_cmpint(pn_thumbnail_area(thumbnail).width, ==, 14); // not blank meanwhile
    finish(thumbnail);
    g_assert_cmpint(pn_thumbnail_area(thumbnail).width, ==, 9);

    pn_workspace_undo(workspace);
    g_assert_false(ask(thumbnail, workspace));
    g_assert_cmpint(pn_thumbnail_area(thumbnail).width, ==, 14);
}

static void test_changed_art_draws_it_again(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    pn_art_store_load(pn_workspace_art(workspace), pn_workspace_document(workspace), NULL);
    ask(thumbnail, workspace);
    finish(thumbnail);
    g_autoptr(PnImage) sheet = pn_image_new((PnRect){0, 0, 48, 16});
    memset(pn_image_pixel(sheet, 3, 5), 255, 8);
    g_autoptr(GBytes) png = pn_png_encode(sheet);
    g_free(support_temp_file("figure.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png)));
    g_assert_true(
        pn_art_store_reload(pn_workspace_art(workspace), pn_workspace_document(workspace)->sources.at[0], NULL, NULL));
    pn_workspace_art_changed(workspace);
    g_assert_true(ask(thumbnail, workspace));
    finish(thumbnail);
    g_assert_cmpstr(painted(thumbnail, 2), ==, "2 opaque, 0 soft");
}

/// The body, 6 x 12, enlarged to 2 MB and moved along. Gives whether it had to be drawn.
static bool show_giant(PnThumbnail *thumbnail, PnWorkspace *workspace, int shift)
{
    PantinQuad quad = *figure_quad(workspace, WALK, 0, RIGHT, BODY);
    quad.x = (float)shift;
    quad.ux *= 85;
    quad.vy *= 85;
    pn_thumbnail_set_quads(thumbnail, pn_workspace_character(workspace), &quad, 1);
    bool drawn = pn_thumbnail_is_pending(thumbnail);
    finish(thumbnail);
    return drawn;
}

static void test_a_full_cache_drops_what_was_used_longest_ago(void)
{
    enum { FIT = PN_THUMBNAIL_CACHE_BYTES / (4 * 510 * 1020) };
    g_autoptr(PnWorkspace) workspace = figure_open();
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    pn_art_store_load(pn_workspace_art(workspace), pn_workspace_document(workspace), NULL);
    for (int shift = 0; shift < FIT; shift++)
        g_assert_true(show_giant(thumbnail, workspace, shift));
    g_assert_false(show_giant(thumbnail, workspace, 0));
    g_assert_true(show_giant(thumbnail, workspace, FIT));
    g_assert_false(show_giant(thumbnail, workspace, 0));
    g_assert_true(show_giant(thumbnail, workspace, 1));
}

static void test_it_is_drawn_without_the_characters_renderer(void)
{
    g_autoptr(PnWorkspace) workspace = figure_open();
    PnCharacter *character = (PnCharacter *)pn_workspace_character(workspace);
    PnRenderer *renderer = g_steal_pointer(&character->renderer);
    g_autoptr(PnThumbnail) thumbnail = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    PnThumbnail *abandoned = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    g_assert_true(ask(abandoned, workspace));
    g_object_unref(abandoned);
    pn_thumbnail_set_pose(thumbnail, character, HURT, 0, LEFT, &(PnLook){{0, -1, -1}});
    g_assert_true(ask(thumbnail, workspace));
    finish(thumbnail);
    g_assert_cmpstr(painted(thumbnail, 14), ==, "94 opaque, 0 soft");
    character->renderer = renderer;
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/thumbnail/it-is-enlarged-by-whole-pixels", test_it_is_enlarged_by_whole_pixels);
    g_test_add_func("/thumbnail/only-an-edit-that-shows-draws-it-again", test_only_an_edit_that_shows_draws_it_again);
    g_test_add_func("/thumbnail/changed-art-draws-it-again", test_changed_art_draws_it_again);
    g_test_add_func("/thumbnail/a-full-cache-drops-what-was-used-longest-ago",
                    test_a_full_cache_drops_what_was_used_longest_ago);
    g_test_add_func("/thumbnail/it-is-drawn-without-the-characters-renderer",
                    test_it_is_drawn_without_the_characters_renderer);
    return g_test_run();
}
