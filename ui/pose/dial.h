// A dial with a dot for each facing. It holds no project: its owner says what to show and is told what is picked.
//
// Signals:
//   picked (int facing)  a dot was clicked, or dragged onto
#pragma once

#include <gtk/gtk.h>

#include "core/edit/facings.h"

#define PN_TYPE_DIAL (pn_dial_get_type())
G_DECLARE_FINAL_TYPE(PnDial, pn_dial, PN, DIAL, GtkDrawingArea)

/// Drawn facings have solid dots, mirrored ones rings, and those that borrow their art faint dots.
/// @param drawn as bits
/// @param current the facing that the needle points at, or -1 for no needle; without one, only clicks pick
void pn_dial_show(PnDial *self, PnFacings facings, guint64 drawn, int current);
