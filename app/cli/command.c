#include "app/cli/command.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "core/art/art-files.h"
#include "core/character/character.h"
#include "core/document/document-file.h"

GStrv pn_command_parse(char **arguments, const char *operands, guint most, const GOptionEntry *options)
{
    g_auto(GStrv) files = NULL;
    const GOptionEntry rest[] = {{G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL}, {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, rest, NULL);

    g_autoptr(GError) error = NULL;
    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(context, &copy, &error))
        pn_command_usage("%s", error->message);
    else if (!files)
        pn_command_usage(_("%s needs %s"), arguments[0], operands);
    else if (g_strv_length(files) > most)
        pn_command_usage(_("unexpected argument “%s”"), files[most]);
    else
        return g_steal_pointer(&files);
    return NULL;
}

bool pn_command_pair(const char *text, char separator, int *first, int *second)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) halves = g_strsplit(lower, (char[]){separator, '\0'}, 2);
    int *values[] = {first, second};
    for (int i = 0; i < 2; i++) {
        gint64 value;
        if (!halves[i] ||
            !g_ascii_string_to_signed(g_strstrip(halves[i]), 10, -PN_MAX_DISTANCE, PN_MAX_DISTANCE, &value, NULL))
            return false;
        *values[i] = (int)value;
    }
    return true;
}

bool pn_command_check_output(const char *output, const char *project, GError **error)
{
    g_autofree char *id = pn_file_id(output), *own = pn_file_id(project);
    return !id || g_strcmp0(id, own) == 0 ||
           pn_file_fail(error, G_IO_ERROR_EXISTS, output, _("this file exists already; --force replaces it"));
}

bool pn_command_save(const PnDocument *document, PnArtStore *art, const char *output, GError **error)
{
    g_autoptr(PnInputs) inputs = pn_inputs_new();
    pn_inputs_add_document(inputs, document, art);
    return pn_inputs_spare(inputs, pn_path_respell(output), error) && pn_document_save(document, output, error);
}

PnExit pn_command_usage(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    fprintf(stderr, _("pantin-cli: %s\nTry “%s --help”.\n"), cause, g_get_prgname());
    return PN_EXIT_USAGE;
}

PnExit pn_command_fail(const GError *error)
{
    fprintf(stderr, "pantin-cli: %s\n", error->message);
    return PN_EXIT_FAILED;
}

void pn_command_print(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    fputs(text, stdout);
}
