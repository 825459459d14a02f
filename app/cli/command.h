// What the commands of pantin-cli share.
#pragma once

#include "core/art/art-store.h"

typedef enum { PN_EXIT_DONE, PN_EXIT_FAILED, PN_EXIT_USAGE } PnExit;

/// Each takes the arguments from its own name on.
PnExit pn_command_import(char **arguments);
PnExit pn_command_info(char **arguments);
PnExit pn_command_check(char **arguments);
PnExit pn_command_render(char **arguments);
PnExit pn_command_simulate(char **arguments);
PnExit pn_command_footlock(char **arguments);
PnExit pn_command_frame_data(char **arguments);
PnExit pn_command_track(char **arguments);
PnExit pn_command_export(char **arguments);
PnExit pn_command_schema(char **arguments);

/// Parses a command's options, and gives what is left (its files); NULL after reporting bad usage.
/// @param operands how the files read in --help, such as "SOURCE..."
/// @param most how many files it takes, at least one being needed
GStrv pn_command_parse(char **arguments, const char *operands, guint most, const GOptionEntry *options);
/// Reads two whole numbers with `separator` between them, as in 64x64 or 32,56.
bool pn_command_pair(const char *text, char separator, int *first, int *second);
/// Refuses an output that exists, unless it is the project that the command rewrites (NULL for none).
bool pn_command_check_output(const char *output, const char *project, GError **error);
/// Saves a project, but never over its own art.
bool pn_command_save(const PnDocument *document, PnArtStore *art, const char *output, GError **error);
/// These print to standard error and return the exit status.
PnExit pn_command_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
PnExit pn_command_fail(const GError *error);
/// Prints UTF-8 to standard output as it is, whatever the locale.
void pn_command_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
