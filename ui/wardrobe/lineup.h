// Figures standing in rows, all at one scale and on one ground line.
#pragma once

#include <gtk/gtk.h>

#include "core/image/image.h"

#define PN_TYPE_LINEUP (pn_lineup_get_type())
G_DECLARE_FINAL_TYPE(PnLineup, pn_lineup, PN, LINEUP, GtkWidget)

void pn_lineup_clear(PnLineup *self);
/// Takes over a picture, whose area is in picture space.
void pn_lineup_add(PnLineup *self, PnImage *figure);
