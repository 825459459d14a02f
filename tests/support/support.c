#include "tests/support/support.h"

void support_init(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

char *support_temp_path(const char *name)
{
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return path;
}

char *support_temp_file(const char *name, const void *data, gssize size)
{
    char *path = support_temp_path(name);
    g_assert_true(g_file_set_contents_full(path, data, size, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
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
