// pantin-cli export: writes a project in one of the formats of core/export.
#include "app/cli/command.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "core/character/character.h"
#include "core/edit/preset-edit.h"
#include "core/export/export.h"
#include "core/task/task.h"

/// The options that set a field of the preset, which gives their types and ranges.
static const struct {
    const char *option, *key;
    PnFormatUses uses;
    const char *help, *value;
} settings[] = {
    {"padding", "padding", PN_USES_ATLAS, N_("Clear pixels between pictures (1)"), "N"},
    {"extrude", "extrude", PN_USES_ATLAS, N_("Repeat each picture’s edge by so many pixels (1)"), "N"},
    {"page-size", "pageSize", PN_USES_ATLAS, N_("The longest side of an atlas page (4096)"), "N"},
    {"power-of-two", "powerOfTwo", PN_USES_ATLAS, N_("Make each page’s sides powers of two")},
    {"premultiplied", "premultiplied", PN_USES_PREMULTIPLIED, N_("Multiply colours by their alpha")},
    {"palettes", "palettes", PN_USES_PALETTES,
     N_("baked: those in use, as pictures (the default); all; or tables of colours"), "HOW"},
    {"pages-by-part", "pagesByPart", PN_USES_PAGES_BY_PART, N_("Give each part atlas pages of its own")},
    {"header", "header", PN_USES_HEADER, N_("Also write a C header of names")},
    {"scale", "scale", PN_USES_SCALE, N_("Enlarge flattened pictures so many times"), "N"},
    {"travel", "travel", PN_USES_MOVIE, N_("Move a GIF or APNG by its frame offsets")},
    {"background", "background", PN_USES_MOVIE, N_("Put a colour behind a GIF or APNG"), "#RRGGBB"},
    {"prefix", "prefix", PN_USES_PREFIX, N_("Start each animation’s name with this"), "TEXT"},
    {"resource-path", "resourcePath", PN_USES_RESOURCE_PATH, N_("The folder as Godot names it"), "res://FOLDER"},
};
enum { SETTING_COUNT = G_N_ELEMENTS(settings), OTHER_OPTION_COUNT = 5 };

typedef struct {
    char *folder, *format, *preset;
    GStrv outfits;
    gboolean force;
    char *values[SETTING_COUNT];
    gboolean flags[SETTING_COUNT];
} Options;

static void clear_options(Options *options)
{
    g_free(options->folder);
    g_free(options->format);
    g_free(options->preset);
    g_strfreev(options->outfits);
    for (guint i = 0; i < SETTING_COUNT; i++)
        g_free(options->values[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static GStrv parse(char **arguments, Options *options)
{
    g_autofree char *names = g_strjoinv(", ", (char **)pn_format_names);
    g_autofree char *formats = g_strdup_printf(_("%s; the first is the default"), names);
    GOptionEntry entries[OTHER_OPTION_COUNT + SETTING_COUNT + 1] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->folder, N_("The folder to write into"), "DIR"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &options->force,
         N_("Replace files that were edited, or are not this export’s"), NULL},
        {"format", 0, 0, G_OPTION_ARG_STRING, &options->format, formats, "FORMAT"},
        {"preset", 0, 0, G_OPTION_ARG_STRING, &options->preset, N_("Start from a preset saved in the project"), "NAME"},
        {"outfit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options->outfits, N_("Export only this outfit; may be repeated"),
         "NAME"},
    };
    for (guint i = 0; i < SETTING_COUNT; i++) {
        bool flag = !settings[i].value;
        entries[OTHER_OPTION_COUNT + i] = (GOptionEntry){
            .long_name = settings[i].option,
            .arg = flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_STRING,
            .arg_data = flag ? (void *)&options->flags[i] : (void *)&options->values[i],
            .description = settings[i].help,
            .arg_description = settings[i].value,
        };
    }
    return pn_command_parse(arguments, "PROJECT", 1, entries);
}

static bool set_field(PnPreset *preset, const PnField *field, const char *text, GError **error)
{
    if (field->kind == PN_FIELD_TEXT) {
        pn_field_set_text(field, preset, text);
        return true;
    }
    guint64 value = 1;
    if (field->kind == PN_FIELD_COLOUR) {
        text += text[0] == '#';
        if (strlen(text) != 6 || !g_ascii_string_to_unsigned(text, 16, 0, PN_WHITE, &value, NULL)) {
            g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("a colour reads like #ffcc00"));
            return false;
        }
    } else if (field->kind == PN_FIELD_CHOICE) {
        for (value = 0; g_strcmp0(field->choices[value], text) != 0; value++) {
            if (!field->choices[value]) {
                g_autofree char *choices = g_strjoinv(", ", (char **)field->choices);
                g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _("it takes one of: %s"), choices);
                return false;
            }
        }
    } else if (field->kind == PN_FIELD_INTEGER) {
        if (!g_ascii_string_to_unsigned(text, 10, (guint64)field->minimum, (guint64)field->maximum, &value, error))
            return false;
    }
    pn_field_set_number(field, preset, 0, (double)value);
    return true;
}

