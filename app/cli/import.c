#include "core/import/import.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cli/command.h"
#include "app/cli/import-cut.h"
#include "core/art/names.h"
#include "core/character/character.h"
#include "core/library/library.h"

/// The options as they were typed.
typedef struct {
    char *output, *into, *from, *origin, *as, *layer, *perspective;
    PnCutArguments cut;
    gboolean all_frames, by_names, facings, no_facings, faces_left, full_names, keep_backdrop, no_joints, stride, force;
} Arguments;

static void clear_arguments(Arguments *typed)
{
    char *texts[] = {typed->output, typed->into,  typed->from,       typed->origin,
                     typed->as,     typed->layer, typed->perspective};
    pn_cut_arguments_clear(&typed->cut);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, clear_arguments)

static char *list_kinds(void)
{
    GString *kinds = g_string_new(NULL);
    for (const PnImporter *importer = pn_importers; importer->kind; importer++)
        g_string_append_printf(kinds, "%s%s", kinds->len ? ", " : "", importer->kind);
    return g_string_free(kinds, false);
}

static GStrv parse(char **arguments, Arguments *typed)
{
    g_autofree char *kinds = list_kinds();
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &typed->output, N_("The project to write"), "P.pantin"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &typed->force, N_("Replace the output if it exists"), NULL},
        {"from", 0, 0, G_OPTION_ARG_STRING, &typed->from, kinds, "KIND"},
        {"cell", 0, 0, G_OPTION_ARG_STRING, &typed->cut.cell, N_("The size of a sheet's cells, islands or auto"),
         "WxH"},
        {"margin", 0, 0, G_OPTION_ARG_STRING, &typed->cut.margin, N_("Pixels around a sheet's grid"), "N"},
        {"spacing", 0, 0, G_OPTION_ARG_STRING, &typed->cut.spacing, N_("Pixels between a sheet's cells"), "X[,Y]"},
        {"region", 0, 0, G_OPTION_ARG_STRING, &typed->cut.region, N_("Read only this part of a sheet"), "X,Y,W,H"},
        {"key", 0, 0, G_OPTION_ARG_STRING, &typed->cut.key, N_("The colour that means clear, or none"), "#RRGGBB"},
        {"rows", 0, 0, G_OPTION_ARG_STRING, &typed->cut.rows, N_("A sheet's rows are these facings, actions or frames"),
         "down,left,right,up"},
        {"columns", 0, 0, G_OPTION_ARG_STRING, &typed->cut.columns,
         N_("A sheet's columns are these facings, or actions"), "down,up,left,right"},
        {"clip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->cut.clips,
         N_("Make a clip of these cells, such as run=4-9"), "NAME[:FACING]=CELLS"},
        {"all-frames", 0, 0, G_OPTION_ARG_NONE, &typed->all_frames, N_("Make one action, default, of every frame"),
         NULL},
        {"by-names", 0, 0, G_OPTION_ARG_NONE, &typed->by_names, N_("Make actions of an atlas's frames by their names"),
         NULL},
        {"facings", 0, 0, G_OPTION_ARG_NONE, &typed->facings, N_("Read facings from names, however few have one"),
         NULL},
        {"no-facings", 0, 0, G_OPTION_ARG_NONE, &typed->no_facings, N_("Leave directions in the names"), NULL},
        {"faces-left", 0, 0, G_OPTION_ARG_NONE, &typed->faces_left, N_("Side-view art looks to the left"), NULL},
        {"full-names", 0, 0, G_OPTION_ARG_NONE, &typed->full_names, N_("Keep sizes and shared words in actions' names"),
         NULL},
        {"short-names", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &typed->full_names, N_("Drop them, as is usual"),
         NULL},
        {"no-joints", 0, 0, G_OPTION_ARG_NONE, &typed->no_joints,
         N_("Layers named as a body’s parts stay plain layers"), NULL},
        {"keep-backdrop", 0, 0, G_OPTION_ARG_NONE, &typed->keep_backdrop, N_("An opaque bottom layer stays visible"),
         NULL},
        {"stride", 0, 0, G_OPTION_ARG_NONE, &typed->stride, N_("Give walks and runs a first stride"), NULL},
        {"origin", 0, 0, G_OPTION_ARG_STRING, &typed->origin, N_("Where the character stands in a cell"), "X,Y"},
        {"perspective", 0, 0, G_OPTION_ARG_STRING, &typed->perspective, N_("side-view, top-down or isometric"), "VIEW"},
        {"as", 0, 0, G_OPTION_ARG_STRING, &typed->as, N_("The sources are layers, parts, actions or a library"),
         "WHAT"},
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &typed->into, N_("Add to this project"), "P.pantin"},
        {"layer", 0, 0, G_OPTION_ARG_FILENAME, &typed->layer, N_("The layer that parts or actions are added to"),
         "NAME"},
        {0},
    };
    return pn_command_parse(arguments, "SOURCE...", G_MAXUINT, entries);
}

static int find_word(const char *const *words, const char *word)
{
    for (int i = 0; word && words[i]; i++)
        if (g_ascii_strcasecmp(words[i], word) == 0)
            return i;
    return -1;
}

