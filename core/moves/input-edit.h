// Edits to what a player's input does: variables, commands, and what takes a branch. A function that refuses says why.
#pragma once

#include "core/edit/moves.h"

PnRuleEdit pn_rule_add_variable;
/// With the changes and conditions that name it.
PnRuleEdit pn_rule_remove_variable;
/// To the selected frame. The first variable is made if there is none.
PnRuleEdit pn_rule_add_change, pn_rule_remove_change;

/// A new command has no branch yet, and is a double tap forward.
PnRuleEdit pn_rule_add_command;
/// With the branches that wait for it, unless its name is also an action's, a button's or another command's.
PnRuleEdit pn_rule_remove_command;
/// The branches that waited for it go on doing so.
bool pn_command_rename(PnDocument *draft, guint command, const char *name, GError **error);
/// Sets a step; one past the last adds it, and NULL removes it.
bool pn_command_set_step(PnDocument *draft, guint command, guint step, const char *word, GError **error);

// These append interned names.
/// What a branch can wait for: the commands, and then the buttons.
void pn_input_names(const PnDocument *document, GPtrArray *names);
/// The inputs that a player presses: neither commands nor directions, nor what the stick asks for.
void pn_button_names(const PnDocument *document, GPtrArray *names);
/// The kinds of collision that can come up, or that the project names.
void pn_collision_names(const PnDocument *document, GPtrArray *names);
/// What a box's `item` can be: the items, and the parts that are in none.
void pn_item_names(const PnDocument *document, GPtrArray *names);

/// Makes a direct branch one for its button's coming up, or going down.
void pn_branch_set_lifted(PnBranch *branch, bool lifted);
/// Gives a branch the input, the time held and the conditions of another.
void pn_branch_copy_rules(PnBranch *branch, const PnBranch *model);

/// Of PnCondition: one of each that this project can have.
GPtrArray *pn_condition_choices(const PnDocument *document);
/// What a condition is about, without its bounds, in an artist's words. Interned.
const char *pn_condition_title(const PnCondition *condition);
/// Adds the first choice that the branch does not have.
bool pn_branch_add_condition(PnBranch *branch, const PnDocument *document, GError **error);
/// All that must be so for it to be taken, but for its input: "In the air, jumps ≥ 1". NULL for nothing.
char *pn_branch_describe_rules(const PnBranch *branch);
/// A direction as an arrow, for a character that faces right; any other step as it is.
const char *pn_step_symbol(const char *word);
/// A direction in the artist's language; any other step as it is.
const char *pn_step_title(const char *word);
