#include "app/cli/command.h"

PnExit pn_command_footlock(char **arguments)
{
    return pn_command_usage("%s is not built yet", arguments[0]);
}
