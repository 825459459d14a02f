#include "core/art/room.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <sys/mman.h>

enum { SPARE_BYTES = 64 << 20, BYTES_IN_HAND = 4 << 20 };

bool pn_has_room(gint64 bytes, GError **error)
{
    guint64 size = (guint64)bytes + SPARE_BYTES;
    void *trial = mmap(NULL, MIN(size, G_MAXSIZE), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (trial != MAP_FAILED)
        return munmap(trial, size) == 0;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _("there is not enough memory: %lld MiB more are needed"),
                (long long)(size >> 20));
    return false;
}

bool pn_room_take(PnRoom *room, gint64 bytes, GError **error)
{
    room->sure_bytes -= bytes;
    if (room->sure_bytes >= 0)
        return true;
    room->sure_bytes = BYTES_IN_HAND;
    return pn_has_room(bytes + BYTES_IN_HAND, error);
}
