#include <glib/gi18n.h>

#include "core/art/formats/lpc.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"
#include "core/node/file.h"

enum { MOST_FAULTS_TOLD = 5 };

static void free_part(void *data)
{
    PnLibraryPart *part = data;
    g_ptr_array_unref(part->palettes);
    g_ptr_array_unref(part->hides);
    g_ptr_array_unref(part->tags);
    g_ptr_array_unref(part->needs);
    g_free(part);
}

static PnLibrary *library_new(const char *folder)
{
    g_autofree char *absolute = pn_path_absolute(folder, NULL);
    PnLibrary *library = g_new(PnLibrary, 1);
    *library = (PnLibrary){pn_name(absolute), .files = g_ptr_array_new_with_free_func(g_free),
                           .layers = g_ptr_array_new_with_free_func(g_free),
                           .parts = g_ptr_array_new_with_free_func(free_part),
                           .notes = g_ptr_array_new_with_free_func(g_free)};
    return library;
}

void pn_library_free(PnLibrary *library)
{
    g_ptr_array_unref(library->parts);
    g_ptr_array_unref(library->layers);
    g_ptr_array_unref(library->files);
    g_ptr_array_unref(library->notes);
    g_free(library);
}

PnLibraryLayer *pn_library_add_layer(PnLibrary *library, const char *name)
{
    PnLibraryLayer *layer = g_new(PnLibraryLayer, 1);
    *layer = (PnLibraryLayer){pn_name(name), .bare = 0.5};
    g_ptr_array_add(library->layers, layer);
    return layer;
}

/// Whether a name that every layer has would be a frame or an animation, rather than a colour.
static bool is_repeated(const GPtrArray *items, const PnLibraryItem *item, guint layer_count)
{
    guint count = 0;
    for (guint i = 0; i < items->len; i++)
        count += ((const PnLibraryItem *)items->pdata[i])->stem == item->stem;
    return count >= layer_count && !pn_name_is_colour(item->stem);
}

/// Some packs name their layers by their order and a code: "1out", "05shrt".
static bool is_coded(const char *layer)
{
    return g_regex_match_simple("^\\d\\d?(?!dir)[a-z]{3,4}\\d?$", layer, 0, 0);
}

bool pn_is_library(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return false;
    g_autoptr(PnLibrary) library = library_new(path);
    g_autoptr(GPtrArray) items = pn_library_list(library, NULL);
    if (!items)
        return false;
    g_autofree char *lower = g_ascii_strdown(library->folder, -1);
    if (library->kind == PN_LIBRARY_FLARE && !pn_name_has_word(lower, " avatar "))
        return false;
    // Only the layers that are named for a place on the body count.
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        PnLibraryItem *item = items->pdata[i];
        const char *name = ((const PnLibraryFile *)item->files->pdata[0])->name;
        bool is_placed = library->kind == PN_LIBRARY_FLARE || pn_layer_depth(name) >= 0 ||
                         (library->kind == PN_LIBRARY_LPC && pn_lpc_depth(name) >= 0);
        if (item->is_behind || (!is_coded(item->layer) && (item->depth < 0 || !is_placed)))
            continue;
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, item->layer));
        g_hash_table_insert(counts, (void *)item->layer, GUINT_TO_POINTER(count + 1));
        g_ptr_array_add(placed, item);
    }
    guint layer_count = g_hash_table_size(counts);
    bool are_sheets = library->kind == PN_LIBRARY_SHEETS;
    // A folder of sheets with a sword and another with a bow are whole figures: nothing is there to wear them.
    bool has_body = false;
    for (guint i = 0; i < placed->len; i++) {
        const PnLibraryItem *item = placed->pdata[i];
        has_body |= item->depth == pn_layer_depth("body") || is_coded(item->layer);
    }
    for (guint i = 0; i < placed->len && (!are_sheets || (layer_count > 1 && has_body)); i++) {
        const PnLibraryItem *item = placed->pdata[i];
        // In one folder, arm_left.png and arm_right.png are both worn.
        guint least = are_sheets && !*item->group ? 3 : 2;
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, item->layer)) >= least &&
            !(are_sheets && is_repeated(placed, item, layer_count)))
            return true;
    }
    return false;
}

static void note_faults(PnLibrary *library)
{
    guint count = 0;
    for (guint i = 0; i < library->files->len; i++) {
        const PnLibraryFile *file = library->files->pdata[i];
        if (file->fault && count++ < MOST_FAULTS_TOLD)
            pn_notes_add(library->notes, _("Left out: %s."), file->fault);
    }
    if (count > MOST_FAULTS_TOLD)
        pn_notes_add(library->notes, ngettext("%u file was left out.", "%u files were left out in all.", count), count);
}

static void mark_known(PnLibrary *library, const PnDocument *into)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(NULL, NULL);
    PN_EACH(PnSource, source, into->sources)
        g_hash_table_add(paths, (void *)source->path);
    for (guint i = 0; i < library->parts->len; i++) {
        PnLibraryPart *part = library->parts->pdata[i];
        part->is_known = true;
        for (guint j = 0; j < part->palettes->len; j++) {
            const GPtrArray *files = pn_library_palette(part, j)->files;
            for (guint k = 0; k < files->len; k++)
                part->is_known &= g_hash_table_contains(paths, ((const PnLibraryFile *)files->pdata[k])->path);
        }
    }
}

PnLibrary *pn_library_scan(const PnDocument *into, const char *folder, const PnImportOptions *options,
                           GCancellable *cancellable, GError **error)
{
    g_autoptr(PnLibrary) library = library_new(folder);
    g_autoptr(GPtrArray) items = pn_library_list(library, error);
    if (!items || !pn_library_fingerprint(library, options, cancellable, error))
        return NULL;
    note_faults(library);
    pn_library_make_parts(library, items, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!library->parts->len) {
        g_set_error_literal(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                            ((const PnLibraryFile *)library->files->pdata[0])->fault);
        return NULL;
    }
    pn_library_make_rules(library);
    if (into)
        mark_known(library, into);
    return g_steal_pointer(&library);
}
