// Foot lock and pins for the selected action.
#pragma once

#include "core/footlock/gait.h"
#include "core/workspace/workspace.h"

/// The gait of the selected action, or NULL if there is none. Large art is not searched, so there only pins count.
PnGait *pn_footlock_selected_gait(PnWorkspace *workspace);

enum { PN_MOST_PINS = 4 }; ///< in one pose, for a beast on four legs

/// The pins of one frame of the selected action, as seen in the selected facing.
guint pn_footlock_pins(PnWorkspace *workspace, guint frame, double pins[PN_MOST_PINS][2]);
/// Where the pins of the frame before were left on the ground, as seen from the frame on show: a foot that does not
/// slip stands on one.
guint pn_footlock_footprints(PnWorkspace *workspace, double footprints[PN_MOST_PINS][2]);
/// Replaces the selected pose's pins, and sets the offset of every step that lies between two pinned frames.
/// All the calls of one gesture make one undo step.
void pn_footlock_set_pins(PnWorkspace *workspace, double pins[][2], guint count);
/// Takes every pin out of the selected action. Its offsets stay.
void pn_footlock_clear_pins(PnDocument *draft, const PnSelection *selection);
bool pn_action_has_pins(const PnAction *action);
/// Gives each step between two pinned frames its offset. Call it after committing an edit that holds or moves a foot,
/// with that edit's label and gesture, and the two are one undo step.
void pn_footlock_follow_pins(PnWorkspace *workspace, const char *label, const void *gesture);
