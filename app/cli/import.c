#include "core/import/import.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "app/cli/command.h"
#include "app/cli/import-choices.h"
#include "app/cli/import-cut.h"
#include "core/art/names.h"
#include "core/character/character.h"
#include "core/import/layouts.h"
#include "core/library/library.h"

/// The options as they were typed.
typedef struct {
    char *output, *into, *from, *origin, *as, *layer, *perspective;
    PnCutArguments cut;
    PnChoiceArguments choices;
    gboolean all_frames, by_names, facings, no_facings, faces_left, faces_right, full_names, keep_backdrop, no_joints,
        stride, force;
} Arguments;

static void clear_arguments(Arguments *typed)
{
    char *texts[] = {typed->output, typed->into,  typed->from,       typed->origin,
                     typed->as,     typed->layer, typed->perspective};
    pn_cut_arguments_clear(&typed->cut);
    pn_choice_arguments_clear(&typed->choices);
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
        {"layout", 0, 0, G_OPTION_ARG_FILENAME, &typed->choices.layout, N_("Cut sheets as this saved layout says"),
         "NAME"},
        {"like", 0, 0, G_OPTION_ARG_FILENAME, &typed->choices.like, N_("Cut sheets like one of a project's"),
         "P.pantin[:SOURCE]"},
        {"save-layout", 0, 0, G_OPTION_ARG_FILENAME, &typed->choices.save_layout,
         N_("Keep the first sheet's cut under this name"), "NAME"},
        {"recut", 0, 0, G_OPTION_ARG_NONE, &typed->choices.recut,
         N_("The sources are sheets of the project that --into gives; cut them again"), NULL},
        {"list", 0, 0, G_OPTION_ARG_NONE, &typed->choices.list,
         N_("Print the clips that were found; no output is needed"), NULL},
        {"action", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->choices.actions,
         N_("Give a clip another action or facing"), "CLIP=NAME[:FACING]"},
        {"skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->choices.skip, N_("Leave a clip out"), "CLIP"},
        {"loop", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->choices.loop, N_("Make an action loop"), "NAME"},
        {"once", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed->choices.once, N_("Make an action play once"), "NAME"},
        {"order", 0, 0, G_OPTION_ARG_FILENAME, &typed->choices.order, N_("The order of these layers, from the back"),
         "body,hair"},
        {"all-frames", 0, 0, G_OPTION_ARG_NONE, &typed->all_frames, N_("Make one action, default, of every frame"),
         NULL},
        {"by-names", 0, 0, G_OPTION_ARG_NONE, &typed->by_names, N_("Make actions of an atlas's frames by their names"),
         NULL},
        {"facings", 0, 0, G_OPTION_ARG_NONE, &typed->facings, N_("Read facings from names, however few have one"),
         NULL},
        {"no-facings", 0, 0, G_OPTION_ARG_NONE, &typed->no_facings, N_("Leave directions in the names"), NULL},
        {"faces-left", 0, 0, G_OPTION_ARG_NONE, &typed->faces_left, N_("Side-view art looks to the left"), NULL},
        {"faces-right", 0, 0, G_OPTION_ARG_NONE, &typed->faces_right, N_("Side-view art looks to the right"), NULL},
        {"full-names", 0, 0, G_OPTION_ARG_NONE, &typed->full_names, N_("Keep sizes and shared words in actions' names"),
         NULL},
        {"short-names", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &typed->full_names,
         N_("Drop sizes and shared words from names (the default)"), NULL},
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
    options->all_frames |= typed->all_frames;
    options->by_names = typed->by_names;
    options->facings = typed->facings ? PN_FACINGS_FROM_NAMES : typed->no_facings ? PN_FACINGS_NONE : options->facings;
    options->faces_left = typed->faces_left;
    options->given |= typed->faces_right ? PN_SETTING_BIT(PN_SETTING_FACES_LEFT) : 0;
    options->full_names = typed->full_names;
    options->keep_backdrop = typed->keep_backdrop;
    options->no_joints = typed->no_joints;
    options->stride = typed->stride;
    options->layer = pn_name(typed->layer);
    options->importer = pn_importer_find(typed->from);
    options->join = find_word((const char *[]){"layers", "parts", "actions", NULL}, typed->as) + 1;
    options->perspective = find_word(pn_schema_field(&pn_document_schema, "perspective")->choices, typed->perspective);
    options->has_origin = typed->origin != NULL;
    if (!typed->output && !typed->into && !typed->choices.list && !typed->choices.save_layout)
        return _("import needs -o P.pantin");
    if (typed->faces_left && typed->faces_right)
        return _("--faces-left and --faces-right cannot both be given");
    if (typed->facings && typed->no_facings)
        return _("--facings and --no-facings cannot both be given");
    if (typed->origin && !(pn_command_pair(typed->origin, ',', &options->origin[0], &options->origin[1]) &&
                           MAX(ABS(options->origin[0]), ABS(options->origin[1])) <= PN_MAX_IMAGE_SIDE))
        return _("--origin takes a point such as 32,56");
    if (typed->as && !options->join && g_ascii_strcasecmp(typed->as, "library") != 0)
        return _("--as takes layers, parts, actions or library");
    if (typed->perspective && options->perspective < 0)
        return _("--perspective takes side-view, top-down or isometric");
    return pn_choice_arguments_check(&typed->choices, typed->into != NULL);
}

/// Lays the options over some choices.
static const char *read_choices(const Arguments *typed, PnImportChoices *choices)
{
    if (typed->cut.rows || typed->cut.columns || typed->cut.clips) {
        pn_choices_forget_corrections(choices);
        choices->options.all_frames = false;
    }
    const char *fault = read_options(typed, &choices->options);
    return fault ? fault : pn_cut_arguments_read(&typed->cut, pn_choices_edit_cut(choices), &choices->options.given);
}

static PnCut *take_layout(const Arguments *typed, const PnImport *import, PnArtStore *art, GError **error)
{
    if (typed->force || !pn_layout_exists(typed->choices.save_layout))
        return pn_source_layout(import->document, import->source, art, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, _("there is a layout “%s” already; --force replaces it"),
                typed->choices.save_layout);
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
    g_autoptr(PnImportChoices) plain = pn_choices_new(NULL);
    const char *fault = read_choices(&typed, plain);
    if (fault)
        return pn_command_usage("%s", fault);
    if (typed.from && !plain->options.importer) {
        g_autofree char *kinds = list_kinds();
        return pn_command_usage(_("--from takes one of: %s"), kinds);
    }
    if (typed.as && !plain->options.join && (sources[1] || !g_file_test(sources[0], G_FILE_TEST_IS_DIR)))
        return pn_command_usage("%s", _("--as library takes one folder"));
    const PnChoiceArguments *more = &typed.choices;
    bool is_library = !plain->options.join && !sources[1] && !more->recut &&
                      (typed.as || (!typed.layer && !typed.from && pn_is_library(sources[0])));
    if (is_library &&
        (more->list || more->actions || more->skip || more->loop || more->once || more->order || more->save_layout))
        return pn_command_usage("%s", _("the clips and layers of a library cannot be listed or corrected here"));
    const char *output = typed.output ? typed.output : typed.choices.list ? NULL : typed.into;

    g_autoptr(GError) error = NULL;
    if (output && !typed.force && !pn_command_check_output(output, typed.into, &error))
        return pn_command_fail(error);
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) into = typed.into ? open_project(&typed, art, &error) : NULL;
    g_autoptr(PnImportChoices) choices =
        error ? NULL : pn_choice_arguments_start(&typed.choices, (const char *const *)sources, into, art, &error);
    if (!choices)
        return pn_command_fail(error);
    read_choices(&typed, choices);
    choices->options.name = output ? pn_file_stem(output) : NULL;
    g_autoptr(PnImport) import = is_library ? import_library(into, sources[0], choices->options, art, &error)
                                            : pn_choice_arguments_run(&typed.choices, choices, into, art, &error);
    g_autoptr(PnCut) layout = import && typed.choices.save_layout ? take_layout(&typed, import, art, &error) : NULL;
    if (!import || error || (output && !save(import->document, art, output, &error)) ||
        (layout && !pn_layout_save(typed.choices.save_layout, layout, &error)))
        return pn_command_fail(error);
    if (typed.choices.list)
        pn_list_clips(import);
    report(import, &choices->options);
    return PN_EXIT_DONE;
}
