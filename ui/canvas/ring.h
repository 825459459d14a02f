// The selected frame in every facing at once, standing in a ring. A click selects a facing.
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/workspace.h"

#define PN_TYPE_RING (pn_ring_get_type())
G_DECLARE_FINAL_TYPE(PnRing, pn_ring, PN, RING, GtkDrawingArea)

GtkWidget *pn_ring_new(PnWorkspace *workspace);
