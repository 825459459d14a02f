// The `aseprite-json` format, in the one form that both Phaser and PixiJS read.
//
// Phaser finds a tag's frames by their decimal index, and takes one picture for each JSON file. PixiJS ignores tags and
// reads `animations`. So each page has a JSON file of its own, and no animation is split between pages.
#include "core/export/strips.h"

#include <glib/gi18n.h>

/// Consecutive strips that share a page.
typedef struct {
    const PnStrip *first, *end;
    PnAtlas *atlas;
} Page;

static void clear_page(void *page)
{
    pn_atlas_free(((Page *)page)->atlas);
}

/// Packs the strips from `first` up to `end`. The atlas may need several pages.
static PnAtlas *pack_strips(const PnExportJob *job, const PnStrips *strips, Page range, guint *page_count,
                            GError **error)
{
    g_autoptr(PnAtlas) atlas = pn_export_atlas_new(job);
    if (!pn_strips_add_to_atlas(strips, range.first, range.end, atlas, error))
        return NULL;
    *page_count = pn_atlas_pack(atlas);
    return g_steal_pointer(&atlas);
}

/// Finds as many strips as fit on one page: from a guess, by doubling until they do not, and then by halving.
static bool fill_page(const PnExportJob *job, const PnStrips *strips, gssize guess, Page *page, GError **error)
{
    const PnStrip *last = strips->at + strips->count, *fits = page->first, *most = last;
    for (const PnStrip *end = fits + MIN(guess, most - fits); fits < most;
         end = fits + (most == last ? MIN(fits - page->first, most - fits) : (most - fits + 1) / 2)) {
        guint page_count;
        g_autoptr(PnAtlas) atlas = pack_strips(job, strips, (Page){page->first, end}, &page_count, error);
        if (!atlas || !pn_export_step(job, 0.6, error))
            return false;
        if (page_count > 1) {
            most = end - 1;
            continue;
        }
        g_clear_pointer(&page->atlas, pn_atlas_free);
        page->atlas = g_steal_pointer(&atlas);
        page->end = fits = end;
    }
    if (!page->atlas)
        g_set_error(error, PN_IMAGE_ERROR, PN_IMAGE_ERROR_LIMIT,
                    _("the frames of “%s” must share a page, and do not fit in a page size of %d"), page->first->name,
                    job->preset->page_size);
    return page->atlas != NULL;
}

static void put_rect(PnJsonWriter *writer, const char *key, PnRect rect, bool with_place)
{
    pn_put_open(writer, key, '{', true);
    if (with_place) {
        pn_put_number(writer, "x", rect.x);
        pn_put_number(writer, "y", rect.y);
    }
    pn_put_number(writer, "w", rect.width);
    pn_put_number(writer, "h", rect.height);
    pn_json_close(writer, '}');
}

static void put_picture(PnJsonWriter *writer, PnAtlasEntry entry, PnRect canvas)
{
    put_rect(writer, "frame", entry.rect, true);
    pn_put_boolean(writer, "rotated", false);
    pn_put_boolean(writer, "trimmed", true);
    PnRect kept = {entry.x - canvas.x, entry.y - canvas.y, entry.rect.width, entry.rect.height};
    put_rect(writer, "spriteSourceSize", kept, true);
    put_rect(writer, "sourceSize", canvas, false);
    pn_put_open(writer, "anchor", '{', true);
    pn_put_number(writer, "x", (double)-canvas.x / canvas.width);
    pn_put_number(writer, "y", (double)-canvas.y / canvas.height);
    pn_json_close(writer, '}');
}

static void put_frames(PnJsonWriter *writer, const PnStrips *strips, const Page *page)
{
    pn_put_open(writer, "frames", '{', false);
    guint index = 0;
    for (const PnStrip *strip = page->first; strip < page->end; strip++) {
        PantinTicks elapsed = 0;
        for (guint frame = 0; frame < strip->count; frame++, index++) {
            g_autofree char *name = g_strdup_printf("%u", index);
            pn_put_open(writer, name, '{', true);
            put_picture(writer, pn_atlas_entry(page->atlas, index), strips->canvas);
            pn_put_number(writer, "duration", (double)pn_strip_frame_ms(&strip->frames[frame], &elapsed));
            pn_strip_write_frame_members(writer, strips, strip, frame);
            pn_json_close(writer, '}');
        }
    }
    pn_json_close(writer, '}');
}

