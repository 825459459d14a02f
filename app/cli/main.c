// pantin-cli: everything that needs no window.
#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

#include "app/cli/command.h"

static const struct {
    const char *name;
    PnExit (*run)(char **arguments);
    const char *summary;
} commands[] = {
    {"import", pn_command_import, N_("Make a project from art files")},
    {"info", pn_command_info, N_("Summarise a character")},
    {"check", pn_command_check, N_("List errors and warnings")},
    {"render", pn_command_render, N_("Draw one pose as a PNG")},
    {"simulate", pn_command_simulate, N_("Run a script and print its trace")},
    {"frame-data", pn_command_frame_data, N_("Print the timing of every move as CSV")},
    {"footlock", pn_command_footlock, N_("Derive frame offsets from the art")},
    {"track", pn_command_track, N_("Follow an anchor through every pose")},
    {"export", pn_command_export, N_("Write a character for a game or an engine")},
    {"schema", pn_command_schema, N_("Print the JSON Schema of projects or scenes")},
};

static PnExit run(char **arguments)
{
    if (!arguments[0])
        return pn_command_usage("%s", _("a command is needed"));
    if (g_str_equal(arguments[0], "--version")) {
        pn_command_print("pantin-cli %s\n", PANTIN_PROJECT_VERSION);
        return PN_EXIT_DONE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, arguments[0])) {
        pn_command_print("%s\n\n", _("Usage: pantin-cli COMMAND [OPTION…] FILE…"));
        for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
            pn_command_print("  %-10s %s\n", commands[i].name, _(commands[i].summary));
        pn_command_print("\n%s\n", _("“pantin-cli COMMAND --help” lists a command’s options."));
        return PN_EXIT_DONE;
    }
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(arguments[0], commands[i].name)) {
            g_autofree char *name = g_strconcat("pantin-cli ", commands[i].name, NULL);
            g_set_prgname(name);
            return commands[i].run(arguments);
        }
    }
    return pn_command_usage(_("there is no command “%s”"), arguments[0]);
}

int main(int argc, char **argv)
{
    // Names in projects are UTF-8, so arguments must be too, even in a build pipeline that sets no locale.
    setlocale(LC_ALL, "");
    if (!g_get_charset(NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_NUMERIC, "C");
    bindtextdomain(GETTEXT_PACKAGE, PANTIN_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_prgname("pantin-cli");
    // Past a file-size limit, fail the write and clean up, rather than be killed halfway.
    signal(SIGXFSZ, SIG_IGN);

    PnExit status = run(argv + MIN(argc, 1));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, _("pantin-cli: cannot write the output: %s\n"), g_strerror(errno));
        return PN_EXIT_FAILED;
    }
    return (int)status;
}
