// An installed editor finds its files relative to itself, so a prefix can be moved. In a build folder, meson leaves
// uninstalled.ini beside it to say where they are.
#include "ui/common/paths.h"

#include <glib.h>

static const struct {
    const char *key, *installed;
} places[PN_PATH_COUNT] = {
    [PN_PATH_SAMPLES] = {"samples", "../share/pantin/samples"},
    [PN_PATH_MANUAL] = {"manual", "../share/pantin/docs"},
    [PN_PATH_SCHEMAS] = {"schemas", "../share/pantin"},
    [PN_PATH_LOCALE] = {"locale", "../share/locale"},
    [PN_PATH_ICONS] = {"icons", "../share/icons"},
};

static char *find(PnPath path)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "/usr/local/bin/pantin");
    g_autofree char *list = g_build_filename(folder, "uninstalled.ini", NULL);
    g_autoptr(GKeyFile) uninstalled = g_key_file_new();
    if (g_key_file_load_from_file(uninstalled, list, G_KEY_FILE_NONE, NULL))
        return g_key_file_get_value(uninstalled, "folders", places[path].key, NULL);
    return g_canonicalize_filename(places[path].installed, folder);
}

const char *pn_path(PnPath path)
{
    static char *found[PN_PATH_COUNT];
    if (!found[path])
        found[path] = find(path);
    return found[path];
}
