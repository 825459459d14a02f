// After a heading, each file has a line: its name, format, project and hashes, with tabs between them. Lines suit
// version control, where two people's exports are merged.
#include "core/export/record.h"

#include <stdlib.h>
#include <string.h>

#include "core/node/file.h"

#define HEADING "# The files that Pantin exported here: name, format, project, SHA-256. Keep this file with them.\n"
#define SHARED "*"
#define UNSAVED "-"

enum { NAME, FORMAT, PROJECT, HASH, OLD_HASH, COLUMN_COUNT };

struct PnRecord {
    char *path, *hash; ///< of the record's own file
    char *folder;
    char *project; ///< relative to the folder
    GTree *lines;  ///< of GStrv, by name
};

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    return strcmp(a, b);
}

static char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    return real ? real : g_canonicalize_filename(path, NULL);
}

static void read_line(PnRecord *record, const char *line)
{
    g_auto(GStrv) columns = g_strsplit(line, "\t", COLUMN_COUNT);
    if (g_strv_length(columns) <= HASH)
        return;
    for (char **column = columns; *column; column++) {
        g_autofree char *escaped = *column;
        if (!(*column = g_uri_unescape_string(escaped, NULL)))
            *column = g_steal_pointer(&escaped);
    }
    char *name = columns[NAME];
    g_autofree char *path = g_build_filename(record->folder, name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        g_tree_replace(record->lines, name, g_steal_pointer(&columns));
}

PnRecord *pn_record_read(const char *folder, const char *project)
{
    PnRecord *record = g_new(PnRecord, 1);
    record->folder = real_path(folder);
    record->path = g_build_filename(folder, PN_RECORD_NAME, NULL);
    g_autofree char *real_project = project ? real_path(project) : NULL;
    record->project = project ? pn_path_relative(record->folder, real_project) : g_strdup(UNSAVED);
    record->lines = g_tree_new_full(compare_names, NULL, NULL, (GDestroyNotify)g_strfreev);

    g_autoptr(GBytes) bytes = pn_file_read(record->path, PN_MAX_BINARY_BYTES, NULL);
    record->hash = pn_record_hash(bytes);
    g_autofree char *text = bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
    g_auto(GStrv) lines = g_strsplit_set(text ? text : "", "\r\n", -1);
    for (char **line = lines; *line; line++)
        read_line(record, *line);
    return record;
}

void pn_record_free(PnRecord *record)
{
    g_free(record->path);
    g_free(record->hash);
    g_free(record->folder);
    g_free(record->project);
    g_tree_unref(record->lines);
    g_free(record);
}

bool pn_record_is_outdated(const PnRecord *record)
{
    g_autoptr(GBytes) bytes = pn_file_read(record->path, PN_MAX_BINARY_BYTES, NULL);
    g_autofree char *hash = pn_record_hash(bytes);
    return !g_str_equal(hash, record->hash);
}

char *pn_record_hash(GBytes *content)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    gsize size = 0, start = 0;
    const guint8 *data = content ? g_bytes_get_data(content, &size) : NULL;
    for (gsize i = 1; i <= size; i++) {
        bool skips = i < size && data[i - 1] == '\r' && data[i] == '\n';
        if (skips || i == size) {
            g_checksum_update(checksum, data + start, (gssize)(i - skips - start));
            start = i;
        }
    }
    return g_strdup(g_checksum_get_string(checksum));
}

/// A project that is not where the record says has been moved, or the folder has; one of its name succeeds it.
static bool is_own_project(const PnRecord *record, const char *project)
{
    if (g_str_equal(project, record->project) || g_str_equal(project, UNSAVED))
        return true;
    g_autofree char *path = g_build_filename(record->folder, project, NULL), *id = pn_file_id(path);
    g_autofree char *own_path = g_build_filename(record->folder, record->project, NULL), *own_id = pn_file_id(own_path);
    g_autofree char *name = g_path_get_basename(project), *own_name = g_path_get_basename(record->project);
    return id ? g_strcmp0(id, own_id) == 0 : g_str_equal(name, own_name);
}

PnOwner pn_record_owner(const PnRecord *record, const char *name, const char *format, const char *hash)
{
    char **line = g_tree_lookup(record->lines, name);
    if (!line)
        return PN_OWNER_UNRECORDED;
    if (!is_own_project(record, line[PROJECT]))
        return PN_OWNER_OTHER_PROJECT;
    if (!g_str_equal(line[FORMAT], format))
        return PN_OWNER_OTHER_FORMAT;
    return g_strv_contains((const char **)line + HASH, hash) ? PN_OWNER_SELF : PN_OWNER_EDITOR;
}

void pn_record_set(PnRecord *record, const char *name, const char *format, const char *hash, const char *old_hash,
                   bool shared)
{
    const char *columns[] = {name, format, shared ? SHARED : record->project, hash, old_hash, NULL};
    GStrv line = g_strdupv((char **)columns);
    g_tree_replace(record->lines, line[NAME], line);
}

void pn_record_remove(PnRecord *record, const char *name)
{
    g_tree_remove(record->lines, name);
}

GBytes *pn_record_text(const PnRecord *record, bool interim)
{
    GString *text = g_string_new(HEADING);
    for (GTreeNode *node = g_tree_node_first(record->lines); node; node = g_tree_node_next(node)) {
        char **line = g_tree_node_value(node);
        // Another export's old hash stays until that export is run again.
        int last = interim || !g_str_equal(line[PROJECT], record->project) ? OLD_HASH : HASH;
        for (int column = NAME; column <= last && line[column]; column++) {
            g_string_append(text, column > NAME ? "\t" : "");
            g_string_append_uri_escaped(text, line[column], "/ " SHARED, true);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free_to_bytes(text);
}