/// NULL, or what is wrong with the options.
static const char *read_options(const Arguments *typed, PnImportOptions *options)
{
    options->importer = pn_importer_find(typed->from);
    options->join = find_word((const char *[]){"layers", "parts", "actions", NULL}, typed->as) + 1;
    options->perspective = find_word(pn_schema_field(&pn_document_schema, "perspective")->choices, typed->perspective);
    options->has_origin = typed->origin != NULL;
    if (!typed->output && !typed->into)
        return _("import needs -o P.pantin");
    if (typed->facings && typed->no_facings)
        return _("--facings and --no-facings cannot both be given");
    if (typed->origin && !(pn_command_pair(typed->origin, ',', &options->origin[0], &options->origin[1]) &&
                           MAX(ABS(options->origin[0]), ABS(options->origin[1])) <= PN_MAX_IMAGE_SIDE))
        return _("--origin takes a point such as 32,56");
    if (typed->as && !options->join && g_ascii_strcasecmp(typed->as, "library") != 0)
        return _("--as takes layers, parts, actions or library");
    if (typed->perspective && options->perspective < 0)
        return _("--perspective takes side-view, top-down or isometric");
    return NULL;
}

static PnDocument *open_project(const Arguments *typed, PnArtStore *art, GError **error)
{
    g_autoptr(PnDocument) document = pn_document_open(typed->into, art, error);
    if (!document)
        return NULL;
    if (typed->layer && !pn_document_layer(document, typed->layer)) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("%s: there is no layer “%s”"), typed->into,
                    typed->layer);
        return NULL;
    }
    return g_steal_pointer(&document);
}

static bool save(const PnDocument *document, PnArtStore *art, const char *output, GError **error)
{
    if (pn_command_save(document, art, output, error))
        return true;
    if ((*error)->domain == PN_DOCUMENT_ERROR)
        g_prefix_error(error, _("this art makes a project too large to open again: "));
    return false;
}

static void report(const PnImport *import, const PnImportOptions *options)
{
    if (import->source && import->importer->read == pn_read_sheet && !import->source->cut->islands &&
        !(options->given & PN_SETTING_BIT(PN_SETTING_CELL)))
        pn_command_print(_("Cells were taken to be %dx%d; --cell says otherwise.\n"), import->cell[0], import->cell[1]);
    for (guint i = 0; i < import->notes->len; i++)
        pn_command_print("%s\n", (const char *)import->notes->pdata[i]);
    for (guint i = 0; i < import->doubts->len; i++) {
        const PnDoubt *doubt = &g_array_index(import->doubts, PnDoubt, i);
        // Scripts look for the word, so it is not translated.
        fputs("pantin-cli: unsure: ", stderr);
        fprintf(stderr, _("%s Settle it with %s.\n"), doubt->text, pn_setting_option(doubt->setting));
    }
}

static void show_progress(guint done, guint total, const char *path G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    fprintf(stderr, "\r%6u / %-6u\r", done, total);
}

static PnImport *import_library(const PnDocument *into, const char *folder, PnImportOptions options, PnArtStore *art,
                                GError **error)
{
    options.progress = isatty(fileno(stderr)) ? show_progress : NULL;
    g_autoptr(PnLibrary) library = pn_library_scan(into, folder, &options, NULL, error);
    return library ? pn_library_apply(library, into, &options, art, NULL, error) : NULL;
}

PnExit pn_command_import(char **arguments)
{
    g_auto(Arguments) typed = {0};
    g_auto(GStrv) sources = parse(arguments, &typed);
    if (!sources)
        return PN_EXIT_USAGE;
    g_autoptr(PnCut) cut = pn_node_new(&pn_cut_schema);
    PnImportOptions options = {
        .cut = cut,
        .all_frames = typed.all_frames,
        .by_names = typed.by_names,
        .facings = typed.facings      ? PN_FACINGS_FROM_NAMES
                   : typed.no_facings ? PN_FACINGS_NONE
                                      : PN_FACINGS_IF_MOST,
        .faces_left = typed.faces_left,
        .full_names = typed.full_names,
        .no_joints = typed.no_joints,
        .keep_backdrop = typed.keep_backdrop,
        .stride = typed.stride,
        .layer = typed.layer,
    };
    const char *fault = read_options(&typed, &options);
    if (fault || (fault = pn_cut_arguments_read(&typed.cut, cut, &options.given)))
        return pn_command_usage("%s", fault);
    if (typed.from && !options.importer) {
        g_autofree char *kinds = list_kinds();
        return pn_command_usage(_("--from takes one of: %s"), kinds);
    }
    if (typed.as && !options.join && (sources[1] || !g_file_test(sources[0], G_FILE_TEST_IS_DIR)))
        return pn_command_usage("%s", _("--as library takes one folder"));
    bool is_library =
        !options.join && !sources[1] && (typed.as || (!typed.layer && !typed.from && pn_is_library(sources[0])));
    const char *output = typed.output ? typed.output : typed.into;
    options.name = pn_file_stem(output);

    g_autoptr(GError) error = NULL;
    if (!typed.force && !pn_command_check_output(output, typed.into, &error))
        return pn_command_fail(error);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) into = typed.into ? open_project(&typed, art, &error) : NULL;
    g_autoptr(PnImport) import = error ? NULL
                                 : is_library
                                     ? import_library(into, sources[0], options, art, &error)
                                     : pn_import(into, (const char *const *)sources, &options, art, NULL, &error);
    if (!import)
        return pn_command_fail(error);
    if (!save(import->document, art, output, &error))
        return pn_command_fail(error);
    report(import, &options);
    return PN_EXIT_DONE;
}
