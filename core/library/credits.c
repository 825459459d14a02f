// CREDITS.csv, as the LPC generator writes it: a row for each file or folder, with its authors, licences and addresses.
#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/node/file.h"

enum { MOST_FOLDERS_UP = 4 };

typedef enum { OTHER, FILE_NAME, AUTHOR, LICENCE, URL, COLUMN_KINDS } Column;

typedef struct {
    const char *texts[COLUMN_KINDS];
} Row;

typedef struct {
    GArray *columns; ///< of Column, as the first row names them
    bool has_header;
    guint column;
    Row row;
    GHashTable *rows; ///< by key_of their file
} Table;

/// The same for a file, a folder of its name, and either in other letter case or with other slashes.
static char *key_of(const char *path)
{
    char *key = g_strdelimit(pn_name_fold(g_str_has_prefix(path, "./") ? path + 2 : path), "\\", '/');
    if (pn_file_picture_rank(key) || pn_file_has_extension(key, "txt"))
        *strrchr(key, '.') = '\0';
    if (g_str_has_suffix(key, "/"))
        key[strlen(key) - 1] = '\0';
    return key;
}

static Column column_named(const char *name)
{
    static const struct {
        const char *start;
        Column column;
    } names[] = {{"file", FILE_NAME}, {"path", FILE_NAME}, {"author", AUTHOR}, {"artist", AUTHOR},
                 {"licen", LICENCE},  {"url", URL},        {"link", URL}};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (g_ascii_strncasecmp(name, names[i].start, strlen(names[i].start)) == 0)
            return names[i].column;
    return OTHER;
}

static void take_field(void *bytes, size_t size, void *data)
{
    Table *table = data;
    g_autofree char *text = g_utf8_make_valid(size ? bytes : "", (gssize)MIN(size, PN_MAX_VALUE_BYTES / 8));
    g_strstrip(text);
    if (!table->has_header) {
        g_array_append_val(table->columns, (Column){column_named(text)});
        return;
    }
    Column column =
        table->column < table->columns->len ? g_array_index(table->columns, Column, table->column++) : OTHER;
    const char *before = table->row.texts[column];
    if (column == OTHER || !*text || (before && strlen(before) > PN_MAX_VALUE_BYTES / 2))
        return;
    g_autofree char *both = g_strconcat(before ? before : "", before ? " " : "", text, NULL);
    table->row.texts[column] = pn_name(both);
}

static void take_row(int ending G_GNUC_UNUSED, void *data)
{
    Table *table = data;
    const char *const *texts = table->row.texts;
    if (texts[FILE_NAME] && (texts[AUTHOR] || texts[LICENCE] || texts[URL]))
        g_hash_table_insert(table->rows, key_of(texts[FILE_NAME]), g_memdup2(&table->row, sizeof(Row)));
    *table = (Table){table->columns, true, .rows = table->rows};
}

static GHashTable *parse(GBytes *text)
{
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(Column));
    Table table = {columns, .rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    struct csv_parser parser;
    csv_init(&parser, 0);
    // A spreadsheet parts its fields with semicolons where the comma is the decimal point.
    const char *start = g_bytes_get_size(text) ? g_bytes_get_data(text, NULL) : "";
    if (start[strcspn(start, ",;\n")] == ';')
        csv_set_delim(&parser, ';');
    csv_parse(&parser, start, g_bytes_get_size(text), take_field, take_row, &table);
    csv_fini(&parser, take_field, take_row, &table);
    csv_free(&parser);
    return table.rows;
}

/// The row of a file, or else of the nearest folder above it. The table may count from a folder below its own.
static const Row *find_row(GHashTable *rows, const char *folder, const char *path)
{
    g_autofree char *relative = pn_path_relative(folder, path);
    g_autofree char *key = key_of(relative);
    for (char *end = key + strlen(key); end; end = strrchr(key, '/')) {
        *end = '\0';
        const Row *row = g_hash_table_lookup(rows, key);
        if (row || (strchr(key, '/') && (row = g_hash_table_lookup(rows, strchr(key, '/') + 1))))
            return row;
    }
    return NULL;
}

void pn_library_credit(PnDocument *draft, guint first, const char *folder, GPtrArray *notes)
{
    const char *path = NULL;
    for (int up = 0; up <= MOST_FOLDERS_UP && !path; up++) {
        g_autofree char *wanted = g_build_filename(folder, "CREDITS.csv", NULL), *above = g_path_get_dirname(folder);
        path = g_file_test(pn_path_respell(wanted), G_FILE_TEST_IS_REGULAR) ? pn_path_respell(wanted) : NULL;
        folder = path ? folder : pn_name(above);
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = path ? pn_file_read_text(path, &error) : NULL;
    if (error)
        pn_notes_add(notes, _("No credits were read: %s."), error->message);
    if (!text)
        return;
    g_autoptr(GHashTable) rows = parse(text);
    guint lacking = 0;
    for (guint i = first; i < draft->sources.count; i++) {
        const Row *row = find_row(rows, folder, draft->sources.at[i]->path);
        lacking += !row;
        if (!row)
            continue;
        PnSource *source = PN_EDIT(draft->sources, i);
        source->author = row->texts[AUTHOR];
        source->licence = row->texts[LICENCE];
        source->url = row->texts[URL];
    }
    if (lacking)
        pn_notes_add(notes,
                     ngettext("CREDITS.csv does not credit %u file.", "CREDITS.csv does not credit %u files.", lacking),
                     lacking);
}
