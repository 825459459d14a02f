// In a build folder, meson leaves uninstalled.ini beside the editor to say where its files are. An installed editor
// looks where they lie from itself, so that a prefix can be moved, and then where they were installed.

#include "core/node/file.h"
#include "ui/common/settings.h"
#include "ui/install-folders.h"

static const struct {
    const char *key, *installed;
} places[PN_PATH_COUNT] = {
    [PN_PATH_SAMPLES] = {"samples", PN_DATA_FOLDER "/pantin/samples"},
    [PN_PATH_MANUAL] = {"manual", PN_DATA_FOLDER "/pantin/docs"},
    [PN_PATH_SCHEMAS] = {"schemas", PN_DATA_FOLDER "/pantin"},
    [PN_PATH_LOCALE] = {"locale", PN_LOCALE_FOLDER},
    [PN_PATH_ICONS] = {"icons", PN_DATA_FOLDER "/icons"},
};

static char *find(PnPath path)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program ? g_path_get_dirname(program) : g_strdup(PN_BIN_FOLDER);
    g_autofree char *list = g_build_filename(folder, "uninstalled.ini", NULL);
    g_autoptr(GKeyFile) uninstalled = g_key_file_new();
    if (g_key_file_load_from_file(uninstalled, list, G_KEY_FILE_NONE, NULL))
        return g_key_file_get_value(uninstalled, "folders", places[path].key, NULL);
    g_autofree char *way = pn_path_relative(PN_BIN_FOLDER, places[path].installed);
    g_autofree char *moved = g_canonicalize_filename(way, folder);
    return g_strdup(g_file_test(moved, G_FILE_TEST_IS_DIR) ? moved : places[path].installed);
}

const char *pn_path(PnPath path)
{
    static char *found[PN_PATH_COUNT];
    if (!found[path])
        found[path] = find(path);
    return found[path];
}
