// A library's plan as a dialog uses it: corrected before it is applied, with progress, and cancelled.
#include "core/document/wearing.h"
#include "core/library/library.h"
#include "tests/support/support.h"

/// An LPC walk with one pixel in each row, whose place tells the drawing.
static void write_walk(const char *folder, const char *colour, int place, guint8 red)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, 576, 256});
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 9; column++)
            memcpy(pn_image_pixel(image, 64 * column + place, 64 * row + 20), (guint8[]){red, 7, 9, 255}, 4);
    g_autoptr(GBytes) png = pn_png_encode(image);
    g_autofree char *name = g_strdup_printf("library/%s/walk/%s.png", folder, colour);
    g_free(support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png)));
}

static char *write_library(void)
{
    write_walk("body/male", "light", 1, 250);
    write_walk("hair/bob", "black", 2, 10);
    write_walk("hair/bob", "red", 2, 200);
    write_walk("hair/long", "red", 3, 200);
    write_walk("hat/cap", "red", 4, 200);
    return support_temp_path("library");
}

static PnLibraryPart *part_named(const PnLibrary *library, const char *name)
{
    for (guint i = 0; i < library->parts->len; i++)
        if (g_str_equal(((PnLibraryPart *)library->parts->pdata[i])->name, name))
            return library->parts->pdata[i];
    g_assert_not_reached();
}

static void test_corrections_reach_the_project(void)
{
    g_autofree char *folder = write_library();
    g_assert_true(pn_is_library(folder));
    g_autoptr(PnLibrary) library = pn_library_scan(NULL, folder, &pn_import_defaults, NULL, NULL);
    part_named(library, "cap")->skip = true;
    part_named(library, "long")->layer = pn_library_add_layer(library, "wig");
    g_ptr_array_insert(library->layers, 0, g_ptr_array_steal_index(library->layers, library->layers->len - 1));
    PnLibraryPart *bob = part_named(library, "bob");
    bob->name = pn_name("page");
    g_ptr_array_add(bob->palettes, g_ptr_array_steal_index(bob->palettes, 0));

    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnImport) import = pn_library_apply(library, NULL, &pn_import_defaults, art, NULL, NULL);
    const PnDocument *document = import->document;
    g_assert_cmpuint(document->layers.count, ==, 3);
    g_assert_cmpstr(document->layers.at[0]->name, ==, "wig");
    g_assert_nonnull(pn_document_part(document, "wig", "long"));
    const PnPart *page = pn_document_part(document, "hair", "page");
    g_assert_cmpstr(page->palettes.at[0]->name, ==, "red");
    g_assert_cmpstr(pn_palette_source(page->palettes.at[1], pn_name("hair/bob/walk/red.png")), ==,
                    "hair/bob/walk/black.png");

    g_autoptr(PnLibrary) again = pn_library_scan(document, folder, &pn_import_defaults, NULL, NULL);
    g_assert_true(part_named(again, "bob")->is_known);
    g_assert_false(part_named(again, "cap")->is_known);
}

static void cancel(guint done, guint total, const char *path, void *cancellable)
{
    g_assert_cmpuint(done, <, total);
    g_assert_true(g_file_test(path, G_FILE_TEST_EXISTS));
    g_cancellable_cancel(cancellable);
}

static void test_both_steps_report_and_can_be_cancelled(void)
{
    g_autofree char *folder = write_library();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    PnImportOptions options = pn_import_defaults;
    options.progress = cancel;
    options.data = cancellable;
    g_autoptr(GError) error = NULL;
    g_assert_null(pn_library_scan(NULL, folder, &options, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

    g_clear_error(&error);
    g_cancellable_reset(cancellable);
    g_autoptr(PnLibrary) library = pn_library_scan(NULL, folder, &pn_import_defaults, NULL, NULL);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_assert_null(pn_library_apply(library, NULL, &options, art, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/library/corrections", test_corrections_reach_the_project);
    g_test_add_func("/library/cancelling", test_both_steps_report_and_can_be_cancelled);
    return g_test_run();
}
