// Adding layers, and the rules that tie the selected one to an anchor or to another layer.
#pragma once

#include "core/edit/scope.h"

/// Adds a layer with one part in front of the selected layer, and selects it. NULL if there is no room.
const PnLayer *pn_layer_insert(PnDocument *draft, PnSelection *selection, const char *name);
/// Makes the layer follow an anchor, or none for NULL. Its offset changes so that the selected pose looks the same.
void pn_layer_follow(PnDocument *draft, const PnEditScope *scope, const char *anchor);
/// Sets what the layer does in a mirrored facing. A swap is written on both layers, and frees their old partners.
/// @param partner for a swap; NULL keeps the one that it has, else takes the nearest layer that is free
/// @return false, changing nothing, if there is no layer to swap with
bool pn_layer_set_mirror(PnDocument *draft, const PnSelection *selection, PnMirror mirror, const char *partner);
