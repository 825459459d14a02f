// Compiles the body, variables, conditions, commands and hit data. Each table is kept only if the character uses it.
#include "core/compile/tables.h"
#include "core/document/inputs.h"

G_STATIC_ASSERT((int)PN_MAX_VARIABLES <= PNR_MAX_VARIABLES && (int)PN_MAX_COMMANDS <= PNR_MAX_SEQUENCES);
G_STATIC_ASSERT(PN_MAX_COMMANDS *PN_MAX_COMMAND_STEPS <= PNR_MAX_SEQUENCE_STEPS);

static double amount(double value, double fallback)
{
    return isnan(value) ? fallback : pnr_clamp(value, 0, PNR_MAX_VALUE);
}

static int find_variable(const PnTables *self, const char *name)
{
    int index = pn_list_find(&self->document->variables.any, name);
    return index < PN_MAX_VARIABLES ? index : PANTIN_NONE;
}

/// Gives the last record of `owners` its rules. The first that differ from `plain` bring the table into use.
static void add_rules(PnTables *self, PnrTable table, PnrTable owners, bool differs, const void *rules,
                      const void *plain)
{
    if (!differs && pn_tables_count(self, table) == 0)
        return;
    while (pn_tables_count(self, table) < pn_tables_count(self, owners) - 1)
        pn_tables_add(self, table, plain);
    pn_tables_add(self, table, rules);
}

void pn_compile_action_rules(PnTables *self, const PnAction *action)
{
    if (!self->document->body)
        return;
    // A body ignores the height that its travel action draws, so gravity must act.
    bool travels = isnan(action->gravity_scale) && action->name == pn_document_travel(self->document);
    pn_tables_add(
        self, PNR_ACTION_RULES,
        &(PantinActionRules){travels ? 1 : amount(pn_action_gravity_scale(action), 1),
                             isnan(action->release_cut) ? PANTIN_UNSET : pnr_clamp(action->release_cut, 0, 1)});
}

void pn_compile_frame_rules(PnTables *self, const PnFrame *frame)
{
    int first = pn_tables_count(self, PNR_CHANGES);
    PN_EACH(PnVariableChange, change, frame->changes) {
        bool adds = isnan(change->to);
        PantinVariableChangeInfo record = {find_variable(self, change->variable), adds,
                                           pn_runtime_value(adds ? change->add : change->to)};
        if (record.variable != PANTIN_NONE)
            pn_tables_add(self, PNR_CHANGES, &record);
    }
    PantinFrameRules rules = {
        .launches = self->document->body && !isnan(frame->launch[2]),
        .invulnerable = frame->invulnerable,
        .flash = (guint32)pnr_clamp(frame->flash, 0, PN_WHITE),
        .changes = pn_tables_since(self, PNR_CHANGES, first),
    };
    for (int axis = 0; rules.launches && axis < 3; axis++)
        rules.launch[axis] = pn_runtime_value(frame->launch[axis]);
    add_rules(self, PNR_FRAME_RULES, PNR_FRAMES,
              rules.launches || rules.invulnerable || rules.flash || rules.changes.count, &rules,
              &(PantinFrameRules){0});
}

static void add_condition(PnTables *self, const char *name, PantinConditionKind kind, double value)
{
    bool is_bound = kind == PANTIN_CONDITION_AT_LEAST || kind == PANTIN_CONDITION_AT_MOST;
    pn_tables_add(self, PNR_CONDITIONS,
                  &(PnrCondition){{name, kind, is_bound ? find_variable(self, name) : PANTIN_NONE,
                                   kind == PANTIN_CONDITION_DOWN ? pn_direction_index(name) : PANTIN_NONE,
                                   pn_runtime_value(value)}});
}

