// Giving a character a body, and shaping its jumps by their height, time and distance.
#pragma once

#include "core/character/character.h"

/// Gives a body in proportion to the figure, and wires up a jump, a fall and a landing. They are found by their names,
/// and any that is missing is made from a drawing that is there. Refuses a character with no frames.
/// @param character the draft as it was, to measure
bool pn_give_body(PnDocument *draft, const PnCharacter *character, GError **error);
/// Takes away the body, with the launches, the keys of actions and the reactions that mean nothing without it.
void pn_remove_body(PnDocument *draft);
/// Gives `fixedSpeed` to each loop that an edit has turned into a drawn fall.
void pn_fix_speed_of_new_falls(PnDocument *draft, const PnDocument *before);

/// `wanted` if it launches upward; else the main jump; else NULL. There is none without a body.
/// @param wanted may be NULL
const PnAction *pn_jump_action(const PnDocument *document, const PnAction *wanted);

// The paths of a jump over a flat floor, found by running it. The stick is pushed forward in the air.
typedef enum { PN_ARC_SHORT, PN_ARC_FULL, PN_ARC_RUNNING, PN_ARCS } PnArcKind;

/// From where it left the ground: px forward and up, and ms.
typedef struct {
    double x, z, time;
} PnArcPoint;

typedef struct {
    GArray *points; ///< of PnArcPoint; empty where the jump has no such arc
    PnArcPoint top, end;
    double speed; ///< forward, as it left the ground
} PnArc;

typedef struct {
    PnArc arc[PN_ARCS];
} PnJumpArcs;

/// The short hop is the briefest tap, and is there only if that cuts the jump. The running jump is always there, unless
/// the action never leaves the ground.
PnJumpArcs *pn_jump_arcs_new(const PnCharacter *character, const char *action);
void pn_jump_arcs_free(PnJumpArcs *arcs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnJumpArcs, pn_jump_arcs_free)

// These take the name of an action that pn_jump_action gave.

/// The height and the time to the top that its launch and gravity give; infinite with no gravity.
PnArcPoint pn_jump_top(const PnDocument *document, const char *action);
/// Sets the launch, and the body's gravity; for any but the main jump, the action's `gravityScale` in place of that.
void pn_jump_set_top(PnDocument *draft, const char *action, double height, double time);
/// Makes the running jump that long, by the body's air speed; with no air control, by the launch.
/// @param running its arc as the draft has it
void pn_jump_set_distance(PnDocument *draft, const char *action, const PnArc *running, double distance);
/// Sets `releaseCut`, so that the briefest tap rises that high.
void pn_jump_set_hop(PnDocument *draft, const char *action, double height);
