// Edits to the steps of an activity, which is given by its index. One that refuses changes nothing.
#pragma once

#include "core/document/model.h"

/// Inserts a step that works as it stands. Refuses one that has nothing to play or nest.
bool pn_activity_insert_step(PnDocument *draft, guint activity, guint index, PnStepKind kind, GError **error);
/// Refuses to take the last step that plays from an activity that loops.
bool pn_activity_remove_step(PnDocument *draft, guint activity, guint index, GError **error);
/// Refuses to loop an activity in which nothing plays.
bool pn_activity_set_loop(PnDocument *draft, guint activity, bool loop, GError **error);
/// Whether `outer` can run `inner` as a step: it must end, not lie too deep, and never come round to `outer`.
bool pn_activity_can_nest(const PnDocument *document, const PnActivity *outer, const PnActivity *inner);
/// Moves a step into a new activity of its own, which runs in its place.
bool pn_activity_nest_step(PnDocument *draft, guint activity, guint index, GError **error);
/// Puts the steps of a nested activity in the place of the step that runs it, as many times as it ran them.
bool pn_activity_unnest_step(PnDocument *draft, guint activity, guint index, GError **error);
