#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/names.h"
#include "core/document/document-file.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"
#include "core/merge/playable.h"

const PnImportOptions pn_import_defaults = {.perspective = -1};

static bool divides(const PnImage *image, const int cell[2])
{
    return image->area.width % cell[0] == 0 && image->area.height % cell[1] == 0;
}

/// Sheets that are imported together share the smallest cell that one of them suggests, where it fits them.
static bool suggest_cells(PnImporting *importing, PnArtStore *art, GCancellable *cancellable, GError **error)
{
    const PnImportOptions *options = importing->options;
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    int shared[2] = {0};
    for (guint i = 0; i < importing->count; i++) {
        PnSource *source = importing->files[i].source;
        g_ptr_array_add(images, NULL);
        if (importing->files[i].importer->read != pn_read_sheet || source->cell[0])
            continue;
        g_autoptr(PnSource) plain = pn_node_new(&pn_source_schema);
        plain->path = source->path;
        if (options->progress)
            options->progress(i, importing->count, source->path, options->data);
        g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, plain, cancellable, error);
        if (!artwork)
            return false;
        images->pdata[i] = pn_image_ref(pn_artwork_sheet(artwork, NULL));
        int cell[2];
        bool is_plain = pn_sheet_suggest_cell(images->pdata[i], options->margin, options->spacing, cell);
        for (int axis = 0; axis < 2; axis++)
            source->cell[axis] = cell[axis];
        if (is_plain && (!shared[0] || cell[0] * cell[1] < shared[0] * shared[1]))
            memcpy(shared, cell, sizeof cell);
    }
    for (guint i = 0; i < importing->count && shared[0]; i++)
        for (int axis = 0; axis < 2 && images->pdata[i] && divides(images->pdata[i], shared); axis++)
            importing->files[i].source->cell[axis] = shared[axis];
    importing->result->cell_is_plain = shared[0] || options->cell[0];
    return true;
}

/// A file that an earlier one has read already, as one page of an atlas reads the others, is not imported twice.
static bool is_page_of_earlier(const PnImporting *importing, guint index)
{
    const PnImportFile *file = &importing->files[index];
    for (guint i = 0; i < index && file->importer->read == pn_read_atlas; i++)
        if (importing->files[i].source->path != file->source->path &&
            g_ptr_array_find(importing->files[i].artwork->files, file->source->path, NULL))
            return true;
    return false;
}

static bool read_files(PnImporting *importing, GArray *files, PnArtStore *art, GCancellable *cancellable,
                       GError **error)
{
    const PnImportOptions *options = importing->options;
    for (guint i = 0; i < importing->count;) {
        if (is_page_of_earlier(importing, i)) {
            importing->count = g_array_remove_index(files, i)->len;
            continue;
        }
        PnImportFile *file = &importing->files[i];
        if (options->progress)
            options->progress(i, importing->count, file->source->path, options->data);
        file->artwork = pn_art_store_artwork(art, file->source, cancellable, error);
        if (!file->artwork)
            return false;
        g_autofree char *name = g_filename_display_basename(file->source->path);
        for (guint j = 0; j < file->artwork->notes->len; j++)
            pn_notes_add(importing->result->notes, "%s: %s", name, (const char *)file->artwork->notes->pdata[j]);
        i++;
    }
    return true;
}

static bool check_size(const PnImporting *importing, const PnImportFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    return pn_check_size(importing->draft, &cause) || pn_artwork_fail(file->artwork, error, "%s", cause->message);
}

static bool add_files(PnImporting *importing, GCancellable *cancellable, GError **error)
{
    PnDocument *draft = importing->draft;
    gsize items = 0;
    guint64 last_link = pn_last_link(draft);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        file->source->name = pn_list_free_name(&draft->sources.any, file->source->name);
        pn_plan_layers(importing, file);
        pn_list_append(&draft->sources.any, pn_node_ref(file->source));
        pn_merge_source(draft, draft->sources.count - 1, file->artwork, &last_link, NULL);
        // Checking after every file would take time that grows with the square of their number.
        items += file->artwork->item_count;
        bool is_due = items > PN_MAX_ART_ITEMS || draft->layers.count > PN_MAX_LAYERS ||
                      file + 1 == importing->files + importing->count;
        if (g_cancellable_set_error_if_cancelled(cancellable, error) || (is_due && !check_size(importing, file, error)))
            return false;
        items = is_due ? 0 : items;
    }
    return draft->actions.count > 0 ||
           pn_artwork_fail(importing->files[0].artwork, error,
                           _("there is nothing to import: every animation is blank or left out"));
}

static void make_playable(PnImporting *importing, guint first_new, int height)
{
    PnDocument *draft = importing->draft;
    if (first_new == 0)
        pn_choose_idle_and_travel(draft);
    for (guint i = first_new; i < draft->actions.count; i++) {
        pn_make_playable(draft, i);
        if (importing->options->stride)
            pn_give_stride(PN_EDIT(draft->actions, i), height);
    }
}

static const char *project_name(const PnImporting *importing)
{
    const PnSource *first = importing->files[0].source;
    if (importing->options->name)
        return importing->options->name;
    g_autofree char *folder = g_path_get_dirname(first->path);
    return importing->count > 1 && importing->files[0].importer->read != pn_read_lpc ? pn_file_stem(folder)
                                                                                     : first->name;
}

PnImport *pn_import(const PnDocument *into, const char *const *paths, const PnImportOptions *options, PnArtStore *art,
                    GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) result = g_new0(PnImport, 1);
    result->notes = g_ptr_array_new_with_free_func(g_free);
    result->plans = g_array_new(false, true, sizeof(PnClipPlan));
    g_autoptr(GArray) files = pn_detect_files(paths, options, result->notes, cancellable, error);
    if (!files)
        return NULL;
    PnImporting importing = {options, result, .files = (PnImportFile *)files->data, .count = files->len};
    importing.draft = result->document = into ? pn_node_copy(into) : pn_document_new(project_name(&importing));
    importing.is_new = !into || (!into->sources.count && into->facing_count == 1);
    if (!suggest_cells(&importing, art, cancellable, error) || !read_files(&importing, files, art, cancellable, error))
        return NULL;
    result->importer = importing.files[0].importer;
    result->file_count = importing.count;

    pn_plan_clips(&importing);
    pn_plan_facings(&importing);
    int height = pn_plan_origin(&importing);
    if (!add_files(&importing, cancellable, error))
        return NULL;
    pn_plan_orders(&importing);
    make_playable(&importing, into ? into->actions.count : 0, height);
    return g_steal_pointer(&result);
}

void pn_import_free(PnImport *import)
{
    pn_node_unref(import->document);
    g_ptr_array_unref(import->notes);
    g_array_unref(import->plans);
    g_free(import);
}
