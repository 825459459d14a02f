// Edits to what an action can do next, and to the steps of an activity. Those that can refuse change nothing then.
#pragma once

#include "core/document/model.h"

/// What happens when an action's last frame ends.
typedef enum { PN_ENDING_LOOP, PN_ENDING_HOLD, PN_ENDING_NEXT } PnEnding;
PnEnding pn_action_ending(const PnAction *action);
/// Going on to a next action starts with the project's first, or its second for the first itself.
void pn_action_set_ending(PnAction *action, const PnDocument *document, PnEnding ending);

/// Whether it has a frame of that number; the error says which it does have.
bool pn_action_has_frame(const PnAction *action, int frame, GError **error);

/// Adds a branch that is open in every frame, and gives it; NULL if the action has just that one already.
PnBranch *pn_action_add_branch(PnAction *action, const char *to);
/// Retargets a branch, dropping whatever the new target cannot have.
void pn_branch_set_target(PnBranch *branch, const PnDocument *document, const char *to);
/// Whether it leads to one action, rather than to a group or to any.
bool pn_branch_is_direct(const PnBranch *branch);
/// Appends the targets on offer, interned: the actions, then each "@group", then "*".
void pn_document_branch_targets(const PnDocument *document, GPtrArray *targets);

/// A line for each run of frames in which a frame's own branch is open: "Frames 2–3: attack → cross". NULL for none.
char *pn_action_describe_windows(const PnAction *action);

/// "attacks, air", or NULL for none. Interned.
const char *pn_action_groups_text(const PnAction *action);
/// From names with commas between them; NULL for none.
void pn_action_set_groups_text(PnAction *action, const char *text);

/// Adds a reaction for the first kind of collision that has none, leading to `action`.
PnReaction *pn_reactions_add(PnReactions *reactions, const PnDocument *document, const char *action);
bool pn_reactions_set_kind(PnReactions *reactions, guint index, const char *kind, GError **error);

/// An attack's frames before, from the first to the last of, and after those that have a hit box.
typedef enum { PN_PHASE_STARTUP, PN_PHASE_ACTIVE, PN_PHASE_RECOVERY, PN_PHASES } PnPhase;
typedef struct {
    guint frames[PN_PHASES];
    double duration[PN_PHASES];
} PnPhases;
/// @return false for an action with no hit box
bool pn_action_phases(const PnAction *action, PnPhases *phases);

/// Inserts a step that works as it stands. Refuses one that has nothing to play or nest.
bool pn_activity_insert_step(PnDocument *draft, guint activity, guint index, PnStepKind kind, GError **error);
/// Refuses to take the last step that plays from an activity that loops.
bool pn_activity_remove_step(PnDocument *draft, guint activity, guint index, GError **error);
/// Refuses to loop an activity in which nothing plays.
bool pn_activity_set_loop(PnDocument *draft, guint activity, bool loop, GError **error);
/// Whether `outer` can run `inner` as a step: it must end, and never come round to `outer` again.
bool pn_activity_can_nest(const PnDocument *document, const PnActivity *outer, const PnActivity *inner);
/// Moves a step into a new activity of its own, which runs in its place, and gives that.
const PnActivity *pn_activity_nest_step(PnDocument *draft, guint activity, guint index);
/// Puts the steps of a nested activity in the place of the step that runs it, as many times as it ran them.
bool pn_activity_unnest_step(PnDocument *draft, guint activity, guint index, GError **error);
