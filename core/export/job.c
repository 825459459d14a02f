#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/art/recolour.h"
#include "core/export/resources.h"

bool pn_export_step(const PnExportJob *job, double share, GError **error)
{
    if (job->request->progress)
        g_atomic_int_set(job->request->progress, (int)(1000 * share));
    if (pn_export_text_is_full(job, NULL))
        return pn_fail_limit(error, _("in this format, its text is larger than the limit of %d MiB"),
                             PN_MAX_BINARY_BYTES >> 20);
    return !g_cancellable_set_error_if_cancelled(job->request->cancellable, error);
}

PnOutputFile *pn_export_add_text(const PnExportJob *job, const char *stem, const char *extension, GString *text)
{
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    job->counts->text_bytes += (gint64)text->len;
    return pn_output_add(job->output, name, g_string_free_to_bytes(text));
}

bool pn_export_is_premultiplied(const PnExportJob *job)
{
    return job->preset->premultiplied && (pn_format_uses(job->preset->format) & PN_USES_PREMULTIPLIED);
}

PnImage *pn_export_cutout_pixels(const PnExportJob *job, const PnCutout *cutout, GError **error)
{
    const PnPalette *palette =
        cutout->variant > 0 ? pn_contents_variant(job->contents, cutout->variant - 1)->palette : NULL;
    return pn_palette_pixels(job->request->art, job->character->document, palette, cutout->source, cutout->sheet,
                             (PnRect){cutout->x, cutout->y, cutout->width, cutout->height}, error);
}

PnAtlas *pn_export_atlas_new(const PnExportJob *job)
{
    const PnPreset *preset = job->preset;
    return pn_atlas_new((PnAtlasOptions){
        .padding = preset->padding,
        .extrude = preset->extrude,
        .page_size = preset->page_size,
        .power_of_two = preset->power_of_two,
        .premultiplied = pn_export_is_premultiplied(job),
    });
}

char *pn_export_page_prefix(const PnExportJob *job)
{
    if (job->preset->format != PN_FORMAT_RUNTIME)
        return g_strdup_printf("%s.%s-", job->safe_stem, pn_format_names[job->preset->format]);
    // A .pchar's pages start with its own name, less what another system would take for a folder.
    g_autofree char *stem = g_utf8_make_valid(job->stem, -1);
    return g_strconcat(g_strdelimit(stem, "\\:", '_'), ".atlas-", NULL);
}

char *pn_export_page_name(const PnExportJob *job, guint page)
{
    g_autofree char *prefix = pn_export_page_prefix(job);
    return g_strdup_printf("%s%u.png", prefix, page);
}

GPtrArray *pn_export_add_pages(const PnExportJob *job, const PnAtlas *atlas, guint count, guint first, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (guint page = 0; page < count; page++) {
        if (!pn_export_step(job, 0.6 + 0.4 * page / count, error))
            return NULL;
        g_autoptr(PnImage) image = pn_atlas_draw_page(atlas, page, error);
        g_autofree char *name = pn_export_page_name(job, first + page);
        PnOutputFile *file = image ? pn_output_add_picture(job->output, name, image, error) : NULL;
        if (!file)
            return NULL;
        file->fill = (double)pn_atlas_filled(atlas, page) / image->area.width / image->area.height;
        g_ptr_array_add(files, file);
    }
    return g_steal_pointer(&files);
}

GBytes *pn_export_embedded(const char *name)
{
    g_autofree char *path = g_strconcat("/io/github/pantin/export/", name, NULL);
    return g_resource_lookup_data(pn_export_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
