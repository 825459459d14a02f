// What the Wardrobe wears, the edits that keep it, and the pictures that it shows.
//
// What is worn is read from the workspace's look, so the edits that keep it first end any solo.
#pragma once

#include "core/workspace/thumbnail.h"
#include "core/workspace/workspace.h"

/// The outfit that is worn, or NULL if the project has none.
const PnOutfit *pn_dressing_outfit(PnWorkspace *workspace);
/// The part that the selected layer wears, or NULL.
const PnPart *pn_dressing_part(PnWorkspace *workspace);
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

/// The drawn facing that looks most nearly at the viewer.
int pn_dressing_front_facing(const PnDocument *document);
/// Shows one part alone, in an early pose that has it; blank if none does, or for part -1.
void pn_dressing_portrait(PnThumbnail *thumbnail, const PnCharacter *character, int layer, int part);
/// The random NPC that a game gets from this seed.
/// @return its varySpeed
double pn_dressing_random_look(const PnCharacter *character, guint32 seed, PnLook *look);
