#include <string.h>

#include "core/import/import.h"
#include "tests/support/support.h"

/// Makes some pictures, parted by spaces, and imports them.
static void check_name(const char *files, const char *expected)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, 8, 8});
    memcpy(pn_image_pixel(image, 2, 5), (guint8[]){200, 0, 0, 255}, 4);
    g_autoptr(GBytes) png = pn_png_encode(image);
    g_auto(GStrv) paths = g_strsplit(files, " ", -1);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = *path;
        *path = support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
    }
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(PnImport) import = pn_import(NULL, (const char *const *)paths, &pn_import_defaults, art, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(import->document->name, ==, expected);
}

static void one_file_gives_its_plain_name(void)
{
    check_name("art/knight-sheet_8x8.png", "knight");
}

static void layers_are_named_for_their_folder(void)
{
    check_name("archer/quiver.png archer/body.png", "archer");
}

static void a_motion_or_a_general_word_names_no_character(void)
{
    check_name("witch/walk.png", "witch");
    check_name("ogre/SpriteSheet.png", "ogre");
    check_name("imp/sprites/idle.png imp/sprites/run.png", "imp");
    check_name("bat/sprites/fly.png", "bat");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/name/one-file", one_file_gives_its_plain_name);
    g_test_add_func("/name/layers", layers_are_named_for_their_folder);
    g_test_add_func("/name/general", a_motion_or_a_general_word_names_no_character);
    return g_test_run();
}