/// Lays the options over a preset.
static PnExit apply(const Options *options, PnPreset *preset)
{
    if (options->format) {
        for (preset->format = 0; g_strcmp0(pn_format_names[preset->format], options->format) != 0; preset->format++) {
            if (preset->format == PN_FORMAT_COUNT)
                return pn_command_usage(_("there is no format “%s”"), options->format);
        }
    }
    if (options->outfits)
        pn_list_clear(&preset->outfits.any);
    for (char **outfit = options->outfits; outfit && *outfit; outfit++)
        pn_preset_add_outfit(preset, *outfit);

    for (guint i = 0; i < SETTING_COUNT; i++) {
        if (!options->values[i] && !options->flags[i])
            continue;
        const char *text = options->values[i] ? options->values[i] : "";
        g_autoptr(GError) error = NULL;
        if (!set_field(preset, pn_schema_field(&pn_preset_schema, settings[i].key), text, &error))
            return pn_command_usage("--%s: %s", settings[i].option, error->message);
    }
    return PN_EXIT_DONE;
}

static PnPreset *find_preset(const PnDocument *document, const char *path, const char *name, GError **error)
{
    if (!name)
        return pn_preset_new("");
    int index = pn_list_find(&document->presets.any, name);
    if (index >= 0)
        return pn_node_copy(document->presets.at[index]);
    g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, _("%s: there is no preset “%s”"), path, name);
    return NULL;
}

static void report(const Options *options, const PnPreset *preset, const PnOutput *output, const char *folder)
{
    for (guint i = 0; i < output->files->len; i++) {
        const PnOutputFile *file = output->files->pdata[i];
        g_autofree char *path = g_build_filename(folder, file->name, NULL);
        pn_command_print("%s\n", path);
    }
    if (output->shared->len > 0) { // the last holds the others
        const PnOutput *addon = output->shared->pdata[output->shared->len - 1];
        pn_command_print("%s\n", addon->folder);
    }
    for (guint i = 0; i < output->notes->len; i++)
        fprintf(stderr, _("note: %s\n"), (const char *)output->notes->pdata[i]);
    for (guint i = 0; i < SETTING_COUNT; i++) {
        if ((options->values[i] || options->flags[i]) && !(pn_format_uses(preset->format) & settings[i].uses))
            fprintf(stderr, _("note: --%s has no effect on the %s format.\n"), settings[i].option,
                    pn_format_names[preset->format]);
    }
}

typedef struct {
    const PnOutput *output;
    const char *folder;
    GError **error;
} Writing;

static void write_files(void *job, PnTask *task)
{
    const Writing *writing = job;
    pn_output_write(writing->output, writing->folder, task->cancellable, &task->error);
}

static void keep_error(G_GNUC_UNUSED void *owner, void *job, const GError *error)
{
    *((Writing *)job)->error = error ? g_error_copy(error) : NULL;
}

static const PnTaskKind writing = {sizeof(Writing), write_files, .done = keep_error};
static int caught_signal;

static gboolean stop_writing(void *number)
{
    caught_signal = GPOINTER_TO_INT(number);
    pn_task_cancel(&writing, NULL);
    return G_SOURCE_CONTINUE;
}

/// A signal ends the program as usual, but only once the writing has tidied up after itself.
static bool write_output(const PnOutput *output, const char *folder, GError **error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    guint sources[G_N_ELEMENTS(signals)] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sources[i] = g_unix_signal_add(signals[i], stop_writing, GINT_TO_POINTER(signals[i]));
    }
    pn_task_start(&writing, NULL, &(Writing){output, folder, error});
    while (pn_task_is_pending(&writing, NULL))
        g_main_context_iteration(NULL, true);
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++)
        g_clear_handle_id(&sources[i], g_source_remove);
    if (caught_signal)
        raise(caught_signal);
    return !*error;
}

PnExit pn_command_export(char **arguments)
{
    g_auto(Options) options = {0};
    g_auto(GStrv) files = parse(arguments, &options);
    // Bad usage is reported before the project is read.
    g_autoptr(PnPreset) trial = pn_preset_new("");
    if (!files || apply(&options, trial) != PN_EXIT_DONE)
        return PN_EXIT_USAGE;
    if (options.folder ? !*options.folder : !options.preset)
        return pn_command_usage("%s", _("export needs -o DIR"));

    g_autoptr(GError) error = NULL;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) document = pn_document_open(files[0], art, &error);
    g_autoptr(PnPreset) preset = document ? find_preset(document, files[0], options.preset, &error) : NULL;
    if (!preset)
        return pn_command_fail(error);
    apply(&options, preset);
    g_autofree char *folder = options.folder ? g_strdup(options.folder) : pn_preset_folder(preset, files[0]);

    const PnExportRequest request = {document, art, files[0], preset, .folder = folder, .force = options.force};
    g_autoptr(PnOutput) output = pn_export(&request, &error);
    if (!output || !write_output(output, folder, &error)) {
        pn_command_fail(error);
        if (g_error_matches(error, PN_OUTPUT_ERROR, PN_OUTPUT_ERROR_CONFLICT))
            fprintf(stderr, "%s\n", _("Nothing was written. Choose another folder, or replace these with --force."));
        return PN_EXIT_FAILED;
    }
    report(&options, preset, output, folder);
    return PN_EXIT_DONE;
}
