// Variables, and the conditions that open a branch.
#include "extras.h"

/// Forward and down, by PantinDirection.
static const int8_t directions[8][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

double pantin_actor_variable(const PantinActor *actor, const PantinCharacter *character, int32_t variable)
{
    return pnr_belongs(actor, character) && pantin_character_variable(character, variable)
               ? pnr_extras(actor, character)->variables[variable]
               : 0;
}

PantinResult pantin_actor_set_variable(PantinActor *actor, const PantinCharacter *character, int32_t variable,
                                       double value)
{
    if (!pnr_belongs(actor, character) || !pantin_character_variable(character, variable) ||
        !pnr_within(value, -PNR_MAX_VARIABLE, PNR_MAX_VARIABLE))
        return PANTIN_ERROR_ARGUMENT;
    pnr_extras(actor, character)->variables[variable] = value + 0.0;
    return PANTIN_OK;
}

void pnr_change_variables(PantinActor *actor, const PantinCharacter *character, PantinSpan changes)
{
    PNR_EACH(i, changes) {
        const PantinVariableChangeInfo *change = &character->changes[i];
        double value = change->value + (change->adds ? pantin_actor_variable(actor, character, change->variable) : 0);
        pantin_actor_set_variable(actor, character, change->variable,
                                  pnr_clamp(value, -PNR_MAX_VARIABLE, PNR_MAX_VARIABLE));
    }
}

bool pnr_faces_left(const PantinActor *actor, const PantinCharacter *character)
{
    double angle = character->facings[actor->facing].angle;
    return angle > 90 && angle < 270;
}

/// 1 if the stick points the way that the actor faces, -1 if the other way, or 0.
static int stick_forward(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_extras(actor, character)->pad[0] * (pnr_faces_left(actor, character) ? -1 : 1);
}

int32_t pnr_stick_direction(const PantinActor *actor, const PantinCharacter *character)
{
    for (int32_t i = 0; i < 8; i++)
        if (directions[i][0] == stick_forward(actor, character) &&
            directions[i][1] == pnr_extras(actor, character)->pad[1])
            return i;
    return PANTIN_NONE;
}

/// A direction also counts as down in the two pairs that it is part of.
static bool is_down(const PantinActor *actor, const PantinCharacter *character, const PnrCondition *condition)
{
    const PnrButton *button = pnr_button(actor, character, condition->input);
    if (button && (button->is_down || actor->held == condition->input + 1))
        return true;
    if (condition->info.direction == PANTIN_NONE)
        return false;
    const int8_t *wanted = directions[condition->info.direction];
    return (wanted[0] == 0 || wanted[0] == stick_forward(actor, character)) &&
           (wanted[1] == 0 || wanted[1] == pnr_extras(actor, character)->pad[1]);
}

static bool holds(const PantinActor *actor, const PantinCharacter *character, const PnrCondition *condition)
{
    const PantinConditionInfo *info = &condition->info;
    switch (info->kind) {
    case PANTIN_CONDITION_AT_LEAST:
        return pantin_actor_variable(actor, character, info->variable) >= info->value;
    case PANTIN_CONDITION_AT_MOST:
        return pantin_actor_variable(actor, character, info->variable) <= info->value;
    case PANTIN_CONDITION_DOWN:
        return is_down(actor, character, condition);
    default:
        return (pantin_actor_grounded(actor, character) || pnr_extras(actor, character)->coyote > 0) ==
               (info->kind == PANTIN_CONDITION_GROUNDED);
    }
}

const PantinConditionInfo *pnr_unmet(const PantinActor *actor, const PantinCharacter *character, PantinSpan conditions)
{
    PNR_EACH(i, conditions)
        if (!holds(actor, character, &character->conditions[i]))
            return &character->conditions[i].info;
    return NULL;
}
