// The `runtime` format: a .pchar and its atlas.
#include "core/export/job.h"

static bool add_cutout(const PnExportJob *job, PnAtlas *atlas, const PnCutout *cutout, GError **error)
{
    g_autoptr(PnImage) sheet = NULL;
    if (g_hash_table_contains(job->cutouts, cutout)) {
        const PnSource *source = pn_document_source(job->character->document, cutout->source);
        sheet = pn_art_store_sheet(job->request->art, source, cutout->sheet, error);
        if (!sheet)
            return false;
    }
    if (!pn_atlas_add(atlas, sheet, (PnRect){cutout->x, cutout->y, cutout->width, cutout->height}, error)) {
        g_prefix_error(error, "%s: ", cutout->source);
        return false;
    }
    return true;
}

static PnPlacement *find_placements(const PnAtlas *atlas, const GArray *cutouts)
{
    PnPlacement *placements = g_new0(PnPlacement, cutouts->len);
    for (guint i = 0; i < cutouts->len; i++) {
        const PnCutout *cutout = &g_array_index(cutouts, PnCutout, i);
        PnAtlasEntry entry = pn_atlas_entry(atlas, i);
        if (entry.rect.width > 0)
            placements[i] = (PnPlacement){entry.page,        entry.rect.x,        entry.rect.y,       entry.rect.width,
                                          entry.rect.height, entry.x - cutout->x, entry.y - cutout->y};
    }
    return placements;
}

GBytes *pn_export_pack(const PnExportJob *job, GError **error)
{
    const GArray *cutouts = job->character->compiled->cutouts;
    g_autoptr(PnAtlas) atlas = pn_export_atlas_new(job);
    for (guint i = 0; i < cutouts->len; i++) {
        if (!pn_export_step(job, 0.4 * i / cutouts->len, error) ||
            !add_cutout(job, atlas, &g_array_index(cutouts, PnCutout, i), error))
            return NULL;
    }

    guint page_count = pn_atlas_pack(atlas);
    g_autofree PnAtlasPage *pages = g_new(PnAtlasPage, page_count);
    for (guint page = 0; page < page_count; page++) {
        if (!pn_export_step(job, 0.5 + 0.4 * page / page_count, error))
            return NULL;
        const PnOutputFile *file = pn_export_add_page(job, atlas, page, page);
        pages[page] = (PnAtlasPage){file->name, file->preview->area.width, file->preview->area.height};
    }

    g_autofree PnPlacement *placements = find_placements(atlas, cutouts);
    const PnLayout layout = {placements, pages, page_count, pn_export_is_premultiplied(job)};
    g_autoptr(PnCompiled) compiled = pn_compile(job->character->document, &layout);
    return g_bytes_ref(compiled->bytes);
}

PantinCharacter *pn_export_load(GBytes *pchar, GError **error)
{
    PantinError cause;
    PantinCharacter *character = pantin_character_load(g_bytes_get_data(pchar, NULL), g_bytes_get_size(pchar), &cause);
    if (!character)
        g_set_error_literal(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, cause.message);
    return character;
}

bool pn_export_runtime(const PnExportJob *job, GError **error)
{
    g_autoptr(GBytes) pchar = pn_export_pack(job, error);
    g_autoptr(PantinCharacter) proof = pchar ? pn_export_load(pchar, error) : NULL;
    if (!proof)
        return false;
    g_autofree char *name = g_strconcat(job->stem, ".pchar", NULL);
    pn_output_add(job->output, name, g_steal_pointer(&pchar));
    return true;
}
