// Edits to parts, outfits, random ranges and credits.
#pragma once

#include "core/document/wearing.h"

/// Moves a part, with all its cels, to another layer, and gives the name that it has there. Outfits that wore it still
/// do, if they have room; a layer that is left with no parts is deleted.
const char *pn_document_move_part(PnDocument *draft, const char *layer, const char *part, const char *to,
                                  GError **error);

/// Appends an outfit that names no layer, under a name that is still free.
PnOutfit *pn_document_add_outfit(PnDocument *draft, const char *name);
/// What an outfit puts on a layer. If it does not name the layer yet, it now does, with the same effect.
PnChoice *pn_outfit_edit_choice(PnOutfit *outfit, const PnLayer *layer);
/// Drops the choices that say no more than leaving the layer out would.
void pn_outfit_tidy(PnOutfit *outfit, const PnDocument *document);

PnRandom *pn_document_edit_random(PnDocument *draft);
PnLayerRange *pn_document_edit_range(PnDocument *draft, const char *layer);

/// Sets the least (0) or most (1) varySpeed, pushing the other along if they would cross.
void pn_random_set_speed(PnRandom *random, guint end, double value);
bool pn_random_uses_outfit(const PnRandom *random, const char *outfit);
/// Refuses to leave no outfit to start from.
bool pn_document_set_random_outfit(PnDocument *draft, const char *outfit, bool used, GError **error);
/// Refuses to leave no part to pick.
bool pn_document_set_random_part(PnDocument *draft, const char *layer, const char *part, bool used, GError **error);

/// Gives one source's author, licence and URL to every source that has none of the three.
/// @return how many there were
guint pn_document_share_credit(PnDocument *draft, guint source);
