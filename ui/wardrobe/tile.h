// A picture with a name under it, which chooses a part or an outfit.
#pragma once

#include "ui/common/thumbnail.h"

#define PN_TYPE_TILE (pn_tile_get_type())
G_DECLARE_FINAL_TYPE(PnTile, pn_tile, PN, TILE, GtkButton)

/// @param label the accessible label and the tooltip
/// @param target of the action; a floating reference is taken
PnTile *pn_tile_new(const char *name, const char *label, int size, const char *action, GVariant *target);
PnThumbnail *pn_tile_thumbnail(PnTile *self);
/// Marks it as the choice of no part.
void pn_tile_show_nothing(PnTile *self);
void pn_tile_set_chosen(PnTile *self, bool chosen);
