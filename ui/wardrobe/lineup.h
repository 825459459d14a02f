// Figures standing in rows, all at one scale and on one ground line.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/thumbnail.h"
#include "core/workspace/workspace.h"

#define PN_TYPE_LINEUP (pn_lineup_get_type())
G_DECLARE_FINAL_TYPE(PnLineup, pn_lineup, PN, LINEUP, GtkWidget)

void pn_lineup_set_count(PnLineup *self, guint count);
PnThumbnail *pn_lineup_figure(PnLineup *self, guint index);
/// Shows what is worn, in the selected frame, from up to four sides.
void pn_lineup_show_worn(PnLineup *self, PnWorkspace *workspace);
