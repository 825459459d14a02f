// A picture with a name under it, which chooses a part or an outfit.
#pragma once

#include "ui/common/thumbnail.h"

#define PN_TYPE_TILE (pn_tile_get_type())
G_DECLARE_FINAL_TYPE(PnTile, pn_tile, PN, TILE, GtkButton)

/// @param figure NULL fits each picture to its tile. Otherwise pictures have the scale and place at which this one fits
GtkWidget *pn_tile_new(int size, PnThumbnail *figure);
/// With another label than before, the tile is blank until its picture is set.
/// @param name NULL for the choice of no part
/// @param label the accessible label and the tooltip
/// @param target of the action; a floating reference is taken
void pn_tile_show(PnTile *self, const char *name, const char *label, const char *action, GVariant *target, bool chosen);
PnThumbnail *pn_tile_picture(PnTile *self);
/// Marks it, and adds to its tooltip; NULL for no warning.
void pn_tile_warn(PnTile *self, const char *warning);
