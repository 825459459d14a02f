#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "core/simulate/simulate.h"

enum { MOST_THREADS = 1024 };

/// A step shorter than a tick is one tick.
static bool read_step(const char *text, PantinTicks *step)
{
    char *end;
    double ms = g_ascii_strtod(text, &end);
    if (*end || !(ms > 0) || isinf(ms))
        return false;
    *step = MAX(1, pantin_ticks_from_ms(MIN(ms, PN_MAX_SCRIPT_MS)));
    return true;
}

static bool simulate_character(const char *path, PnScript *script, PantinTicks step, PnTrace *trace, GError **error)
{
    for (guint i = 0; step && i < script->commands->len; i++) {
        if (pn_script_command(script, i)->tick / step > PN_MAX_SIMULATED_STEPS)
            return pn_script_fail(
                script, pn_script_command(script, i), error,
                _("reaching this time takes more than the limit of %d million updates; use a longer step"),
                PN_MAX_SIMULATED_STEPS / 1000000);
    }
    g_autoptr(PnCharacter) character = pn_character_open(path, error);
    if (!character || !pn_script_check(script, character, error))
        return false;
    pn_simulate(character, script, (PnUpdateRate){.step = step}, trace);
    return true;
}

PnExit pn_command_simulate(char **arguments)
{
    g_autofree char *script_path = NULL;
    g_autofree char *step_text = NULL;
    int threads = 1;
    const GOptionEntry options[] = {
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script_path, N_("The commands to run"), N_("FILE")},
        {"step", 0, 0, G_OPTION_ARG_STRING, &step_text, N_("Cut time into updates of this length"), N_("MS")},
        {"threads", 0, 0, G_OPTION_ARG_INT, &threads, N_("How many threads step a scene"), N_("N")},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, "CHARACTER-or-SCENE", 1, options);
    if (!files)
        return PN_EXIT_USAGE;
    if (!script_path)
        return pn_command_usage("%s", _("simulate needs --script FILE"));
    PantinTicks step = 0;
    if (step_text && !read_step(step_text, &step))
        return pn_command_usage(_("--step takes a time in ms above 0, such as 16.667, not “%s”"), step_text);
    if (threads < 1 || threads > MOST_THREADS)
        return pn_command_usage(_("--threads takes a number from 1 to %d"), MOST_THREADS);

    g_autoptr(GError) error = NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    PnTrace trace = {.text = line, .stream = stdout};
    g_autoptr(PnScript) script = pn_script_load(script_path, &error);
    bool done = script && (pn_is_scene_path(files[0]) ? pn_scene_simulate(files[0], script, threads, &trace, &error)
                                                      : simulate_character(files[0], script, step, &trace, &error));
    return done ? PN_EXIT_DONE : pn_command_fail(error);
}
