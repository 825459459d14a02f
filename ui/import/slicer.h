// The sheet of an import with its cut drawn on it, and the tools that cut it.
//
// Signals:
//   changed     the artist changed the form's choices
//   chosen      the artist picked another clip, or another sheet
//   clip-added  after `changed`, for a clip that is yet to be named
//   dragged (GArray *cells)  the cells (int) that are being dragged across; NULL at the end
#pragma once

#include <gtk/gtk.h>

#include "core/workspace/import/slicing.h"

#define PN_TYPE_SLICER (pn_slicer_get_type())
G_DECLARE_FINAL_TYPE(PnSlicer, pn_slicer, PN, SLICER, GtkBox)

void pn_slicer_start(PnSlicer *self, PnImportForm *form);
void pn_slicer_show(PnSlicer *self);
/// One of those that have a button: the clip, the grid, the region, the origin or the key.
void pn_slicer_set_tool(PnSlicer *self, PnSliceTool tool);
/// By that many steps; 0 fits the sheet.
void pn_slicer_zoom(PnSlicer *self, int steps);
void pn_slicer_focus(PnSlicer *self);
/// @return whether there was a drag to give up
bool pn_slicer_cancel_drag(PnSlicer *self);
