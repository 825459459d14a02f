// A picture with a name under it, which chooses a part or an outfit; and the shelves that hold such things.
#pragma once

#include "ui/common/thumbnail.h"

#define PN_TYPE_TILE (pn_tile_get_type())
G_DECLARE_FINAL_TYPE(PnTile, pn_tile, PN, TILE, GtkButton)

/// @param label the accessible label and the tooltip
/// @param target of the action; a floating reference is taken
PnTile *pn_tile_new(const char *name, const char *label, int size, const char *action, GVariant *target);
PnThumbnail *pn_tile_thumbnail(PnTile *self);
void pn_tile_set_chosen(PnTile *self, bool chosen);

/// A box whose children wrap onto further lines.
GtkWidget *pn_shelf_new(void);
/// Returns `child`.
void *pn_shelf_add(GtkWidget *shelf, void *child);
/// Removes the children of a box, a grid or a shelf.
void pn_remove_children(GtkWidget *container);

/// Rows are made again only when the things that they stand for change, so that the focus and a half-typed text
/// survive other edits. These note those things, and compare them with the last ones.
void pn_roster_add(GString *roster, const PnList *list);
/// Notes the layers and their parts.
void pn_roster_add_wardrobe(GString *roster, const PnDocument *document);
/// Keeps a copy in `*last`.
bool pn_roster_changed(const GString *roster, char **last);
