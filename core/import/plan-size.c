// Foresees, before anything is merged, that a file would make a project too large to open again.
#include <glib/gi18n.h>

#include "core/import/import-private.h"

/// The fewest JSON values that each takes in a project: an object, and the members that are never left out.
enum {
    FRAME_VALUES = PN_JSON_OBJECT_VALUES + 1,
    LINK_VALUES = PN_JSON_OBJECT_VALUES + 2,
    MARK_VALUES = PN_JSON_OBJECT_VALUES + 1,
    CEL_VALUES = PN_JSON_OBJECT_VALUES + 3,
};

/// Boxes and anchors are written for each facing, but events once for them all.
static gint64 count_marks(const PnDrawing *drawing)
{
    gint64 count = 0;
    for (guint i = 0; i < drawing->marks->len; i++)
        count += g_array_index(drawing->marks, PnMark, i).kind != PN_MARK_EVENT;
    return count;
}

/// The cels of a layer that share a sheet may be written as one grid. Each further sheet needs a cel of its own.
static gint64 least_values(const PnArtwork *artwork, const PnClip *clip)
{
    g_autoptr(GHashTable) sheets = g_hash_table_new(NULL, NULL);
    gint64 values = (gint64)clip->frames->len * LINK_VALUES;
    for (guint i = 0; i < clip->frames->len; i++) {
        const PnDrawing *drawing = g_array_index(clip->frames, PnClipFrame, i).drawing;
        values += MARK_VALUES * count_marks(drawing);
        for (guint j = 0; j < drawing->cels->len; j++)
            if (g_array_index(drawing->cels, PnArtCel, j).print)
                g_hash_table_add(sheets, (void *)g_array_index(drawing->cels, PnArtCel, j).sheet);
    }
    return values + CEL_VALUES * MAX((gint64)g_hash_table_size(sheets) - artwork->layers->len, 0);
}

bool pn_plan_fits(const PnImportFile *file, GError **error)
{
    g_autoptr(GHashTable) actions = g_hash_table_new(NULL, NULL);
    gint64 values = 0;
    PN_EACH(PnLinkedClip, planned, file->source->clips) {
        const PnClip *clip = file->artwork->clips->pdata[planned_index];
        if (!planned->action)
            continue;
        values += least_values(file->artwork, clip);
        // The facings of an action share its frames.
        if (g_hash_table_add(actions, (void *)planned->action))
            values += (gint64)clip->frames->len * FRAME_VALUES;
    }
    return values <= PN_MAX_JSON_VALUES ||
           pn_artwork_fail(file->artwork, error,
                           _("it would make a project of more than the limit of 3 million values"));
}
