#include "core/workspace/files/project.h"

#include <glib/gstdio.h>

static char *list_file(void)
{
    return g_build_filename(g_get_user_state_dir(), "pantin", "recent", NULL);
}

// One URI a line, since a path may hold any bytes.
static GStrv read_uris(void)
{
    g_autofree char *file = list_file();
    g_autofree char *text = NULL;
    g_file_get_contents(file, &text, NULL, NULL);
    return g_uri_list_extract_uris(text ? text : "");
}

GStrv pn_recent_list(void)
{
    g_auto(GStrv) uris = read_uris();
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (guint i = 0; uris[i] && i < PN_MAX_RECENT; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void pn_recent_add(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_return_if_fail(uri);
    g_auto(GStrv) uris = read_uris();
    g_autoptr(GString) text = g_string_new(uri);
    for (guint i = 0, count = 1; uris[i] && count < PN_MAX_RECENT; i++) {
        if (!g_str_equal(uris[i], uri)) {
            g_string_append_printf(text, "\n%s", uris[i]);
            count++;
        }
    }
    // The list is a convenience: not worth waiting for the disk, or an error.
    g_autofree char *file = list_file();
    g_autofree char *folder = g_path_get_dirname(file);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(file, text->str, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

void pn_recent_clear(void)
{
    g_autofree char *file = list_file();
    g_remove(file);
}
