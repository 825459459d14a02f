#include "core/art/formats/flare-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/node/file.h"

enum { MOST_INCLUDES = 16, MOST_FOLDERS_UP = 6, MOST_MODS = 32 };

bool pn_flare_fail(const PnFlareLine *line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *file = g_filename_display_name(line->file);
    g_set_error(line->error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, "%s:%u: %s", file, line->number, cause);
    return false;
}

/// The names are those of the map, which the isometric view turns: "SW" looks to the left of the screen.
static int named_direction(const char *text)
{
    static const char *const names[] = {"SW", "W", "NW", "N", "NE", "E", "SE", "S"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strcasecmp(text, names[i]) == 0)
            return (int)i;
    return -1;
}

static guint direction_field(const PnFlareLine *line)
{
    return g_str_equal(line->key, "layer") ? 0 : g_str_equal(line->key, "frame") ? 1 : G_MAXUINT;
}

bool pn_flare_read_numbers(const PnFlareLine *line, guint count, int least, int *numbers, const char **rest)
{
    g_auto(GStrv) fields = g_strsplit(line->value, ",", (int)count + 1);
    for (guint i = 0; i < count; i++) {
        gint64 number = fields[i] && i == direction_field(line) ? named_direction(g_strstrip(fields[i])) : -1;
        if (number < 0 && (!fields[i] || !g_ascii_string_to_signed(g_strstrip(fields[i]), 10, least, PN_MAX_IMAGE_SIDE,
                                                                   &number, NULL)))
            return pn_flare_fail(line,
                                 ngettext("“%s” needs %u whole number from %d to %d, but has “%s”",
                                          "“%s” needs %u whole numbers from %d to %d, but has “%s”", count),
                                 line->key, count, least, PN_MAX_IMAGE_SIDE, line->value);
        numbers[i] = (int)number;
    }
    if (rest)
        *rest = fields[count] && *g_strstrip(fields[count]) ? pn_name(fields[count]) : NULL;
    return true;
}

/// Appends the mods that a folder's settings.txt requires, which lie beside it. The last one named wins.
static void add_required_mods(PnArtwork *artwork, const char *folder, GPtrArray *roots)
{
    g_autofree char *path = g_build_filename(folder, "settings.txt", NULL);
    g_autoptr(GBytes) text = pn_file_read_text(path, NULL);
    g_autoptr(GRegex) pattern = g_regex_new("^[ \\t]*requires[ \\t]*=([^\\r\\n]*)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!text || !g_bytes_get_size(text) || !g_regex_match(pattern, g_bytes_get_data(text, NULL), 0, &match))
        return;
    pn_artwork_watch(artwork, path);
    g_autofree char *list = g_match_info_fetch(match, 1);
    g_auto(GStrv) names = g_strsplit(list, ",", MOST_MODS);
    g_autofree char *mods = g_path_get_dirname(folder);
    for (guint i = g_strv_length(names); i-- > 0 && roots->len < MOST_MODS;) {
        names[i][strcspn(names[i], ":")] = '\0';
        g_autofree char *mod = g_build_filename(mods, g_strstrip(names[i]), NULL);
        if (!g_ptr_array_find(roots, pn_name(mod), NULL))
            g_ptr_array_add(roots, (void *)pn_name(mod));
    }
}

const char *pn_flare_find(PnArtwork *artwork, const char *name)
{
    g_autoptr(GPtrArray) roots = g_ptr_array_new();
    for (int up = 0; up < MOST_FOLDERS_UP; up++) {
        g_autofree char *folder = g_path_get_dirname(up ? roots->pdata[up - 1] : artwork->path);
        g_ptr_array_add(roots, (void *)pn_name(folder));
    }
    guint watched = artwork->files->len;
    for (guint i = 0; i < roots->len; i++) {
        const char *path = pn_artwork_find(artwork, roots->pdata[i], name);
        if (path) {
            g_ptr_array_remove_range(artwork->files, watched, artwork->files->len - 1 - watched);
            return path;
        }
        add_required_mods(artwork, roots->pdata[i], roots);
    }
    return NULL;
}

typedef struct {
    PnArtwork *artwork;
    PnFlareLineFunc *read;
    void *data;
    guint includes;
} Walk;

static bool walk_file(Walk *walk, const char *path, GBytes *text, GError **error);

static bool include(Walk *walk, const PnFlareLine *line, const char *name)
{
    if (++walk->includes > MOST_INCLUDES)
        return pn_flare_fail(line, _("more than the limit of %d files are included"), MOST_INCLUDES);
    const char *path = pn_flare_find(walk->artwork, name);
    if (!path)
        return pn_flare_fail(line, _("the included file “%s” is missing"), name);
    g_autoptr(GBytes) text = pn_artwork_read_file(walk->artwork, path, true, line->error);
    return text && walk_file(walk, path, text, line->error);
}

static bool walk_line(Walk *walk, PnFlareLine line, char *text)
{
    if (!*text || *text == '#' || g_str_equal(text, "APPEND"))
        return true;
    if (!pn_artwork_charge_items(walk->artwork, 1, line.error))
        return false;
    if (g_str_has_prefix(text, "INCLUDE "))
        return include(walk, &line, g_strchug(text + strlen("INCLUDE ")));
    char *end = strchr(text, *text == '[' ? ']' : '=');
    if (!end)
        return pn_flare_fail(&line, _("this is not a line of a Flare file: expected key=value or [name]"));
    *end = '\0';
    if (*text == '[') {
        line.section = g_strstrip(text + 1);
        return walk->read(&line, walk->data);
    }
    g_autofree char *key = g_ascii_strdown(g_strchomp(text), -1);
    line.key = key;
    line.value = g_strchug(end + 1);
    return walk->read(&line, walk->data);
}

static bool walk_file(Walk *walk, const char *path, GBytes *text, GError **error)
{
    const char *at = g_bytes_get_size(text) ? g_bytes_get_data(text, NULL) : "";
    for (guint number = 1; *at; number++) {
        gsize length = strcspn(at, "\r\n");
        g_autofree char *line = length ? g_strndup(at, length) : NULL;
        if (line && !walk_line(walk, (PnFlareLine){path, number, .error = error}, g_strstrip(line)))
            return false;
        at += length;
        at += at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0';
    }
    return true;
}

bool pn_flare_each_line(PnArtwork *artwork, const char *path, GBytes *text, PnFlareLineFunc *read, void *data,
                        GError **error)
{
    return walk_file(&(Walk){artwork, read, data}, path, text, error);
}
