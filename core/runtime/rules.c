// The tables of a character's body, input and hits: checking them, what follows from them, and looking inside them.
#include <string.h>

#include "extras.h"

static const PantinActionRules plain_action = {.gravity_scale = 1, .release_cut = PANTIN_UNSET};
static const PantinFrameRules plain_frame;
static const PantinBranchRules plain_branch;
static const PantinBoxRules plain_box;

static bool has(const PantinCharacter *character, PnrTable table, int32_t index)
{
    return pnr_is_index(index, character->counts[table]);
}

const PantinBodyInfo *pantin_character_body(const PantinCharacter *character)
{
    return character->body;
}

const PantinActionRules *pantin_character_action_rules(const PantinCharacter *character, int32_t action)
{
    if (!has(character, PNR_ACTIONS, action))
        return NULL;
    return has(character, PNR_ACTION_RULES, action) ? &character->action_rules[action] : &plain_action;
}

const PantinFrameRules *pnr_frame_rules(const PantinCharacter *character, int32_t frame)
{
    return has(character, PNR_FRAME_RULES, frame) ? &character->frame_rules[frame] : &plain_frame;
}

const PantinFrameRules *pantin_character_frame_rules(const PantinCharacter *character, int32_t action, int32_t frame)
{
    return pantin_character_frame(character, action, frame)
               ? pnr_frame_rules(character, character->actions[action].first_frame + frame)
               : NULL;
}

const PantinBranchRules *pantin_character_branch_rules(const PantinCharacter *character, int32_t index)
{
    if (!has(character, PNR_BRANCHES, index))
        return NULL;
    return has(character, PNR_BRANCH_RULES, index) ? &character->branch_rules[index] : &plain_branch;
}

const PantinConditionInfo *pantin_character_condition(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_CONDITIONS, index) ? &character->conditions[index].info : NULL;
}

const PantinCommandInfo *pantin_character_command(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_SEQUENCES, index) ? &character->sequences[index].info : NULL;
}

const PantinCommandStepInfo *pantin_character_command_step(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_SEQUENCE_STEPS, index) ? &character->sequence_steps[index].info : NULL;
}

const PantinVariableInfo *pantin_character_variable(const PantinCharacter *character, int32_t variable)
{
    return has(character, PNR_VARIABLES, variable) ? &character->variables[variable] : NULL;
}

const PantinVariableChangeInfo *pantin_character_variable_change(const PantinCharacter *character, int32_t index)
{
    return has(character, PNR_CHANGES, index) ? &character->changes[index] : NULL;
}

int32_t pantin_find_variable(const PantinCharacter *character, const char *name)
{
    for (int32_t i = 0; name && i < character->counts[PNR_VARIABLES]; i++)
        if (strcmp(character->variables[i].name, name) == 0)
            return i;
    return PANTIN_NONE;
}

static bool check_counts(const PantinCharacter *character, PantinError *error)
{
    static const struct {
        PnrTable table, owners;
        const char *tag;
    } sides[] = {
        {PNR_BODY, PNR_HEAD, "BODY"},          {PNR_ACTION_RULES, PNR_ACTIONS, "ACTR"},
        {PNR_FRAME_RULES, PNR_FRAMES, "FRMR"}, {PNR_BRANCH_RULES, PNR_BRANCHES, "BRCR"},
        {PNR_BOX_RULES, PNR_BOXES, "BOXR"},
    };
    const int32_t *counts = character->counts;
    for (size_t i = 0; i < sizeof sides / sizeof *sides; i++)
        if (counts[sides[i].table] != 0 && counts[sides[i].table] != counts[sides[i].owners])
            return pnr_fail(error, PANTIN_ERROR_CORRUPT, "%s: there are too many records, or too few", sides[i].tag);
    return (counts[PNR_VARIABLES] <= PNR_MAX_VARIABLES && counts[PNR_SEQUENCES] <= PNR_MAX_SEQUENCES &&
            counts[PNR_SEQUENCE_STEPS] <= PNR_MAX_SEQUENCE_STEPS) ||
           pnr_fail(error, PANTIN_ERROR_CORRUPT, "there are too many variables or commands");
}

