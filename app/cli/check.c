#include <glib/gi18n.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "core/character/character.h"
#include "core/simulate/simulate.h"
#include "core/workspace/workspace.h"

static PnExit check_project(const char *path, bool strict)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) document = pn_document_open(path, art, &error);
    if (!document)
        return pn_command_fail(error);
    pn_art_store_load_all(art, document);
    g_autoptr(GPtrArray) problems = pn_problems_collect(document, art);
    PnExit status = PN_EXIT_DONE;
    for (guint i = 0; i < problems->len; i++) {
        const PnProblem *problem = problems->pdata[i];
        bool is_error = problem->severity == PN_ERROR;
        fprintf(is_error ? stderr : stdout, "%s: %s: %s: %s\n", path, problem->place,
                is_error ? _("error") : _("warning"), problem->message);
        if (is_error || strict)
            status = PN_EXIT_FAILED;
    }
    return status;
}

static PnExit check_file(const char *path, bool strict)
{
    g_autoptr(GError) error = NULL;
    if (pn_is_scene_path(path))
        return pn_scene_check(path, &error) ? PN_EXIT_DONE : pn_command_fail(error);
    if (pn_is_export_path(path))
        return pn_exported_check(path, &error) ? PN_EXIT_DONE : pn_command_fail(error);
    return check_project(path, strict);
}

PnExit pn_command_check(char **arguments)
{
    gboolean strict = FALSE;
    const GOptionEntry options[] = {
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Fail on warnings too"), NULL},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, "FILE...", G_MAXUINT, options);
    if (!files)
        return PN_EXIT_USAGE;
    PnExit status = PN_EXIT_DONE;
    for (char **file = files; *file; file++)
        if (check_file(*file, strict) != PN_EXIT_DONE)
            status = PN_EXIT_FAILED;
    return status;
}
