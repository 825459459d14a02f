// Walking: what the stick asks for. Nothing here fires an event.
#include "state.h"

enum { FIRST_ACTION = 0 };

/// Whether the travel action is playing, or will follow by itself, as it does after a wind-up.
static bool is_travelling(const PantinActor *actor, const PantinCharacter *character)
{
    int32_t action = pantin_actor_action(actor, character);
    for (int32_t i = 0; i < character->head.info.action_count && action > FIRST_ACTION; i++) {
        if (action == character->head.info.travel_action)
            return true;
        action = character->actions[action].info.loop ? PANTIN_NONE : character->actions[action].info.next;
    }
    return false;
}

/// Whether the held input is the name of the action that is playing.
static bool holds_action(const PantinActor *actor, const PantinCharacter *character)
{
    return pnr_input_name(character, actor->held) &&
           character->inputs[actor->held - 1].action == pantin_actor_action(actor, character);
}

void pnr_set_stick(PantinActor *actor, const PantinCharacter *character, double x, double y)
{
    PantinPerspective perspective = character->head.info.perspective;
    if (perspective == PANTIN_SIDE_VIEW)
        y = 0;
    if (x != 0 || y != 0) {
        pnr_steer(actor, character, pnr_angle(pantin_stick_angle(perspective, x, y)));
        actor->stick = PNR_STICK_PUSHED;
    } else if (actor->stick == PNR_STICK_PUSHED) {
        actor->stick = is_travelling(actor, character) ? PNR_STICK_STOPPING : PNR_STICK_CENTRED;
    }
}

void pnr_rest(PantinActor *actor, const PantinCharacter *character)
{
    if (actor->stick == PNR_STICK_CENTRED && holds_action(actor, character) &&
        pnr_current_action(actor, character)->info.loop && pantin_actor_action(actor, character) != FIRST_ACTION)
        actor->stick = PNR_STICK_STOPPING;
    actor->held = PNR_NO_INPUT;
}

PnrHeldInput pnr_stick_input(const PantinActor *actor, const PantinCharacter *character)
{
    int32_t action = PANTIN_NONE;
    if (actor->stick == PNR_STICK_PUSHED && actor->held == PNR_NO_INPUT)
        action = character->head.info.travel_action;
    else if (actor->stick == PNR_STICK_STOPPING && !holds_action(actor, character))
        action = FIRST_ACTION;
    return action == PANTIN_NONE ? PNR_NO_INPUT : pnr_held_input(character, character->actions[action].info.name);
}

PnrMatch pnr_match_stick(const PantinActor *actor, const PantinCharacter *character, bool moved)
{
    static const PnrBranch any = {.info.kind = PANTIN_BRANCH_ANY};
    PnrHeldInput input = pnr_stick_input(actor, character);
    if (character->counts[PNR_BRANCHES] > 0 || !pnr_input_name(character, input))
        return pnr_match(actor, character, pnr_frame(actor, character), input, true);
    // Art with no branches at all walks too, but a stick that stays pushed lets an action play out.
    int32_t action = character->inputs[input - 1].action;
    bool is_open = moved || pnr_current_action(actor, character)->info.loop || (actor->flags & PNR_FINISHED);
    bool is_other = action != PANTIN_NONE && action != pantin_actor_action(actor, character);
    return is_open && is_other ? (PnrMatch){&any, action} : (PnrMatch){NULL, PANTIN_NONE};
}
