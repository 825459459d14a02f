// Edits to what an action can do next.
#pragma once

#include "core/edit/selection.h"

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
/// The button or command that it names, pressed or lifted; NULL where that is the target's name.
const char *pn_branch_input(const PnBranch *branch);
void pn_branch_set_input(PnBranch *branch, const char *input);
/// Appends the targets on offer, interned: the actions, then each "@group", then "*".
void pn_document_branch_targets(const PnDocument *document, GPtrArray *targets);

/// A line for each sequence of frames in which a frame's own branch is open: "Frames 2–3: attack → cross". NULL for
/// none.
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

// Edits to the steps of an activity, which is given by its index. One that refuses changes nothing.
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

// Edits to the lists of rules: the selected action's branches and reactions, the character's default reactions, and the
// selected activity's steps.
/// With no such action, activity or row, it changes nothing. One that refuses says why.
/// @param row counted from 0; those that add ignore it
typedef bool PnRuleEdit(PnDocument *draft, const PnSelection *selection, guint row, GError **error);

/// A new branch leads to the first target that has none.
PnRuleEdit pn_rule_add_branch, pn_rule_remove_branch, pn_rule_raise_branch;
/// A new reaction plays "hurt", if there is such an action.
PnRuleEdit pn_rule_add_reaction, pn_rule_remove_reaction, pn_rule_add_default_reaction, pn_rule_remove_default_reaction;
PnRuleEdit pn_rule_raise_step, pn_rule_lower_step, pn_rule_duplicate_step, pn_rule_nest_step, pn_rule_unnest_step,
    pn_rule_remove_step;
void pn_rule_move_step(PnDocument *draft, const PnSelection *selection, guint from, guint to);

/// A step of the selected activity, or NULL.
const PnStep *pn_selection_step(const PnSelection *selection, const PnDocument *document, guint row);
