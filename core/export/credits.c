#include "core/export/job.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <string.h>

#define TITLE "Art credits for "
#define NO_CREDIT "No credit was recorded."

static bool has_text(const char *text)
{
    return text && *text;
}

/// Line ends become spaces, so that no text can pass for another entry.
static void append_line(GString *credits, const char *label, const char *text)
{
    if (!has_text(text))
        return;
    g_autofree char *line = g_strdelimit(g_strdup(text), "\r\n", ' ');
    g_string_append_printf(credits, "%s%s\n", label, line);
}

/// A spreadsheet would run a text that starts as a formula does.
void pn_csv_append_field(GString *table, const char *text, char ending)
{
    g_autofree char *safe = g_strconcat(has_text(text) && strchr("=+-@\t\r\n", *text) ? "'" : "", text, NULL);
    gsize length = strlen(g_strdelimit(safe, "\r\n", ' ')), start = table->len, size = csv_write(NULL, 0, safe, length);
    csv_write(g_string_set_size(table, start + size)->str + start, size, safe, length);
    g_string_append_c(table, ending);
}

GString *pn_export_credits_table(const PnExportJob *job)
{
    GString *table = g_string_new("filename,authors,licenses,urls\n");
    PN_EACH(PnSource, source, job->character->document->sources) {
        if (!g_hash_table_contains(job->sources, source->name))
            continue;
        // The sources of a library are named by their paths in it.
        g_autofree char *file = g_filename_display_basename(source->path);
        g_autofree char *named = g_str_has_suffix(source->name, file) ? g_strdup(source->name)
                                 : g_str_has_prefix(file, source->name)
                                     ? g_strdup(file)
                                     : g_strdup_printf("%s (%s)", file, source->name);
        pn_csv_append_field(table, named, ',');
        pn_csv_append_field(table, source->author, ',');
        pn_csv_append_field(table, source->licence, ',');
        pn_csv_append_field(table, source->url, '\n');
    }
    return table;
}

GString *pn_export_credits_text(const PnExportJob *job)
{
    // The labels are not translated, so that one project gives the same bytes on every machine.
    g_autoptr(GString) credits = g_string_new(NULL);
    append_line(credits, TITLE, job->character->document->name);
    guint credited = 0, uncredited = 0;
    PN_EACH(PnSource, source, job->character->document->sources) {
        if (!g_hash_table_contains(job->sources, source->name))
            continue;
        g_autofree char *file = g_filename_display_basename(source->path);
        append_line(credits, "\n", source->name);
        append_line(credits, "  File: ", g_str_equal(file, source->name) ? NULL : file);
        append_line(credits, "  Author: ", source->author);
        append_line(credits, "  Licence: ", source->licence);
        append_line(credits, "  From: ", source->url);
        if (has_text(source->author) || has_text(source->licence) || has_text(source->url)) {
            credited++;
        } else {
            g_string_append(credits, "  " NO_CREDIT "\n");
            uncredited++;
        }
    }
    if (credited == 0)
        return NULL;
    if (uncredited > 0)
        pn_notes_add(job->output->notes,
                     ngettext("%u art file has no author or licence in the credits.",
                              "%u art files have no author or licence in the credits.", uncredited),
                     uncredited);
    return g_steal_pointer(&credits);
}

static GStrv split_paragraphs(GBytes *text, bool is_table)
{
    g_autoptr(GRegex) extra = g_regex_new("\\A\\xef\\xbb\\xbf|\\r|\\A\\n+|\\n[\\r\\n]*\\z", G_REGEX_RAW, 0, NULL);
    g_autofree char *trimmed =
        g_regex_replace_literal(extra, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text), 0, "", 0, NULL);
    return g_regex_split_simple(is_table ? "\\n+" : "\\n\\n+", trimmed, G_REGEX_RAW, 0);
}

/// A paragraph without the details that an export may correct.
static char *find_subject(const char *paragraph, const GRegex *details)
{
    return details ? g_regex_replace_literal(details, paragraph, -1, 0, "", 0, NULL) : g_strdup(paragraph);
}

GBytes *pn_credits_merge(GBytes *old, GBytes *new, bool is_table, bool corrects)
{
    const char *pattern =
        is_table ? "\",\".*" : "\\A" TITLE "\\K[^\\n]+|\\n  ((Author|Licence|From): [^\\n]*|" NO_CREDIT ")";
    g_autoptr(GRegex) details = corrects ? g_regex_new(pattern, G_REGEX_RAW, 0, NULL) : NULL;
    const char *gap = is_table ? "" : "\n";
    g_auto(GStrv) before = split_paragraphs(old, is_table), after = split_paragraphs(new, is_table);
    g_autoptr(GHashTable) unplaced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **paragraph = after; *paragraph; paragraph++)
        g_hash_table_insert(unplaced, find_subject(*paragraph, details), *paragraph);

    g_autoptr(GString) merged = g_string_new(NULL);
    bool keeps_old = false;
    for (char **paragraph = before; *paragraph; paragraph++) {
        g_autofree char *subject = find_subject(*paragraph, details);
        const char *newer = g_hash_table_lookup(unplaced, subject);
        g_string_append_printf(merged, "%s%s\n", merged->len > 0 ? gap : "", newer ? newer : *paragraph);
        keeps_old |= !g_hash_table_remove(unplaced, subject);
    }
    for (char **paragraph = after; *paragraph; paragraph++) {
        g_autofree char *subject = find_subject(*paragraph, details);
        if (g_hash_table_contains(unplaced, subject))
            g_string_append_printf(merged, "%s%s\n", gap, *paragraph);
    }
    return keeps_old ? g_string_free_to_bytes(g_steal_pointer(&merged)) : g_bytes_ref(new);
}
