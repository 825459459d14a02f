// Whether the system will still give memory. GLib ends the program when it does not, so ask before taking much.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// Whether so many more bytes can be had, with enough left over to go on working. Takes none of them.
bool pn_has_room(gint64 bytes, GError **error);