void pn_compile_branch_rules(PnTables *self, const PnBranch *branch)
{
    int first = pn_tables_count(self, PNR_CONDITIONS);
    PN_EACH(PnCondition, condition, branch->when) {
        if (condition->footing == PN_FOOTING_GROUNDED)
            add_condition(self, "grounded", PANTIN_CONDITION_GROUNDED, 0);
        if (condition->footing == PN_FOOTING_AIRBORNE)
            add_condition(self, "airborne", PANTIN_CONDITION_AIRBORNE, 0);
        if (condition->variable && !isnan(condition->at_least))
            add_condition(self, condition->variable, PANTIN_CONDITION_AT_LEAST, condition->at_least);
        if (condition->variable && !isnan(condition->at_most))
            add_condition(self, condition->variable, PANTIN_CONDITION_AT_MOST, condition->at_most);
        if (condition->down)
            add_condition(self, condition->down, PANTIN_CONDITION_DOWN, 0);
    }
    PantinBranchRules rules = {branch->lifted != NULL, pn_runtime_ticks(branch->held_for, 0),
                               pn_tables_since(self, PNR_CONDITIONS, first)};
    add_rules(self, PNR_BRANCH_RULES, PNR_BRANCHES, rules.lifted || rules.conditions.count > 0, &rules,
              &(PantinBranchRules){0});
}

void pn_compile_box_rules(PnTables *self, const PnBox *box)
{
    PantinBoxRules rules = {
        amount(box->chip, 0),
        {pn_runtime_value(box->knockback[0]), pn_runtime_value(box->knockback[1])},
        {pn_runtime_value(box->block_knockback[0]), pn_runtime_value(box->block_knockback[1])},
        pn_runtime_ticks(box->hit_stop, 0),
        pn_runtime_ticks(box->stun, 0),
        pn_runtime_ticks(box->block_stun, 0),
        box->reaction,
        box->item,
    };
    bool differs = box->kind == PN_BOX_GUARD || rules.chip != 0 || rules.knockback[0] != 0 || rules.knockback[1] != 0 ||
                   rules.block_knockback[0] != 0 || rules.block_knockback[1] != 0 || rules.hit_stop || rules.stun ||
                   rules.block_stun || rules.reaction || rules.item;
    add_rules(self, PNR_BOX_RULES, PNR_BOXES, differs, &rules, &(PantinBoxRules){0});
}

static void add_command(PnTables *self, const PnInputCommand *command)
{
    int first = pn_tables_count(self, PNR_SEQUENCE_STEPS);
    for (guint i = 0; i < MIN(command->steps.count, PN_MAX_COMMAND_STEPS); i++) {
        const char *name = pn_runtime_name(pn_node_name(command->steps.at[i]));
        pn_tables_add(self, PNR_SEQUENCE_STEPS, &(PnrSequenceStep){{name, pn_direction_index(name)}});
    }
    pn_tables_add(self, PNR_SEQUENCES,
                  &(PnrSequence){{pn_runtime_name(command->name), pn_tables_since(self, PNR_SEQUENCE_STEPS, first),
                                  pn_runtime_ticks(command->within, 0)}});
}

void pn_compile_body(PnTables *self)
{
    const PnDocument *document = self->document;
    const PnBody *body = document->body;
    if (body) {
        double gravity = amount(body->gravity, 0);
        pn_tables_add(self, PNR_BODY,
                      &(PantinBodyInfo){gravity, amount(body->max_fall, PANTIN_UNSET),
                                        amount(body->air_speed, PANTIN_UNSET), amount(body->air_acceleration, gravity),
                                        amount(body->friction, gravity), amount(body->size[0], 0),
                                        amount(body->size[1], 0), pn_runtime_ticks(body->coyote_time, 0)});
    }
    PN_EACH(PnVariable, variable, document->variables)
        if (variable_index < PN_MAX_VARIABLES)
            pn_tables_add(self, PNR_VARIABLES,
                          &(PantinVariableInfo){pn_runtime_name(variable->name), pn_runtime_value(variable->value)});
    PN_EACH(PnInputCommand, command, document->commands)
        if (command_index < PN_MAX_COMMANDS)
            add_command(self, command);
}
