// Edits to a level, which is a list of PnSolid: the play-test's, or a scene's. Points are x and z.
#pragma once

#include <pantin/pantin.h>

#include "core/document/model.h"

/// As the runtime takes it.
PantinSolid pn_solid_place(const PnSolid *solid);

/// Adds a "ledge", "platform", "wall" or "ceiling" that suits a figure of that height, clear of it and of the rest.
/// @param feet where the figure stands
/// @return NULL for any other word, or past the limit
PnSolid *pn_level_add(PnList *level, const char *kind, const double feet[2], double height);

/// The sides of a solid that a drag moves.
typedef enum { PN_GRIP_LEFT = 1, PN_GRIP_RIGHT = 2, PN_GRIP_TOP = 4, PN_GRIP_BOTTOM = 8, PN_GRIP_ALL = 15 } PnGrip;

/// The front solid at a point, or NULL. Near its edges, only those are gripped.
const PnSolid *pn_level_pick(const PnList *level, const double at[2], double slack, PnGrip *grip);
/// Sets an editable solid to what `from` becomes in a drag, on whole pixels.
void pn_solid_drag(PnSolid *solid, const PnSolid *from, PnGrip grip, double x, double z);
/// The CSS name of the cursor for a grip.
const char *pn_grip_cursor(PnGrip grip);
