#include "core/art/formats/flare-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"

enum { MOST_INCLUDES = 16, MOST_FOLDERS_UP = 6 };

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

bool pn_flare_read_numbers(const PnFlareLine *line, guint count, int least, int *numbers, const char **rest)
{
    g_auto(GStrv) fields = g_strsplit(line->value, ",", (int)count + 1);
    for (guint i = 0; i < count; i++) {
        gint64 number;
        if (!fields[i] || !g_ascii_string_to_signed(g_strstrip(fields[i]), 10, least, PN_MAX_IMAGE_SIDE, &number, NULL))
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

const char *pn_flare_find(PnArtwork *artwork, const char *name)
{
    g_autofree char *folder = g_strdup(artwork->path);
    guint watched = artwork->files->len;
    for (int up = 0; up < MOST_FOLDERS_UP; up++) {
        g_autofree char *below = folder;
        folder = g_path_get_dirname(below);
        const char *path = pn_artwork_find(artwork, folder, name);
        if (path) {
            g_ptr_array_remove_range(artwork->files, watched, artwork->files->len - 1 - watched);
            return path;
        }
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
