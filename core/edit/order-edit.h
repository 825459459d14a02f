// Edits to where the selected layer comes in the draw order. A place counts from 0 at the back.
#pragma once

#include "core/edit/scope.h"

/// Each overrides the one before.
typedef enum {
    PN_ORDER_DEFAULT,
    PN_ORDER_FACING, ///< the selected facing, in every action
    PN_ORDER_POSE,   ///< the poses in scope; with PN_SCOPE_ALL, the selected frames in this facing
} PnOrderLevel;

/// The layer's place, leaving out the levels that override this one; -1 if no layer is selected.
int pn_order_place(const PnDocument *document, const PnSelection *selection, PnOrderLevel level);
/// Whether the selected facing or pose has an order of its own.
bool pn_order_is_overridden(const PnDocument *document, const PnSelection *selection, PnOrderLevel level);
/// The level that decides the selected pose's order.
PnOrderLevel pn_order_level_in_force(const PnDocument *document, const PnSelection *selection);

/// Moves the layer to a place. An override names only the layers that it moves, and goes if that is none.
void pn_order_move(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level, int place);
/// Makes a facing or the poses in scope inherit their order again.
void pn_order_reset(PnDocument *draft, const PnEditScope *scope, PnOrderLevel level);
