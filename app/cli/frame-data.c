#include "core/moves/frame-data.h"

#include <glib/gi18n.h>

#include "app/cli/command.h"

PnExit pn_command_frame_data(char **arguments)
{
    double rate = 60;
    g_autofree char *outfit = NULL;
    const GOptionEntry options[] = {
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, N_("The game’s frames a second; 60 by default"), N_("N")},
        {"outfit", 0, 0, G_OPTION_ARG_STRING, &outfit, N_("The outfit, for boxes that need an item"), N_("NAME")},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, "CHARACTER", 1, options);
    if (!files)
        return PN_EXIT_USAGE;
    if (!(rate >= 1 && rate <= 1000))
        return pn_command_usage("%s", _("--rate takes a number from 1 to 1000"));
    g_autoptr(GError) error = NULL;
    g_autoptr(PnCharacter) character = pn_character_open(files[0], &error);
    if (!character)
        return pn_command_fail(error);
    int worn = outfit ? pantin_find_outfit(character->runtime, outfit) : PANTIN_NONE;
    if (outfit && worn == PANTIN_NONE) {
        pn_fail(&error, _("%s: there is no outfit called “%s”"), files[0], outfit);
        return pn_command_fail(error);
    }
    PnLook look;
    pn_character_look(character, worn, &look);
    g_autoptr(GArray) rows = pn_frame_data_measure(character, rate, outfit ? &look : NULL);
    g_autofree char *table = pn_frame_data_to_csv(rows);
    pn_command_print("%s", table);
    return PN_EXIT_DONE;
}
