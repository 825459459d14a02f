// The `runtime` format: a .pchar and its atlas.
#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/export/colour-tables.h"

/// What a cutout shows.
typedef struct {
    const PnCutout *cutout;
    guint index; ///< among the cutouts
    int group;   ///< 0, or its variant if that has pages of its own
    PnImage *sheet;
    PnRect bounds;
} Trimmed;

static void clear_trimmed(void *trimmed)
{
    pn_image_unref(((Trimmed *)trimmed)->sheet);
}

static int by_file(const void *first, const void *second)
{
    const PnCutout *a = ((const Trimmed *)first)->cutout, *b = ((const Trimmed *)second)->cutout;
    return a->variant != b->variant ? a->variant - b->variant
           : a->source == b->source ? 0
                                    : strcmp(a->source, b->source);
}

static int by_group(const void *first, const void *second)
{
    const Trimmed *a = first, *b = second;
    return a->group != b->group ? a->group - b->group : (int)a->index - (int)b->index;
}

/// The variant after the last of this one's part.
static guint end_of_part(const PnContents *contents, guint index)
{
    const PnVariant *first = pn_contents_variant(contents, index);
    while (index < contents->variants->len && pn_contents_variant(contents, index)->layer == first->layer &&
           pn_contents_variant(contents, index)->part == first->part)
        index++;
    return index;
}

/// A table recolours whole pages, so the drawing that it is for has them to itself.
static int find_group(const PnExportJob *job, int variant)
{
    bool apart = job->contents->by_part;
    if (variant > 0 && pn_contents_variant(job->contents, variant - 1)->index == 0)
        for (guint i = variant, end = end_of_part(job->contents, variant - 1); i < end && !apart; i++)
            apart = pn_contents_variant(job->contents, i)->table != NULL;
    return apart ? variant : 0;
}

/// Of Trimmed, by group. Cutouts may overlap in their sheet, so that together they are far larger than it.
static GArray *trim_cutouts(const PnExportJob *job, const GArray *cutouts, GError **error)
{
    g_autoptr(GArray) all = g_array_new(false, true, sizeof(Trimmed));
    g_array_set_clear_func(all, clear_trimmed);
    for (guint i = 0; i < cutouts->len; i++) {
        const PnCutout *cutout = &g_array_index(cutouts, PnCutout, i);
        g_array_append_vals(all, &(Trimmed){cutout, i, find_group(job, cutout->variant)}, 1);
    }
    // A library's files do not all stay in memory, so each is finished with before the next.
    g_array_sort(all, by_file);
    for (guint i = 0; i < all->len; i++) {
        Trimmed *trimmed = &g_array_index(all, Trimmed, i);
        const PnCutout *cutout = trimmed->cutout;
        trimmed->sheet = pn_export_cutout_pixels(job, cutout, error);
        if (!trimmed->sheet)
            return NULL;
        PnRect area =
            pn_rect_intersect((PnRect){cutout->x, cutout->y, cutout->width, cutout->height}, trimmed->sheet->area);
        trimmed->bounds = pn_image_bounds(trimmed->sheet, area);
        if (!pn_export_count(job, PN_COUNT_DRAWN, (gint64)area.width * area.height, error) ||
            !pn_export_count_picture(job, trimmed->bounds, error) ||
            !pn_export_step(job, 0.1 + 0.3 * i / all->len, error))
            return NULL;
    }
    g_array_sort(all, by_group);
    return g_steal_pointer(&all);
}

/// Packs one group's pictures on further pages, and lets go of them.
/// @param pages of PnAtlasPage
static bool pack_group(const PnExportJob *job, Trimmed *group, guint count, PnPlacement *placements, GArray *pages,
                       GError **error)
{
    g_autoptr(PnAtlas) atlas = pn_export_atlas_new(job);
    for (Trimmed *trimmed = group; trimmed < group + count; trimmed++) {
        if (!pn_export_step(job, 0.4, error))
            return false;
        if (!pn_atlas_add(atlas, trimmed->sheet, trimmed->bounds, error)) {
            g_prefix_error(error, "%s: ", trimmed->cutout->source);
            return false;
        }
        g_clear_pointer(&trimmed->sheet, pn_image_unref);
    }
    guint first = pages->len, page_count = pn_atlas_pack(atlas);
    g_autoptr(GPtrArray) files = pn_export_add_pages(job, atlas, page_count, first, error);
    for (guint page = 0; files && page < page_count; page++) {
        const PnOutputFile *file = files->pdata[page];
        g_array_append_vals(pages, &(PnAtlasPage){file->name, file->preview->area.width, file->preview->area.height},
                            1);
    }
    for (guint i = 0; i < count; i++) {
        const PnCutout *cutout = group[i].cutout;
        PnAtlasEntry entry = pn_atlas_entry(atlas, i);
        if (entry.rect.width > 0)
            placements[group[i].index] =
                (PnPlacement){(int)first + entry.page, entry.rect.x,        entry.rect.y,       entry.rect.width,
                              entry.rect.height,       entry.x - cutout->x, entry.y - cutout->y};
    }
    if (group->group > 0 && pn_contents_variant(job->contents, group->group - 1)->index == 0) {
        for (guint i = group->group, end = end_of_part(job->contents, group->group - 1); i < end; i++) {
            pn_contents_variant(job->contents, i)->first_page = first;
            pn_contents_variant(job->contents, i)->page_count = page_count;
        }
    }
    return files != NULL;
}

static bool pack_all(const PnExportJob *job, const GArray *cutouts, PnPlacement *placements, GArray *pages,
                     GError **error)
{
    g_autoptr(GArray) all = trim_cutouts(job, cutouts, error);
    if (!all)
        return false;
    Trimmed *trimmed = (Trimmed *)all->data;
    for (guint first = 0, end = 0; first < all->len; first = end) {
        while (end < all->len && trimmed[end].group == trimmed[first].group)
            end++;
        if (!pack_group(job, trimmed + first, end - first, placements, pages, error))
            return false;
    }
    guint64 count = pages->len;
    for (guint i = 0; i < job->contents->variants->len; i++)
        count += pn_contents_variant(job->contents, i)->table ? pn_contents_variant(job->contents, i)->page_count : 0;
    if (count > G_MAXUINT16)
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                    _("with their palettes, the pictures take more than the limit of %d pages"), G_MAXUINT16);
    return count <= G_MAXUINT16;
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
    const PnDocument *document = job->character->document;
    g_autoptr(PnCompiled) tabled = NULL;
    if (job->preset->palettes == PN_PALETTES_TABLES) {
        if (!pn_export_find_tables(job, job->cutouts, error) || !pn_contents_fit(job->contents, document, error))
            return NULL;
        tabled = pn_compile_contents(document, job->contents, NULL);
    }
    const GArray *cutouts = tabled ? tabled->cutouts : job->cutouts;
    g_autofree PnPlacement *placements = g_new0(PnPlacement, cutouts->len);
    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(PnAtlasPage));
    if (!pack_all(job, cutouts, placements, pages, error))
        return NULL;

    const PnLayout layout = {placements, (const PnAtlasPage *)pages->data, pages->len, pn_export_is_premultiplied(job)};
    g_autoptr(PnCompiled) compiled = pn_compile_contents(document, job->contents, &layout);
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
