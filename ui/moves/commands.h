// The window actions behind the rows of the Moves view. Those that work on a row take its number, counted from 0.
#pragma once

#include <gio/gio.h>

#include "core/workspace/workspace.h"

void pn_moves_add_commands(PnWorkspace *workspace, GActionMap *window);