static void describe_action(const PantinCharacter *character, PnrAction *action)
{
    action->landing = PANTIN_NONE;
    PNR_EACH(i, action->info.reactions)
        if (action->landing == PANTIN_NONE && strcmp(character->reactions[i].kind, "ground") == 0)
            action->landing = character->reactions[i].action;
    for (int32_t frame = action->first_frame; frame <= pnr_last_frame(action); frame++) {
        const PantinFrameRules *rules = pnr_frame_rules(character, frame);
        action->launches |= rules->launches;
        action->rises |= rules->launches && rules->launch[2] >= 0;
        for (int32_t facing = 0; facing < character->counts[PNR_FACINGS]; facing++) {
            action->draws_height |= pnr_pose(character, frame, facing)->info.offset[2] != 0;
            action->rises |= pnr_pose(character, frame, facing)->info.offset[2] > 0;
        }
    }
}

/// A loop that goes on for as long as it is wanted, such as a run or a crouch; not a jump or a fall.
static bool is_stance(const PantinCharacter *character, int32_t index)
{
    const PnrAction *action = index > 0 ? &character->actions[index] : NULL;
    return action && action->info.loop && !action->launches && action->landing == PANTIN_NONE &&
           (!action->draws_height || action->rises);
}

static void keep_button(PantinCharacter *character, int32_t input)
{
    if (input != PANTIN_NONE && character->inputs[input].button == PANTIN_NONE)
        character->inputs[input].button = character->button_count++;
}

/// A button holds if all that it can start is a stance, and the author does not listen for its lift.
static void describe_inputs(PantinCharacter *character)
{
    for (PnrInput *input = character->inputs; input < character->inputs + character->counts[PNR_INPUTS]; input++) {
        input->button = PANTIN_NONE;
        input->holds = is_stance(character, input->action);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < character->counts[PNR_BRANCHES]; i++) {
            const PnrBranch *branch = &character->branches[i];
            bool is_lifted = pantin_character_branch_rules(character, i)->lifted;
            if (branch->info.kind != PANTIN_BRANCH_ACTION)
                continue;
            PnrInput *input = &character->inputs[branch->input];
            input->holds = pass == 0 || (input->holds && !is_lifted && is_stance(character, branch->info.action));
            if (is_lifted)
                keep_button(character, branch->input);
        }
    }
    for (int32_t i = 0; i < character->counts[PNR_CONDITIONS]; i++) {
        PnrCondition *condition = &character->conditions[i];
        bool is_down = condition->info.kind == PANTIN_CONDITION_DOWN;
        condition->input = is_down ? pnr_find_input(character, condition->info.name) : PANTIN_NONE;
        keep_button(character, condition->input);
    }
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCES]; i++)
        character->sequences[i].input = pnr_find_input(character, character->sequences[i].info.name);
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCE_STEPS]; i++)
        character->sequence_steps[i].input = pnr_find_input(character, character->sequence_steps[i].info.name);
}

bool pnr_verify_rules(PantinCharacter *character, PantinError *error)
{
    const int32_t *counts = character->counts;
    if (!check_counts(character, error))
        return false;
    if (counts[PNR_BODY] == 0)
        character->body = NULL;
    for (int32_t i = 0; i < counts[PNR_BOXES]; i++) {
        character->boxes[i].rules = counts[PNR_BOX_RULES] > 0 ? &character->box_rules[i] : &plain_box;
        character->has_hurt_boxes |= character->boxes[i].kind == PANTIN_BOX_HURT;
    }
    for (int32_t i = 0; i < counts[PNR_ACTIONS]; i++)
        describe_action(character, &character->actions[i]);
    describe_inputs(character);
    character->extras_at = pantin_actor_size(character);
    if (counts[PNR_BODY] || counts[PNR_VARIABLES] || counts[PNR_SEQUENCES] || counts[PNR_CONDITIONS] ||
        counts[PNR_BRANCH_RULES] || counts[PNR_BOX_RULES])
        character->extras_size = (size_t)pnr_aligned(sizeof(PnrExtras) + counts[PNR_VARIABLES] * sizeof(double) +
                                                     character->button_count * sizeof(PnrButton) +
                                                     counts[PNR_SEQUENCE_STEPS] * sizeof(uint32_t));
    return true;
}
