#define _XOPEN_SOURCE 700 // for nftw
#include "tests/support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char *scratch;

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
                        G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

// Not G_TEST_OPTION_ISOLATE_DIRS, which leaks.
void support_init(int *argc, char ***argv)
{
    scratch = g_dir_make_tmp("pantin-test-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_assert_cmpint(atexit(remove_scratch), ==, 0);
    const char *homes[] = {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    for (guint i = 0; i < G_N_ELEMENTS(homes); i++)
        g_setenv(homes[i], scratch, TRUE);
    g_test_init(argc, argv, NULL);
}

char *support_temp_path(const char *name)
{
    char *path = g_build_filename(scratch, g_test_get_path(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *support_temp_file(const char *name, const void *data, gssize size)
{
    char *path = support_temp_path(name);
    g_assert_true(g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
    return path;
}

char *support_source_path(const char *name)
{
    const char *top = g_getenv("G_TEST_SRCDIR");
    g_autofree char *absolute = g_canonicalize_filename(top ? top : ".", NULL);
    return g_canonicalize_filename(name, absolute);
}

char *support_shared_path(const char *name)
{
    g_autofree char *relative = g_build_filename("..", "shared", name, NULL);
    g_autofree char *path = support_source_path(relative);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);
    g_test_skip_printf("%s is not there", relative);
    return NULL;
}
