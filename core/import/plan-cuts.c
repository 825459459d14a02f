// The cut of each sheet: what the artist has given, and a guess for the rest.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/guess/grid.h"
#include "core/import/import-private.h"

static bool divides(const PnImage *image, const int cell[2])
{
    return image->area.width % cell[0] == 0 && image->area.height % cell[1] == 0;
}

bool pn_plan_cuts(PnImporting *importing, PnArtStore *art, GCancellable *cancellable, GError **error)
{
    const PnImportOptions *options = importing->options;
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func((GDestroyNotify)pn_image_unref);
    int shared[2] = {0};
    for (guint i = 0; i < importing->count; i++) {
        PnSource *source = importing->files[i].source;
        g_ptr_array_add(images, NULL);
        g_autoptr(PnCut) cut = options->cut ? pn_node_copy(options->cut) : pn_node_new(&pn_cut_schema);
        bool is_sheet = importing->files[i].importer->read == pn_read_sheet;
        if (is_sheet || !isnan(cut->key))
            pn_source_set_cut(source, cut);
        if (!is_sheet || options->given & PN_SETTING_BIT(PN_SETTING_CELL))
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
        bool is_plain = pn_sheet_suggest_cell(images->pdata[i], cut->margin, (int)cut->spacing[0], cell);
        for (int axis = 0; axis < 2; axis++)
            ((PnCut *)source->cut)->cell[axis] = cell[axis];
        if (is_plain && (!shared[0] || cell[0] * cell[1] < shared[0] * shared[1]))
            memcpy(shared, cell, sizeof cell);
    }
    for (guint i = 0; i < importing->count && shared[0]; i++)
        for (int axis = 0; axis < 2 && images->pdata[i] && divides(images->pdata[i], shared); axis++)
            ((PnCut *)importing->files[i].source->cut)->cell[axis] = shared[axis];
    if (!shared[0] && images->pdata[0] && importing->is_new)
        pn_doubts_add(importing->result->doubts, PN_SETTING_CELL,
                      _("The picture does not show how large its cells are."));
    return true;
}
