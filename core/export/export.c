#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/node/file.h"

static const struct {
    bool (*write)(const PnExportJob *job, GError **error);
    PnFormatUses uses;
    const char *title, *summary;
} formats[PN_FORMAT_COUNT] = {
    [PN_FORMAT_RUNTIME] = {pn_export_runtime,
                           PN_USES_ATLAS | PN_USES_PREMULTIPLIED | PN_USES_HEADER | PN_USES_PALETTES |
                               PN_USES_PAGES_BY_PART,
                           N_("Pantin runtime"), N_("The whole character, for a game that uses libpantin.")},
    [PN_FORMAT_JSON] = {pn_export_json,
                        PN_USES_ATLAS | PN_USES_PREMULTIPLIED | PN_USES_HEADER | PN_USES_PALETTES |
                            PN_USES_PAGES_BY_PART,
                        N_("JSON"), N_("The whole character, for an engine or a tool of your own.")},
    [PN_FORMAT_WEB] = {pn_export_web, PN_USES_PALETTES, N_("Web page"),
                       N_("One file in which anyone can play the character, with no server.")},
    [PN_FORMAT_GODOT_RUNTIME] = {pn_export_godot_runtime, PN_USES_ATLAS | PN_USES_PALETTES | PN_USES_PAGES_BY_PART,
                                 N_("Godot 4"), N_("The whole character as a scene, with the add-on that plays it.")},
    [PN_FORMAT_GODOT] = {pn_export_godot, PN_USES_ATLAS | PN_USES_SCALE | PN_USES_PREFIX | PN_USES_RESOURCE_PATH,
                         N_("Godot 4 SpriteFrames"),
                         N_("SpriteFrames, with a scene and a script for motion and events.")},
    [PN_FORMAT_GODOT3] = {pn_export_godot, PN_USES_ATLAS | PN_USES_SCALE | PN_USES_PREFIX | PN_USES_RESOURCE_PATH,
                          N_("Godot 3 SpriteFrames"),
                          N_("SpriteFrames, with a scene and a script for motion and events.")},
    [PN_FORMAT_ASEPRITE_JSON] = {pn_export_aseprite_json, PN_USES_ATLAS | PN_USES_SCALE | PN_USES_PREFIX,
                                 N_("Phaser and PixiJS"), N_("An atlas with JSON in Aseprite’s form.")},
    [PN_FORMAT_SHEET] = {pn_export_sheet, PN_USES_SCALE, N_("Sprite sheet"),
                         N_("A regular grid, with a row for each action and facing.")},
    [PN_FORMAT_GIF] = {pn_export_movies, PN_USES_SCALE | PN_USES_MOVIE, N_("Animated GIF"),
                       N_("A file for each action and facing, to show anywhere.")},
    [PN_FORMAT_APNG] = {pn_export_movies, PN_USES_SCALE | PN_USES_MOVIE, N_("Animated PNG"),
                        N_("A file for each action and facing, with exact colours and timing.")},
};

PnFormatUses pn_format_uses(PnFormat format)
{
    return formats[format].uses;
}

const char *pn_format_title(PnFormat format)
{
    return _(formats[format].title);
}

const char *pn_format_summary(PnFormat format)
{
    return _(formats[format].summary);
}

static char *find_stem(const PnExportRequest *request)
{
    const char *name = request->document->name;
    return request->path ? pn_path_stem(request->path) : pn_name_for_file(name && *name ? name : "character");
}

/// @param notes takes the warnings about the art
static bool check_project(const PnExportRequest *request, const char *file, GPtrArray *notes, GError **error)
{
    pn_art_store_load(request->art, request->document, request->cancellable);
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error))
        return false;
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(request->document, problems);
    pn_art_store_check(request->art, request->document, problems);
    for (guint i = 0; i < problems->len; i++)
        pn_notes_add(notes, "%s.", ((const PnProblem *)problems->pdata[i])->message);
    return pn_problems_allow(problems, file, error);
}

static bool write_format(const PnExportJob *job, GError **error)
{
    g_autofree char *pages = pn_export_page_prefix(job);
    pn_output_claim_series(job->output, pages, ".png");
    return formats[job->preset->format].write(job, error);
}

