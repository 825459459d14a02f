// A picture with a name under it, which chooses a part or an outfit.
#pragma once

#include "ui/common/thumbnail.h"

#define PN_TYPE_TILE (pn_tile_get_type())
G_DECLARE_FINAL_TYPE(PnTile, pn_tile, PN, TILE, GtkButton)

GtkWidget *pn_tile_new(int size);
/// @param name NULL for the choice of no part
/// @param label the accessible label and the tooltip
/// @param target of the action; a floating reference is taken
/// @return its picture, to be set
PnThumbnail *pn_tile_show(PnTile *self, const char *name, const char *label, const char *action, GVariant *target,
                          bool chosen);
