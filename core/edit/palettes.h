// Edits to a part's palettes and wearing rules. core/art/colours.h makes palettes from pictures and palette files.
// Each takes a layer and a part that exist.
#pragma once

#include "core/document/wearing.h"

PnPart *pn_document_edit_part(PnDocument *draft, const char *layer, const char *part);

/// Adds a palette, under a name that is still free, with the files and colours of `like`. A part that had none first
/// gets one for how it is drawn. If the part shares palettes, one without files goes to all that share them.
/// @param like may be NULL
/// @return the palette, editable; NULL past the limit
PnPalette *pn_document_add_palette(PnDocument *draft, const char *layer, const char *part, const char *name,
                                   const PnPalette *like, GError **error);
/// One of the part's own palettes or of those that it shares, editable; NULL if there is none of that name.
PnPalette *pn_document_edit_palette(PnDocument *draft, const char *layer, const char *part, const char *name);
/// Palettes match by name, so this renames it in every part that matches this one. Outfits and random ranges follow.
bool pn_document_rename_palette(PnDocument *draft, const char *layer, const char *part, const char *from,
                                const char *to, GError **error);
/// Outfits and random ranges forget it.
void pn_document_delete_palette(PnDocument *draft, const char *layer, const char *part, const char *name);

/// Makes a part share palettes under a name, such as "skin". Those of its own that need no files become everybody's.
/// @param name NULL stops sharing; the part keeps a copy of the palettes that it had
bool pn_document_share_palettes(PnDocument *draft, const char *layer, const char *part, const char *name,
                                GError **error);

/// Refuses a part's own layer.
bool pn_document_set_hides(PnDocument *draft, const char *layer, const char *part, const char *hidden, bool hides,
                           GError **error);
/// Sets `tags` or `needs` from a text such as "male, adult".
bool pn_part_set_tags(PnNames *tags, const char *text, GError **error);
/// @param beside a layer, or NULL for the place of the part's own layer
void pn_part_set_place(PnPart *part, const char *beside, bool in_front);
/// Lets random NPCs pick a palette on a layer, or not. Refuses to leave none.
bool pn_document_set_random_palette(PnDocument *draft, const char *layer, const char *palette, bool used,
                                    GError **error);