static void put_animations(PnJsonWriter *writer, const Page *page)
{
    pn_put_open(writer, "animations", '{', false);
    guint index = 0;
    for (const PnStrip *strip = page->first; strip < page->end; strip++) {
        pn_put_open(writer, strip->name, '[', true);
        for (guint frame = 0; frame < strip->count; frame++) {
            g_autofree char *name = g_strdup_printf("%u", index++);
            pn_json_text(writer, name);
        }
        pn_json_close(writer, ']');
    }
    pn_json_close(writer, '}');
}

static void put_tags(PnJsonWriter *writer, const PnStrips *strips, const Page *page)
{
    pn_put_open(writer, "frameTags", '[', false);
    guint index = 0;
    for (const PnStrip *strip = page->first; strip < page->end; index += strip++->count) {
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "name", strip->name);
        pn_put_number(writer, "from", index);
        pn_put_number(writer, "to", index + strip->count - 1);
        pn_put_text(writer, "direction", "forward");
        if (!strip->info->loop)
            pn_put_text(writer, "repeat", "1");
        pn_strip_write_members(writer, strips, strip);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static bool add_page(const PnExportJob *job, const PnStrips *strips, const GArray *pages, guint number, GError **error)
{
    const Page *page = &g_array_index(pages, Page, number);
    g_autoptr(GPtrArray) files = pn_export_add_pages(job, page->atlas, 1, number, error);
    if (!files)
        return false;
    const PnOutputFile *picture = files->pdata[0];
    g_autofree char *prefix = pn_export_page_prefix(job);
    PnJsonWriter writer = {.text = g_string_new(NULL)};
    pn_json_open(&writer, '{', false);
    pn_put_open(&writer, "meta", '{', false);
    pn_put_text(&writer, "app", PN_OUTPUT_SIGNATURE);
    pn_put_text(&writer, "version", "1");
    pn_put_text(&writer, "image", picture->name);
    pn_put_text(&writer, "format", "RGBA8888");
    put_rect(&writer, "size", picture->preview->area, false);
    pn_put_text(&writer, "scale", "1");
    if (number == 0 && pages->len > 1) {
        pn_put_open(&writer, "related_multi_packs", '[', true);
        for (guint other = 1; other < pages->len; other++) {
            g_autofree char *name = g_strdup_printf("%s%u.json", prefix, other);
            pn_json_text(&writer, name);
        }
        pn_json_close(&writer, ']');
    }
    put_tags(&writer, strips, page);
    pn_json_close(&writer, '}');
    put_frames(&writer, strips, page);
    put_animations(&writer, page);
    pn_json_close(&writer, '}');

    g_autofree char *stem = number == 0 ? g_strdup(job->stem) : g_strdup_printf("%s%u", prefix, number);
    pn_export_add_text(job, stem, ".json", writer.text);
    return true;
}

bool pn_export_aseprite_json(const PnExportJob *job, GError **error)
{
    g_autoptr(PnStrips) strips = pn_strips_new(job, error);
    if (!strips)
        return false;
    g_autoptr(GArray) pages = g_array_new(false, false, sizeof(Page));
    g_array_set_clear_func(pages, clear_page);
    gssize guess = strips->count;
    for (const PnStrip *first = strips->at; first < strips->at + strips->count;) {
        Page page = {first};
        bool filled = fill_page(job, strips, guess, &page, error);
        if (page.atlas)
            g_array_append_val(pages, page);
        if (!filled)
            return false;
        guess = page.end - first;
        first = page.end;
    }

    for (guint number = 0; number < pages->len; number++) {
        if (!add_page(job, strips, pages, number, error))
            return false;
    }
    g_autofree char *prefix = pn_export_page_prefix(job);
    pn_output_claim_series(job->output, prefix, ".json");
    if (pages->len > 1)
        pn_notes_add(job->output->notes, _("The frames need several pages, each with its own JSON: load them all."));
    return true;
}
