// What the artist is trying on: an outfit, parts over it, and a solo layer. None of it is saved.
#pragma once

#include "core/character/character.h"

typedef struct {
    PnId outfit, solo;
    GHashTable *parts;    ///< a layer's id -> a part's id, or 0 for nothing
    GHashTable *palettes; ///< a layer's id -> the name of a palette
} PnFitting;

/// Tries on a part (0 for nothing). Items go on and come off whole.
void pn_fitting_wear(PnFitting *fitting, const PnCharacter *character, PnId layer, PnId part);
/// Tries a palette on the part that a layer wears, and on the parts that match it.
void pn_fitting_wear_palette(PnFitting *fitting, const PnCharacter *character, PnId layer, const char *palette);
/// @param with_solo whether to leave out all but the solo layer
void pn_fitting_look(const PnFitting *fitting, const PnCharacter *character, bool with_solo, PnLook *look);
