// After a heading, each file has a line: its name, format, project and hashes, with tabs between them. Lines suit
// version control, where two people's exports are merged.
#include "core/export/record.h"

#include <stdlib.h>
#include <string.h>

#include "core/art/own-exports.h"
#include "core/export/output.h"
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

// For a folder whose record does not list a file, its content tells whether Pantin wrote it.

#define ANY PN_FORMAT_COUNT
#define SECOND_NODE "^\\[node .*^\\[node "
#define FOREIGN_CODE                                                                                                   \
    "^(?!(/\\* (" PN_OUTPUT_SIGNATURE "[^\\n]*|Indices|Names) \\*/|#(ifndef|define) \\w+_NAMES_H|#endif|"              \
    "#define \\w+_(ACTION|ACTIVITY|OUTFIT|LAYER|PART|INPUT|EVENT|ANCHOR)_\\w+ (\\d+|\"[^\\n]*\"))?$)."

/// The first row that fits a file's format and suffix gives a pattern that it must have, and one that it must not.
static const struct {
    PnFormat format;
    const char *suffix, *has, *lacks;
} signs[] = {
    {PN_FORMAT_RUNTIME, ".pchar", "\\A\\x89PCHAR"},
    {PN_FORMAT_GODOT_RUNTIME, ".pchar", "\\A\\x89PCHAR"},
    {PN_FORMAT_GODOT_RUNTIME, ".tscn",
     "\\A[^\\n]*\\s*\\[ext_resource type=\"PantinCharacter\"[^\\n]*\\s*\\[node [^\\n]*\\n"
     "((character|outfit|action|texture_filter) = [^\\n]*\\n){4}\\z"},
    {PN_FORMAT_JSON, ".json", "\\A[^\"]*\"format\":\\s*\"pantin-character\""},
    {PN_FORMAT_SHEET, ".json", "\\A[^\"]*\"format\":\\s*\"pantin-sheet\""},
    {PN_FORMAT_ASEPRITE_JSON, ".json", "\\A[^\"]*\"meta\":\\s*\\{\\s*\"app\":\\s*\"" PN_OUTPUT_SIGNATURE "\""},
    {PN_FORMAT_WEB, ".html", "<meta name=\"generator\" content=\"Pantin\">"},
    {PN_FORMAT_GODOT, ".tres", "^metadata/pantin = "},
    {PN_FORMAT_GODOT3, ".tres", "^\"pantin\": "},
    {PN_FORMAT_GODOT, ".tscn", "\\.sprite\\.gd\".* type=\"AnimatedSprite2D\"", SECOND_NODE},
    {PN_FORMAT_GODOT3, ".tscn", "\\.sprite\\.gd\".* type=\"AnimatedSprite\"", SECOND_NODE},
    {PN_FORMAT_GIF, ".gif", PN_EXPORTED_GIF_PATTERN},
    {PN_FORMAT_APNG, ".png", "\\A.{12}IHDR.{8}\\x08\\x06.{11}acTL.{16}fcTL.{34}IDAT"},
    {ANY, ".png", "\\A.{37}tEXtComment\\0" PN_OUTPUT_SIGNATURE},
    {ANY, ".names.h", "/\\* " PN_OUTPUT_SIGNATURE, FOREIGN_CODE},
    {ANY, ".credits.csv", "\\A(\\xef\\xbb\\xbf)?\"?filename\"?,\"?authors"},
    {ANY, ".credits.txt", "^(Art credits for |  (Author|Licence|From): )"},
};

/// The pn_record_hash of the scripts of earlier releases. Add a row when a released script changes.
static const struct {
    PnFormat format;
    const char *hash;
} earlier_scripts[] = {
    {PN_FORMAT_GODOT, "3e4c0e10630b00ec1d3c61c84f02101fee964617abbbd7bcfe734d1aa457e2f0"},  // 1.0
    {PN_FORMAT_GODOT3, "4cf0ea7d5c4689ec735368e4fb6475c7e429b557b9a8a915ec49c738b9c749f7"}, // 1.0
};

static bool matches(const char *pattern, GBytes *content)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_MULTILINE, 0, NULL);
    gssize size = (gssize)g_bytes_get_size(content);
    return size > 0 && g_regex_match_full(regex, g_bytes_get_data(content, NULL), size, 0, 0, NULL, NULL);
}

bool pn_export_recognises(PnFormat format, const char *name, GBytes *content)
{
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        if ((signs[i].format == format || signs[i].format == ANY) && g_str_has_suffix(name, signs[i].suffix))
            return matches(signs[i].has, content) && !(signs[i].lacks && matches(signs[i].lacks, content)) &&
                   (signs[i].format != PN_FORMAT_APNG || pn_is_exported_apng(content));
    }
    g_autofree char *hash = pn_record_hash(content);
    for (guint i = 0; i < G_N_ELEMENTS(earlier_scripts); i++) {
        if (earlier_scripts[i].format == format && g_str_equal(earlier_scripts[i].hash, hash))
            return true;
    }
    return false;
}
