// What the Wardrobe wears, and the edits that keep it.
//
// What is worn is read from the workspace's look, so the edits that keep it first end any solo.
#pragma once

#include "core/workspace/workspace.h"

/// The outfit that is worn, or NULL if the project has none.
const PnOutfit *pn_dressing_outfit(PnWorkspace *workspace);
/// The part that the selected layer wears, or NULL.
const PnPart *pn_dressing_part(PnWorkspace *workspace);
/// The palette that it is worn in, or NULL.
const PnPalette *pn_dressing_palette(PnWorkspace *workspace);
/// Whether something is being tried on that the outfit does not have.
bool pn_dressing_differs(PnWorkspace *workspace);

/// Selects a layer and tries on one of its parts; any other name, such as "", takes it off.
void pn_dressing_try_on(PnWorkspace *workspace, const char *layer, const char *part);

/// Keeps what is worn in a new outfit, or else in the worn one, and returns that.
PnId pn_dressing_keep(PnWorkspace *workspace, PnDocument *draft, bool as_new);
/// Makes the worn outfit the one that the character starts in.
void pn_dressing_start_in_outfit(PnWorkspace *workspace, PnDocument *draft);
/// Tints a layer in the worn outfit, which is made if there is none, and with it the rest of the item that it wears.
void pn_dressing_tint(PnWorkspace *workspace, PnDocument *draft, guint layer, guint32 tint);

// These give that part a new palette, and return its name; or NULL and an error.

/// A copy of the one that is worn, in which to pick colours.
const char *pn_dressing_copy_palette(PnWorkspace *workspace, PnDocument *draft, GError **error);
/// From one palette file, whose colours replace the part's from dark to light; or from two, the art's own and another,
/// which are paired in order.
const char *pn_dressing_read_palette(PnWorkspace *workspace, PnDocument *draft, const char *const *paths,
                                     GError **error);
/// From a recoloured copy of one of the part's sheets.
const char *pn_dressing_read_recolour(PnWorkspace *workspace, PnDocument *draft, const char *path, GError **error);

/// A part's picture in a frame of the selected facing; in the palette that is worn, if the part is.
/// @return false where it has none
bool pn_dressing_cel(PnWorkspace *workspace, int action, int frame, int layer, int part, PantinQuad *quad);
/// The drawn facing that looks most nearly at the viewer.
int pn_dressing_front_facing(const PnDocument *document);
/// The random NPC that a game gets from this seed.
/// @return its varySpeed
double pn_dressing_random_look(const PnCharacter *character, guint32 seed, PnLook *look);
