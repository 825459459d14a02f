#include "core/export/job.h"

bool pn_export_step(const PnExportJob *job, double share, GError **error)
{
    if (job->request->progress)
        g_atomic_int_set(job->request->progress, (int)(1000 * share));
    return !g_cancellable_set_error_if_cancelled(job->request->cancellable, error);
}

PnOutputFile *pn_export_add_text(const PnExportJob *job, const char *stem, const char *extension, GString *text)
{
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    return pn_output_add_text(job->output, name, text);
}

bool pn_export_is_premultiplied(const PnExportJob *job)
{
    return job->preset->premultiplied && (pn_format_uses(job->preset->format) & PN_USES_PREMULTIPLIED);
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

const PnOutputFile *pn_export_add_page(const PnExportJob *job, const PnAtlas *atlas, guint page, guint number)
{
    g_autoptr(PnImage) image = pn_atlas_draw_page(atlas, page);
    g_autofree char *name = pn_export_page_name(job, number);
    PnOutputFile *file = pn_output_add_picture(job->output, name, image);
    file->fill = (double)pn_atlas_filled(atlas, page) / image->area.width / image->area.height;
    return file;
}
