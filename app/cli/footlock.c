#include <glib/gi18n.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "core/footlock/gait.h"

static void print_steps(const PnGait *before, const PnGait *after)
{
    static const char *const evidence[] = {
        [PN_STEP_UNKNOWN] = N_("kept"),
        [PN_STEP_GUESSED] = N_("guessed"),
        [PN_STEP_MEASURED] = N_("measured"),
        [PN_STEP_PINNED] = N_("pinned"),
    };
    pn_command_print("%5s %8s %8s\n", _("frame"), _("was"), _("offset"));
    for (guint i = 0; i < before->count; i++)
        pn_command_print("%5u %8.2f %8.2f  %s\n", i, before->steps[i].actual, after->steps[i].actual,
                         _(evidence[before->steps[i].evidence]));
    pn_command_print(_("cycle: %.2f px\n"), pn_gait_length(before));
    pn_command_print(_("slip before: %.2f px\n"), pn_gait_worst_slip(before));
    pn_command_print(_("slip after: %.2f px\n"), pn_gait_worst_slip(after));
}

/// @param evenness NAN to keep the action's
/// @param output NULL to rewrite the project
static bool lock_feet(const char *path, const char *name, double evenness, const char *output, bool force,
                      GError **error)
{
    if (!force && !pn_command_check_output(output, path, error))
        return false;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) document = pn_document_open(path, art, error);
    if (!document)
        return false;
    int index = pn_list_find(&document->actions.any, name);
    if (index < 0) {
        g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, _("%s: there is no action “%s”"), path, name);
        return false;
    }
    if (!isnan(evenness))
        ((PnAction *)PN_EDIT(document->actions, index))->evenness = evenness;
    g_autoptr(PnCharacter) character = pn_character_new(document, art, error);
    if (!character)
        return false;

    g_autofree PnGait *before = pn_gait_measure(character, index);
    const GError *missing = pn_renderer_error(character->renderer);
    if (missing || pn_gait_count(before, PN_STEP_UNKNOWN) == before->count) {
        g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, "%s: actions[%d]: %s", path, index,
                    missing ? missing->message : before->doubt);
        return false;
    }

    g_autoptr(PnDocument) draft = pn_node_copy(document);
    pn_footlock_apply(PN_EDIT(draft->actions, index), before);
    g_autoptr(PnCharacter) locked = pn_character_new(draft, art, error);
    bool writes = !before->doubt || output || force;
    if (!locked || (writes && !pn_command_save(draft, art, output ? output : path, error)))
        return false;
    g_autofree PnGait *after = pn_gait_measure(locked, index);
    print_steps(before, after);
    if (!writes)
        g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE,
                    _("%s: unsure of “%s”. %s Nothing was written: -o writes these offsets to another file, and "
                      "--force to the project."),
                    path, name, before->doubt);
    else if (before->doubt)
        fprintf(stderr, _("%s: warning: unsure of “%s”. %s\n"), path, name, before->doubt);
    return writes;
}

PnExit pn_command_footlock(char **arguments)
{
    g_autofree char *action = NULL, *output = NULL;
    gboolean force = false;
    double evenness = NAN;
    const GOptionEntry options[] = {
        {"action", 0, 0, G_OPTION_ARG_STRING, &action, N_("The walk or run to measure"), N_("NAME")},
        {"evenness", 0, 0, G_OPTION_ARG_DOUBLE, &evenness, N_("From 0 for the exact steps to 1 for even ones"),
         N_("NUMBER")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the result here, not over the project"),
         N_("FILE")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Write even if unsure, or if the output exists"), NULL},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, _("PROJECT"), 1, options);
    if (!files)
        return PN_EXIT_USAGE;
    if (!action)
        return pn_command_usage("%s", _("footlock needs --action"));
    if (evenness < 0 || evenness > 1)
        return pn_command_usage("%s", _("--evenness goes from 0 to 1"));

    g_autoptr(GError) error = NULL;
    return lock_feet(files[0], action, evenness, output, force, &error) ? PN_EXIT_DONE : pn_command_fail(error);
}
