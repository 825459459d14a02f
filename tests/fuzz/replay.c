// Feeds a fuzz target its kept cases, without libFuzzer. A case fails by crashing or tripping a sanitizer.
#include "tests/fuzz/fuzz.h"
#include "tests/support/support.h"

static void test_kept_cases_do_no_harm(gconstpointer target)
{
    g_autofree char *relative = g_build_filename("tests/fixtures/fuzz", target, NULL);
    g_autofree char *folder = support_source_path(relative);
    g_autoptr(GDir) cases = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(cases);
    guint count = 0;
    for (const char *name; (name = g_dir_read_name(cases)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *data = NULL;
        gsize size;
        g_test_message("%s", name);
        g_assert_true(g_file_get_contents(path, &data, &size, NULL));
        LLVMFuzzerTestOneInput((const uint8_t *)data, size);
    }
    g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_data_func("/fuzz/kept-cases-do-no-harm", argv[1], test_kept_cases_do_no_harm);
    return g_test_run();
}
