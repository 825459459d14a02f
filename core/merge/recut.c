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

/// A copy of a source with its cells scaled, and the gaps too if asked. NULL unless they come to whole pixels.
static PnSource *scale_cut(const PnSource *source, const double scale[2], bool with_gaps)
{
    double gaps = with_gaps ? scale[0] : 1;
    const double sizes[] = {source->cell[0] * scale[0], source->cell[1] * scale[1], source->margin * gaps,
                            source->spacing * gaps};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        if (fabs(sizes[i] - round(sizes[i])) > 1e-6 || sizes[i] < (i < 2 ? 0.5 : 0) || sizes[i] > PN_MAX_IMAGE_SIDE)
            return NULL;
    PnSource *scaled = pn_node_copy(source);
    scaled->cell[0] = round(sizes[0]);
    scaled->cell[1] = round(sizes[1]);
    scaled->margin = (int)lround(sizes[2]);
    scaled->spacing = (int)lround(sizes[3]);
    return scaled;
}

/// The cuts that are worth trying, likeliest first: those that stretch the cells in use over the picture, then the
/// usual scales.
static GPtrArray *list_cuts(const PnSource *source, PnRect used, PnRect picture)
{
    GPtrArray *cuts = g_ptr_array_new_with_free_func((GDestroyNotify)pn_node_unref);
    for (int with_gaps = 1; with_gaps >= !(source->margin || source->spacing); with_gaps--) {
        double stretch[2];
        for (int axis = 0; axis < 2; axis++) {
            double was = (axis ? used.y + used.height : used.x + used.width) + source->margin;
            double now = axis ? picture.height : picture.width, cell = source->cell[axis];
            double cells = cell * round((was - 2 * source->margin + source->spacing) / (cell + source->spacing));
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
    if (old.same_shape || (old.whole && (old.known || old.complete)))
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
        bool in_proportion = cut->cell[0] * source->cell[1] == cut->cell[1] * source->cell[0];
        if (fit.whole && (in_proportion ? fit.complete : fit.same_shape && !old.known)) {
            *sure = true;
            return pn_node_copy(cut);
        }
        if (!guess && !*sure && in_proportion && fit.same_shape)
            guess = cut;
    }
    return guess ? pn_node_copy(guess) : NULL;
}
