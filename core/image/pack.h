// Finds places for rectangles on as few and as small pages as it can. Nothing is rotated.
#pragma once

#include "core/image/image.h"

typedef struct {
    PnRect rect; ///< the caller gives the size; packing gives the place
    int page;
} PnPackItem;

/// The longest side that a page may really have.
int pn_pack_side(int page_size, bool power_of_two);

/// Places every item, none of which may be longer than pn_pack_side. The same sizes always get the same places.
/// @param gap pixels to leave between items
/// @return the size of each page, as PnRect
GArray *pn_pack(PnPackItem *items, guint count, int gap, int page_size, bool power_of_two);