/// A format that flattens makes a whole export of each outfit, when several are chosen.
static bool write_each_outfit(const PnExportJob *job, GError **error)
{
    const PnDocument *document = job->character->document;
    gint64 frames = 0;
    PN_EACH(PnAction, action, document->actions)
        frames += action->frames.count;
    if (frames * document->facing_count * document->outfits.count > PN_MAX_POSES)
        return pn_fail_limit(error, _("frames × facings × outfits can come to at most %d"), PN_MAX_POSES);
    g_autoptr(PnNameSet) taken = pn_name_set_new();
    PN_EACH(PnOutfit, outfit, document->outfits) {
        g_autofree char *both = g_strconcat(job->stem, "-", outfit->name, NULL);
        g_autofree char *safe = pn_name_for_file(both);
        g_autofree char *stem = pn_name_set_claim(taken, safe, NULL);
        PnExportJob dressed = *job;
        dressed.outfit = (int)outfit_index;
        dressed.stem = dressed.safe_stem = stem;
        if (!write_format(&dressed, error))
            return false;
    }
    return true;
}

static bool write_all(const PnExportRequest *request, const char *stem, PnOutput *output, GError **error)
{
    const PnPreset *preset = request->preset;
    g_autoptr(PnDocument) document = pn_export_choose_outfits(request->document, preset, error);
    PnFormatUses uses = formats[preset->format].uses;
    if (!document || (!(uses & PN_USES_MOVIE) && !pn_export_sounds(request, document, output, error)))
        return false;
    g_autoptr(PnCharacter) character = pn_character_new(document, request->art, error);
    if (!character)
        return false;

    bool flattens = uses & PN_USES_SCALE;
    guint outfits = preset->outfits.count > 0 ? document->outfits.count : flattens;
    g_autofree char *safe_stem = pn_name_for_file(stem);
    PnExportCounts counts = pn_export_counts(document, request->art);
    PnExportJob job = {request,          preset,           character, .stem = stem, .safe_stem = safe_stem,
                       .output = output, .counts = &counts};
    g_autoptr(PnContents) contents = job.contents =
        pn_contents_new(document, outfits, uses & PN_USES_PALETTES ? preset->palettes : PN_PALETTES_BAKED);
    contents->by_part = preset->pages_by_part && (uses & PN_USES_PAGES_BY_PART);
    if (!pn_contents_fit(contents, document, error))
        return false;
    g_autoptr(PnCompiled) unpacked = pn_compile_contents(document, contents, NULL);
    g_autoptr(GHashTable) sources = job.sources = pn_contents_sources(contents, unpacked->cutouts);
    job.cutouts = unpacked->cutouts;
    if (!(flattens && outfits > 1 ? write_each_outfit(&job, error) : write_format(&job, error)))
        return false;
    if (preset->header && (uses & PN_USES_HEADER))
        pn_export_header(&job);
    GString *credits = pn_export_credits_text(&job);
    if (credits) {
        pn_export_add_text(&job, stem, ".credits.txt", credits)->role = PN_OUTPUT_CREDITS;
        PnOutputFile *table = pn_export_add_text(&job, stem, ".credits.csv", pn_export_credits_table(&job));
        table->role = PN_OUTPUT_CREDITS;
        if (preset->format == PN_FORMAT_GODOT_RUNTIME || preset->format == PN_FORMAT_GODOT) // not a translation
            pn_export_godot_keep(&job, table->name)->role = PN_OUTPUT_IMPORT;
    }
    return pn_export_step(&job, 1, error);
}

PnOutput *pn_export(const PnExportRequest *request, GError **error)
{
    g_autofree char *stem = find_stem(request);
    g_autofree char *file = g_filename_display_name(request->path ? request->path : stem);
    g_autoptr(PnOutput) output = pn_output_new(request->preset->format);
    if (!check_project(request, file, output->notes, error))
        return NULL;
    output->project = pn_name(request->path);
    output->force = request->force;
    pn_inputs_add(output->inputs, request->path);
    pn_inputs_add_document(output->inputs, request->document, request->art);
    if (!write_all(request, stem, output, error)) {
        g_prefix_error(error, "%s: ", file);
        return NULL;
    }
    return g_steal_pointer(&output);
}
