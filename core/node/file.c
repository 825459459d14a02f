#include "core/node/file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool pn_file_size_allowed(const char *file, guint64 size, gsize limit, GError **error)
{
    if (size > limit)
        pn_fail_limit(error, _("%s: the file is larger than the limit of %u MiB"), file, (guint)(limit >> 20));
    return size <= limit;
}

GBytes *pn_file_read(const char *path, gsize limit, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        int code = errno;
        g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s: %s", path, g_strerror(code));
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        pn_file_fail(error, G_IO_ERROR_NOT_REGULAR_FILE, path, _("this is a folder or a device, not a file"));
        return NULL;
    }
    char *data;
    gsize size;
    if (!pn_file_size_allowed(path, status.st_size, limit, error) || !g_file_get_contents(path, &data, &size, error))
        return NULL;
    return g_bytes_new_take(data, size);
}

void pn_text_fail(const char *text, const char *at, const char *file, const char *cause, GError **error)
{
    guint line = 1, column = 1;
    for (; text < at; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + ((*text & 0xc0) != 0x80);
    }
    g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_SYNTAX, "%s:%u:%u: %s", file, line, column, cause);
}

GBytes *pn_text_decode(GBytes *bytes, const char *file, GError **error)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size), *end;
    if (!pn_file_size_allowed(file, size, PN_MAX_TEXT_BYTES, error))
        return NULL;
    if (size >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0) {
        data += 3;
        size -= 3;
    }
    if (size > 0 && !g_utf8_validate_len(data, size, &end)) {
        pn_text_fail(data, end, file, _("this is not UTF-8 text; save the file with the UTF-8 encoding"), error);
        return NULL;
    }
    return g_bytes_new_take(g_strndup(size > 0 ? data : "", size), size);
}

GBytes *pn_file_read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    return bytes ? pn_text_decode(bytes, path, error) : NULL;
}

bool pn_file_fail(GError **error, GIOErrorEnum code, const char *path, const char *cause)
{
    g_autofree char *shown = g_filename_display_name(path);
    g_set_error(error, G_IO_ERROR, code, "%s: %s", shown, cause);
    return false;
}

char *pn_file_id(const char *path)
{
    GStatBuf status;
    if (!path || g_stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

bool pn_file_check_writable(const char *path, int *mode, GError **error)
{
    GStatBuf status;
    bool exists = g_stat(path, &status) == 0;
    if (mode)
        *mode = exists ? (int)(status.st_mode & 0777) : -1;
    if (exists && !S_ISREG(status.st_mode))
        return pn_file_fail(error, G_IO_ERROR_NOT_REGULAR_FILE, path, _("this is a folder or a device, not a file"));
    if (exists && (!(status.st_mode & S_IWUSR) || g_access(path, W_OK) != 0))
        return pn_file_fail(error, G_IO_ERROR_READ_ONLY, path, _("the file is read-only, so it was left as it is"));
    return true;
}

// g_file_replace would keep the permissions, but it can leave a file cut short when a write fails.
bool pn_file_write(const char *path, const void *data, gsize size, GError **error)
{
    int mode;
    if (!pn_file_check_writable(path, &mode, error))
        return false;
    // Renaming over a symbolic link would cut it, so write to where it leads.
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(target ? target : path, size > 0 ? data : "", (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode < 0 ? 0666 : mode,
                                  &failure)) {
        g_set_error(error, failure->domain, failure->code, _("%s: cannot be written: %s"), path, failure->message);
        return false;
    }
    if (mode >= 0)
        g_chmod(path, mode); // gives back what the umask took
    return true;
}

/// Where a path leads if it is itself a symbolic link; else a copy of it.
static char *follow_link(const char *path)
{
    char *target = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? realpath(path, NULL) : NULL;
    return target ? target : g_strdup(path);
}

char *pn_path_absolute(const char *path, const char *folder)
{
    g_autofree char *start = g_path_is_absolute(path) ? g_strdup("/") : folder ? g_strdup(folder) : g_get_current_dir();
    g_autofree char *whole = g_build_filename(start, path, NULL);
    for (char *up = whole; (up = strstr(up, "/.."));) {
        if (up[3] && up[3] != '/') {
            up++;
            continue;
        }
        *up = '\0';
        g_autofree char *child = g_canonicalize_filename(whole, "/"), *real = follow_link(child);
        g_autofree char *parent = g_path_get_dirname(real), *spent = whole;
        const char *head = up[3] && g_str_equal(parent, "/") ? "" : parent; // a path may not start with two slashes
        up = whole = g_strconcat(head, up + 3, NULL);
        up += strlen(head);
    }
    return g_canonicalize_filename(whole, NULL);
}

char *pn_path_folder(const char *file)
{
    g_autofree char *absolute = pn_path_absolute(file, NULL), *real = follow_link(absolute);
    return g_path_get_dirname(real);
}

static char *spell_relative(const char *folder, const char *path)
{
    g_autoptr(GFile) target = g_file_new_for_path(path);
    g_autoptr(GFile) base = g_file_new_for_path(folder);
    GString *way = g_string_new(NULL);
    while (!g_file_has_prefix(target, base) && g_file_has_parent(base, NULL)) {
        g_autoptr(GFile) child = g_steal_pointer(&base);
        base = g_file_get_parent(child);
        g_string_append(way, "../");
    }
    g_autofree char *rest = g_file_get_relative_path(base, target);
    return g_string_free(g_string_append(way, rest ? rest : "."), FALSE);
}

char *pn_path_relative(const char *folder, const char *path)
{
    if (!g_path_is_absolute(path))
        return g_strdup(path);
    // A way that climbs out of a symbolic link ends somewhere else than it seems to.
    g_autofree char *way = spell_relative(folder, path), *end = pn_path_absolute(way, folder);
    g_autofree char *meant = pn_path_absolute(path, NULL), *id = NULL, *end_id = NULL;
    bool arrives = g_str_equal(end, meant) || ((id = pn_file_id(meant)) && !g_strcmp0(id, end_id = pn_file_id(end)));
    g_autofree char *real = arrives ? NULL : realpath(folder, NULL);
    return real ? spell_relative(real, meant) : g_steal_pointer(&way);
}

char *pn_path_stem(const char *path)
{
    char *name = g_path_get_basename(path), *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

void pn_folder_empty(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
}
