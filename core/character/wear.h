// Dressing an actor as an artist would: items go on and come off whole.
#pragma once

#include <glib.h>
#include <pantin/pantin.h>

/// Puts a part, or with -1 nothing, on a layer. The rest of its item goes on, and the rest of the old part's comes off.
void pn_actor_wear(PantinActor *actor, const PantinCharacter *character, int layer, int part);
/// The same for each LAYER=PART[:PALETTE], where an empty PART is nothing. A palette goes to the parts that match, but
/// for those that are given one of their own.
/// @param choices NULL, or ends in NULL
bool pn_actor_wear_named(PantinActor *actor, const PantinCharacter *character, const char *const *choices,
                         GError **error);
