// An action's behaviour seen along its frames: each lane is one thing that a frame has or lacks.
#pragma once

#include "core/document/model.h"

typedef enum { PN_LANE_HIT, PN_LANE_EVENT, PN_LANE_BRANCH, PN_LANE_IMMUNITY, PN_LANE_TWEEN } PnLaneKind;

/// Texts are interned.
typedef struct {
    PnLaneKind kind;
    const char *name;  ///< the event, the branch's target, or the kind of collision ("*" for all)
    const char *input; ///< a branch's `on` or `lifted`
    PnTweenProperty property;
} PnLane;

bool pn_lane_equal(PnLane a, PnLane b);
/// Adds, to an array of PnLane, the action's lanes that it does not have yet, and sorts it by kind.
void pn_action_lanes(const PnAction *action, GArray *lanes);
/// A lane of that kind which the action does not have yet, if there can be one.
PnLane pn_lane_suggest(const PnDocument *document, const PnAction *action, PnLaneKind kind);

/// What a frame has in a lane: its PnEvent, PnBranch (its own or the action's), PnStep, a PnBox, or for immunity the
/// frame itself. NULL if it has nothing.
const void *pn_lane_item(PnLane lane, const PnAction *action, guint frame);
/// The same for an event, branch or tween, made editable.
void *pn_lane_edit_item(PnLane lane, PnAction *action, guint frame);

/// Gives a frame what the lane's nearest frame has, or takes it away. Erasing from a branch that the whole action has
/// leaves it in the other frames.
void pn_lane_paint(PnLane lane, const PnDocument *document, PnAction *action, guint frame, bool on);
/// Makes a lane another of the same kind, in every frame.
void pn_lane_change(PnLane lane, PnLane to, const PnDocument *document, PnAction *action);
