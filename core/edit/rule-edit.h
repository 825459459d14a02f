// Edits to the lists of rules: the selected action's branches and reactions, the character's default reactions, and the
// selected activity's steps.
#pragma once

#include "core/edit/selection.h"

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
