#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "core/character/character.h"

static void test_characters_share_a_limit_on_their_size(void)
{
    // Files past the limit for one file are not read, so this is quick.
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(PnCharacterCache) characters = pn_character_cache_new();
    for (int i = 1; i <= 13; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d.pantin", folder, i);
        g_assert_true(g_file_set_contents(path, "", 0, NULL));
        g_assert_no_errno(truncate(path, 40 << 20));
        for (int again = 0; again < 2; again++) {
            g_autoptr(GError) error = NULL;
            g_assert_null(pn_character_cache_open(characters, pn_name(path), &error));
            g_assert_nonnull(strstr(error->message, 40 * i > 512 ? "512 MiB" : "32 MiB"));
        }
        g_remove(path);
    }
    g_rmdir(folder);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/character-cache/characters-share-a-limit", test_characters_share_a_limit_on_their_size);
    return g_test_run();
}
