#include "core/export/job.h"

#include <glib/gi18n.h>

PnExportCounts pn_export_counts(const PnDocument *document, PnArtStore *art)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    gint64 pixels = 0;
    PN_EACH(PnSource, source, document->sources) {
        PnRect area;
        g_autoptr(PnArtwork) artwork = pn_art_store_peek(art, source, &area);
        if (g_hash_table_add(seen, artwork ? (void *)artwork : (void *)source->path))
            pixels += artwork ? artwork->pixel_count : (gint64)area.width * area.height;
    }
    return (PnExportCounts){.allowance = MAX(1, 4.0 * (double)MIN(pixels, PN_MAX_ART_PIXELS) / PN_MAX_EXPORT_PIXELS)};
}

bool pn_export_count(const PnExportJob *job, PnCountKind kind, gint64 pixels, GError **error)
{
    static const gint64 limits[] = {PN_MAX_EXPORT_PIXELS, PN_MAX_DRAWN_PIXELS, PN_MAX_MOVIE_PIXELS};
    double limit = (double)limits[kind] * job->counts->allowance;
    job->counts->pixels[kind] += pixels;
    if ((double)job->counts->pixels[kind] <= limit)
        return true;
    g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                kind == PN_COUNT_KEPT ? _("the pictures come to more than the limit of %d million pixels")
                : kind == PN_COUNT_DRAWN
                    ? _("trimming and flattening take more than the limit of %d million pixels")
                    : _("the frames of the animations come to more than the limit of %d million pixels"),
                (int)(limit / 1e6));
    return false;
}

bool pn_export_count_picture(const PnExportJob *job, PnRect area, GError **error)
{
    bool packs = pn_format_uses(job->preset->format) & PN_USES_ATLAS;
    int border = packs && area.width > 0 ? 2 * job->preset->extrude + job->preset->padding : 0;
    if (!pn_export_count(job, PN_COUNT_KEPT, (gint64)(area.width + border) * (area.height + border), error))
        return false;
    int side = job->preset->page_size;
    if (!packs || job->counts->pixels[PN_COUNT_KEPT] / side / side <= PN_MAX_LIST)
        return true;
    g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                _("with a page size of %d, the pictures take more than the limit of %d pages"), side, PN_MAX_LIST);
    return false;
}

bool pn_export_text_is_full(const PnExportJob *job, const GString *text)
{
    return job->counts->text_bytes + (gint64)(text ? text->len : 0) > PN_MAX_BINARY_BYTES;
}
