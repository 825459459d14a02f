#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "core/character/character.h"
#include "core/tracking/anchor-track.h"

typedef struct {
    char *anchor, *layer, *part, *output;
    gboolean force;
} Options;

static bool track(const char *path, const Options *options, GError **error)
{
    if (!options->force && !pn_command_check_output(options->output, path, error))
        return false;
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autoptr(PnDocument) document = pn_document_open(path, art, error);
    if (!document)
        return false;
    g_autoptr(GArray) tracked =
        pn_anchor_track(document, art, options->anchor, options->layer, options->part, NULL, error);
    if (!tracked) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    g_autoptr(PnDocument) draft = pn_node_copy(document);
    pn_anchor_track_apply(draft, options->anchor, tracked);
    if (!pn_command_save(draft, art, options->output ? options->output : path, error))
        return false;
    g_autoptr(GArray) doubts = pn_anchor_doubts(draft, options->anchor);
    for (guint i = 0; i < doubts->len; i++) {
        const PnTarget *doubt = &g_array_index(doubts, PnTarget, i);
        const PnAction *action = pn_list_get_id(&draft->actions.any, doubt->action);
        pn_command_print(_("doubtful: %s, frame %u, facing %d\n"), action->name, doubt->frame, doubt->facing);
    }
    pn_command_print(ngettext("%u pose tracked, %u doubtful\n", "%u poses tracked, %u doubtful\n", tracked->len),
                     tracked->len, doubts->len);
    return true;
}

PnExit pn_command_track(char **arguments)
{
    Options chosen = {0};
    const GOptionEntry options[] = {
        {"anchor", 0, 0, G_OPTION_ARG_STRING, &chosen.anchor, N_("The anchor, placed once in each facing"), N_("NAME")},
        {"layer", 0, 0, G_OPTION_ARG_STRING, &chosen.layer, N_("The layer whose pixels it follows"), N_("NAME")},
        {"part", 0, 0, G_OPTION_ARG_STRING, &chosen.part, N_("That layer’s part, if not the one worn"), N_("NAME")},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &chosen.output, N_("Write the result here, not over the project"),
         N_("FILE")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &chosen.force, N_("Write even if the output exists"), NULL},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, _("PROJECT"), 1, options);
    g_autoptr(GError) error = NULL;
    PnExit status = PN_EXIT_USAGE;
    if (files && (!chosen.anchor || !chosen.layer))
        pn_command_usage("%s", _("track needs --anchor and --layer"));
    else if (files)
        status = track(files[0], &chosen, &error) ? PN_EXIT_DONE : pn_command_fail(error);
    g_free(chosen.anchor);
    g_free(chosen.layer);
    g_free(chosen.part);
    g_free(chosen.output);
    return status;
}
