// A sheet whose picture has changed size: it has either gained or lost frames, or its cells are of another size.
#include "core/merge/merge-private.h"

/// How a way of cutting the picture bears out what the source last held.
typedef struct {
    bool same_shape; ///< it gives as many clips, of as many frames
    bool complete;   ///< it gives at least those
    bool whole;      ///< no frame that was drawn is blank, and the cuts fall between the figures
    bool known;      ///< some frame is just as it was
} Fit;

static Fit judge(const PnSource *source, const PnArtwork *artwork)
{
    if (!artwork)
        return (Fit){0};
    Fit fit = {.same_shape = true, .complete = true, .whole = true};
    g_autoptr(GHashTable) hashes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < artwork->drawings->len; i++)
        g_hash_table_add(hashes, GUINT_TO_POINTER(((const PnDrawing *)artwork->drawings->pdata[i])->hash));
    guint clips = 0;
    PN_EACH(PnLinkedClip, clip, source->clips) {
        if (clip->frames.count && clip->frames.at[0]->lost)
            continue;
        const PnClip *now = clips < artwork->clips->len ? artwork->clips->pdata[clips] : NULL;
        guint length = now ? now->frames->len : 0, count = 0;
        clips++;
        for (; count < clip->frames.count && !clip->frames.at[count]->lost; count++) {
            guint32 hash = pn_hash_number(clip->frames.at[count]->hash);
            fit.known |= hash && g_hash_table_contains(hashes, GUINT_TO_POINTER(hash));
            fit.whole &= !hash || count >= length || g_array_index(now->frames, PnClipFrame, count).drawing->hash;
        }
        fit.complete &= length >= count;
        fit.same_shape &= !count || length == count;
    }
    fit.same_shape &= clips == artwork->clips->len;
    fit.whole &= pn_artwork_share_cut(artwork) <= 1.0 / 8;
    return fit;
}

/// Scales a length, if that comes to whole pixels.
static bool scale_length(double *length, double scale)
{
    double exact = *length * scale;
    *length = round(exact);
    return fabs(exact - *length) < 1e-6 && *length >= 0 && *length <= PN_MAX_IMAGE_SIDE;
}

/// A copy of a source with its cells and region scaled, and the gaps too if asked. NULL unless they come to whole
/// pixels.
static PnSource *scale_cut(const PnSource *source, const double scale[2], bool with_gaps)
{
    g_autoptr(PnCut) cut = pn_source_cut(source);
    double margin = cut->margin;
    bool is_whole = scale_length(&margin, with_gaps ? scale[0] : 1);
    for (int axis = 0; axis < 2; axis++) {
        is_whole &= scale_length(&cut->cell[axis], scale[axis]) && (cut->cell[axis] > 0 || cut->islands) &&
                    scale_length(&cut->spacing[axis], with_gaps ? scale[0] : 1) &&
                    scale_length(&cut->region[axis], scale[axis]) && scale_length(&cut->region[2 + axis], scale[axis]);
        cut->origin[axis] = NAN;
    }
    if (!is_whole)
        return NULL;
    cut->margin = (int)margin;
    PnSource *scaled = pn_node_copy(source);
    if (source->cut) {
        pn_source_set_cut(scaled, cut);
    } else {
        scaled->cell[0] = cut->cell[0];
        scaled->cell[1] = cut->cell[1];
        scaled->margin = cut->margin;
        scaled->spacing = (int)cut->spacing[0];
    }
    return scaled;
}

/// The cuts that are worth trying, likeliest first: those that stretch the cells in use over the picture, then the
/// usual scales.
static GPtrArray *list_cuts(const PnSource *source, PnRect used, PnRect picture)
{
    GPtrArray *cuts = g_ptr_array_new_with_free_func((GDestroyNotify)pn_node_unref);
    g_autoptr(PnCut) old = pn_source_cut(source);
    for (int with_gaps = 1; with_gaps >= !(old->margin || old->spacing[0] || old->spacing[1]); with_gaps--) {
        double stretch[2];
        for (int axis = 0; axis < 2; axis++) {
            double was = (axis ? used.y + used.height : used.x + used.width) + old->margin;
            double now = axis ? picture.height : picture.width, cell = MAX(old->cell[axis], 1);
            double cells = cell * round((was - 2 * old->margin + old->spacing[axis]) / (cell + old->spacing[axis]));
            stretch[axis] = with_gaps ? now / was : 1 + (now - was) / cells;
        }
        const double scales[][2] = {{stretch[0], stretch[1]},
                                    {stretch[1], stretch[1]},
                                    {stretch[0], stretch[0]},
                                    {2, 2},
                                    {3, 3},
                                    {4, 4},
                                    {1.5, 1.5},
                                    {0.5, 0.5}};
        for (guint i = 0; i < G_N_ELEMENTS(scales); i++) {
            PnSource *cut = scales[i][0] == 1 && scales[i][1] == 1 ? NULL : scale_cut(source, scales[i], with_gaps);
            if (cut)
                g_ptr_array_add(cuts, cut);
        }
    }
    return cuts;
}

PnSource *pn_merge_recut(const PnSource *source, const PnArtwork *artwork, PnRect used, PnArtStore *art, bool *sure)
{
    Fit old = judge(source, artwork);
    *sure = old.same_shape || old.known || old.whole;
    // A region or a list of cells gives as many frames whatever the picture, so its shape proves nothing.
    bool is_fixed = source->cut && (source->cut->region[2] || source->cut->clips.count);
    if ((old.same_shape && (!is_fixed || old.known || old.whole)) || (old.whole && (old.known || old.complete)))
        return NULL;
    g_autoptr(PnSource) plain = pn_node_new(&pn_source_schema);
    plain->path = source->path;
    g_autoptr(PnImage) picture = pn_art_store_sheet(art, plain, NULL, NULL);
    if (!picture)
        return NULL;

    g_autoptr(GPtrArray) cuts = list_cuts(source, used, picture->area);
    const PnSource *guess = NULL;
    PN_EACH(PnSource, cut, PN_ITEMS(cuts)) {
        g_autoptr(PnArtwork) tried = pn_art_store_artwork(art, cut, NULL, NULL);
        Fit fit = judge(source, tried);
        const double *was = source->cut ? source->cut->cell : source->cell,
                     *now = cut->cut ? cut->cut->cell : cut->cell;
        bool in_proportion = now[0] * was[1] == now[1] * was[0];
        if (fit.whole && (in_proportion ? fit.complete : fit.same_shape && !old.known)) {
            *sure = true;
            return pn_node_copy(cut);
        }
        if (!guess && !*sure && in_proportion && fit.same_shape)
            guess = cut;
    }
    return guess ? pn_node_copy(guess) : NULL;
}
