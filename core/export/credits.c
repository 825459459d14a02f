// The credits file: who made the art that an export shows, and on what terms.
#include "core/export/job.h"

#include <glib/gi18n.h>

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

GString *pn_export_credits_text(const PnExportJob *job)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(NULL, NULL);
    GHashTableIter cutouts;
    g_hash_table_iter_init(&cutouts, job->cutouts);
    for (void *cutout; g_hash_table_iter_next(&cutouts, &cutout, NULL);)
        g_hash_table_add(shown, (void *)((const PnCutout *)cutout)->source);

    // The labels are not translated, so that one project gives the same bytes on every machine.
    g_autoptr(GString) credits = g_string_new(NULL);
    append_line(credits, "Art credits for ", job->character->document->name);
    guint credited = 0, uncredited = 0;
    PN_EACH(PnSource, source, job->character->document->sources) {
        if (!g_hash_table_contains(shown, source->name))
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
            g_string_append(credits, "  No credit was recorded.\n");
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
