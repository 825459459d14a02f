#include "core/node/file.h"
#include "core/workspace/files/project.h"

static bool is_missing(const PnSource *source)
{
    return source->path && !g_file_test(source->path, G_FILE_TEST_EXISTS);
}

GPtrArray *pn_missing_sources(const PnDocument *document)
{
    GPtrArray *missing = g_ptr_array_new();
    PN_EACH(PnSource, source, document->sources) {
        if (is_missing(source))
            g_ptr_array_add(missing, (void *)source);
    }
    return missing;
}

// Either the folders moved together, or the files were gathered in one.
static const char *follow(const char *path, const char *old_folder, const char *new_folder)
{
    g_autofree char *relative = pn_path_relative(old_folder, path);
    g_autofree char *name = g_path_get_basename(path);
    const char *ways[] = {relative, name};
    for (guint i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autofree char *candidate = g_canonicalize_filename(ways[i], new_folder);
        if (g_file_test(candidate, G_FILE_TEST_EXISTS))
            return pn_name(candidate);
    }
    return NULL;
}

// Sheets of different layers often share a file name (hair/walk.png, legs/walk.png).
static bool is_taken(const PnDocument *document, const char *path)
{
    PN_EACH(PnSource, source, document->sources) {
        if (source->path == path)
            return true;
    }
    return false;
}

static guint move_all(PnDocument *draft, const char *from, const char *to)
{
    guint count = 0;
    for (guint i = 0; i < draft->sources.count; i++) {
        if (draft->sources.at[i]->path == from) {
            ((PnSource *)PN_EDIT(draft->sources, i))->path = to;
            count++;
        }
    }
    return count;
}

guint pn_relink(PnDocument *draft, const char *source, const char *path)
{
    const PnSource *found = pn_document_source(draft, source);
    if (!found)
        return 0;
    g_autofree char *old_folder = g_path_get_dirname(found->path);
    g_autofree char *new_folder = g_path_get_dirname(path);
    guint count = move_all(draft, found->path, pn_name(path));
    for (guint i = 0; i < draft->sources.count; i++) {
        const PnSource *other = draft->sources.at[i];
        const char *moved = is_missing(other) ? follow(other->path, old_folder, new_folder) : NULL;
        if (moved && !is_taken(draft, moved))
            count += move_all(draft, other->path, moved);
    }
    return count;
}
