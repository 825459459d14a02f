// The projects opened or saved lately, kept in $XDG_STATE_HOME/pantin/recent and shared by all windows.
#pragma once

#include <glib.h>

enum { PN_MAX_RECENT = 12 };

/// Absolute paths, the latest first. Files that are not there at the moment are left out, but not forgotten.
GStrv pn_recent_list(void);
void pn_recent_add(const char *path);
void pn_recent_clear(void);
