// Whether the system will still give memory. GLib ends the program when it does not, so ask before taking much.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// Whether so many more bytes can be had, with enough left over to go on working. Takes none of them.
bool pn_has_room(gint64 bytes, GError **error);

/// For memory that is taken in many small pieces. Starts as 0.
typedef struct {
    gint64 sure_bytes;
} PnRoom;
/// The same as pn_has_room, but asks the system only once in a few megabytes.
bool pn_room_take(PnRoom *room, gint64 bytes, GError **error);
