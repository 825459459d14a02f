// The `runtime` format: a .pchar and its atlas.
#include "core/export/job.h"

#include <glib/gi18n.h>

/// What a cutout shows.
typedef struct {
    PnImage *sheet; ///< NULL if the export leaves it out
    PnRect bounds;
} Trimmed;

static void clear_trimmed(void *trimmed)
{
    pn_image_unref(((Trimmed *)trimmed)->sheet);
}

/// Of Trimmed, one for each cutout. Cutouts may overlap in their sheet, so that together they are far larger than it.
static GArray *trim_cutouts(const PnExportJob *job, const GArray *cutouts, GError **error)
{
    g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL);
    PN_EACH(PnSource, source, job->character->document->sources)
        g_hash_table_insert(sources, (void *)source->name, (void *)source);
    g_autoptr(GArray) all = g_array_new(false, true, sizeof(Trimmed));
    g_array_set_clear_func(all, clear_trimmed);
    g_array_set_size(all, cutouts->len);
    for (guint i = 0; i < cutouts->len; i++) {
        const PnCutout *cutout = &g_array_index(cutouts, PnCutout, i);
        if (!g_hash_table_contains(job->cutouts, cutout))
            continue;
        Trimmed *trimmed = &g_array_index(all, Trimmed, i);
        trimmed->sheet =
            pn_art_store_sheet(job->request->art, g_hash_table_lookup(sources, cutout->source), cutout->sheet, error);
        if (!trimmed->sheet)
            return NULL;
        PnRect area =
            pn_rect_intersect((PnRect){cutout->x, cutout->y, cutout->width, cutout->height}, trimmed->sheet->area);
        trimmed->bounds = pn_image_bounds(trimmed->sheet, area);
        if (!pn_export_count(job, PN_COUNT_DRAWN, (gint64)area.width * area.height, error) ||
            !pn_export_count_picture(job, trimmed->bounds, error) || !pn_export_step(job, 0.1 * i / all->len, error))
            return NULL;
    }
    return g_steal_pointer(&all);
}

static bool add_cutouts(const PnExportJob *job, PnAtlas *atlas, const GArray *cutouts, GError **error)
{
    g_autoptr(GArray) all = trim_cutouts(job, cutouts, error);
    for (guint i = 0; all && i < all->len; i++) {
        const Trimmed *trimmed = &g_array_index(all, Trimmed, i);
        if (!pn_export_step(job, 0.1 + 0.3 * i / all->len, error))
            return false;
        if (!pn_atlas_add(atlas, trimmed->sheet, trimmed->bounds, error)) {
            g_prefix_error(error, "%s: ", g_array_index(cutouts, PnCutout, i).source);
            return false;
        }
    }
    return all != NULL;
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

static PantinCharacter *load(GBytes *pchar, GError **error)
{
    if (g_bytes_get_size(pchar) > PN_MAX_BINARY_BYTES) {
        pn_fail_limit(error, _("the .pchar would be larger than the limit of %d MiB"), PN_MAX_BINARY_BYTES >> 20);
        return NULL;
    }
    PantinError cause;
    PantinCharacter *character = pantin_character_load(g_bytes_get_data(pchar, NULL), g_bytes_get_size(pchar), &cause);
    if (!character)
        g_set_error_literal(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_LIMIT, cause.message);
    return character;
}

GBytes *pn_export_pack(const PnExportJob *job, PantinCharacter **loaded, GError **error)
{
    const GArray *cutouts = job->character->compiled->cutouts;
    g_autoptr(PnAtlas) atlas = pn_export_atlas_new(job);
    if (!add_cutouts(job, atlas, cutouts, error))
        return NULL;

    guint page_count = pn_atlas_pack(atlas);
    g_autoptr(GPtrArray) files = pn_export_add_pages(job, atlas, page_count, 0, error);
    if (!files)
        return NULL;
    g_autofree PnAtlasPage *pages = g_new(PnAtlasPage, page_count);
    for (guint page = 0; page < page_count; page++) {
        const PnOutputFile *file = files->pdata[page];
        pages[page] = (PnAtlasPage){file->name, file->preview->area.width, file->preview->area.height};
    }

    g_autofree PnPlacement *placements = find_placements(atlas, cutouts);
    const PnLayout layout = {placements, pages, page_count, pn_export_is_premultiplied(job)};
    g_autoptr(PnCompiled) compiled = pn_compile(job->character->document, &layout);
    g_autoptr(PantinCharacter) character = load(compiled->bytes, error);
    if (!character)
        return NULL;
    if (loaded)
        *loaded = g_steal_pointer(&character);
    return g_bytes_ref(compiled->bytes);
}

bool pn_export_runtime(const PnExportJob *job, GError **error)
{
    g_autoptr(GBytes) pchar = pn_export_pack(job, NULL, error);
    if (!pchar)
        return false;
    g_autofree char *name = g_strconcat(job->stem, ".pchar", NULL);
    pn_output_add(job->output, name, g_steal_pointer(&pchar));
    return true;
}
