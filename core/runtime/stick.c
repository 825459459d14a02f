// Walking: what the stick asks for. Nothing here fires an event.
#include "motion.h"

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

/// Whether an input is the name of the action that is playing, or a branch leads there on it.
static bool leads_here(const PantinActor *actor, const PantinCharacter *character, PnrHeldInput input)
{
    if (!pnr_input_name(character, input))
        return false;
    int32_t action = pantin_actor_action(actor, character);
    for (const PnrBranch *branch = character->branches; branch < character->branches + character->counts[PNR_BRANCHES];
         branch++)
        if (branch->input == input - 1 && branch->info.action == action)
            return true;
    return character->inputs[input - 1].action == action;
}

/// Whether an input keeps going the loop that is playing.
static bool holds_loop(const PantinActor *actor, const PantinCharacter *character, PnrHeldInput input)
{
    return pnr_current_action(actor, character)->info.loop && pantin_actor_action(actor, character) != FIRST_ACTION &&
           leads_here(actor, character, input);
}

static PnrHeldInput back_input(const PantinCharacter *character)
{
    return pnr_held_input(character, "back");
}

static bool are_opposed(PnrAngle a, PnrAngle b)
{
    int64_t gap = a > b ? a - b : b - a;
    return gap > PNR_FULL_TURN / 4 && gap < PNR_FULL_TURN / 4 * 3;
}

/// Which of eight ways the stick points: the tangent is that of 22.5 degrees.
static int8_t pad_axis(double value, double other)
{
    return (int8_t)(fabs(value) <= fabs(other) * 0.41421356 ? 0 : value > 0 ? 1 : -1);
}

/// @param angle on the ground, if it is pushed
static void remember_stick(PantinActor *actor, const PantinCharacter *character, bool is_pushed, double angle)
{
    PnrExtras *extras = pnr_extras(actor, character);
    PnrTurn push = is_pushed ? pnr_turn(angle) : (PnrTurn){0, 0};
    if (push.cos == extras->push[0] && push.sin == extras->push[1])
        return;
    pnr_settle(actor, character);
    extras->push[0] = push.cos;
    extras->push[1] = push.sin;
}

void pnr_set_stick(PantinActor *actor, const PantinCharacter *character, double x, double y)
{
    PantinPerspective perspective = character->head.info.perspective;
    PnrExtras *extras = pnr_extras(actor, character);
    bool is_pushed = x != 0 || (y != 0 && perspective != PANTIN_SIDE_VIEW);
    double angle = is_pushed ? pantin_stick_angle(perspective, x, perspective == PANTIN_SIDE_VIEW ? 0 : y) : 0;
    if (extras) {
        extras->pad[0] = pad_axis(x, y);
        extras->pad[1] = pad_axis(y, x);
        remember_stick(actor, character, is_pushed, angle);
    }
    if (is_pushed && !actor->faces)
        pnr_steer(actor, character, pnr_angle(angle));
    if (is_pushed) {
        actor->stick = are_opposed(pnr_angle(angle), actor->wanted) ? PNR_STICK_BACKING : PNR_STICK_PUSHED;
    } else if (actor->stick == PNR_STICK_PUSHED || actor->stick == PNR_STICK_BACKING) {
        bool stops =
            is_travelling(actor, character) || (actor->faces && holds_loop(actor, character, back_input(character)));
        actor->stick = stops ? PNR_STICK_STOPPING : PNR_STICK_CENTRED;
    }
}

void pnr_face(PantinActor *actor, const PantinCharacter *character, const double point[2])
{
    PnrExtras *extras = pnr_extras(actor, character);
    PnrAngle wanted = actor->wanted;
    if (point) {
        double at[3];
        pantin_actor_position(actor, character, at);
        double x = point[0] - at[0], y = character->head.info.perspective == PANTIN_SIDE_VIEW ? 0 : point[1] - at[1];
        wanted = x != 0 || y != 0 ? pnr_angle(pantin_angle(x, y)) : wanted;
    } else if (actor->stick == PNR_STICK_BACKING) {
        wanted = pnr_angle(pnr_degrees(wanted) + 180);
    }
    for (int axis = 0; extras && axis < 2; axis++)
        extras->point[axis] = point ? point[axis] : 0;
    actor->faces = point != NULL;
    if (actor->stick == PNR_STICK_PUSHED || actor->stick == PNR_STICK_BACKING) {
        bool is_backing = extras ? are_opposed(wanted, pnr_angle(pantin_angle(extras->push[0], extras->push[1])))
                                 : (actor->stick == PNR_STICK_BACKING) != are_opposed(wanted, actor->wanted);
        actor->stick = is_backing && point ? PNR_STICK_BACKING : PNR_STICK_PUSHED;
    }
    pnr_steer(actor, character, wanted);
}

void pnr_rest(PantinActor *actor, const PantinCharacter *character)
{
    if (actor->stick == PNR_STICK_CENTRED && holds_loop(actor, character, actor->held))
        actor->stick = PNR_STICK_STOPPING;
    actor->held = PNR_NO_INPUT;
}

static PnrHeldInput input_of(const PantinCharacter *character, int32_t action)
{
    return action == PANTIN_NONE ? PNR_NO_INPUT : pnr_held_input(character, character->actions[action].info.name);
}

PnrHeldInput pnr_stick_input(const PantinActor *actor, const PantinCharacter *character)
{
    if (actor->stick == PNR_STICK_STOPPING)
        return leads_here(actor, character, actor->held) ? PNR_NO_INPUT : input_of(character, FIRST_ACTION);
    if (actor->stick == PNR_STICK_CENTRED || actor->held != PNR_NO_INPUT)
        return PNR_NO_INPUT;
    return actor->stick == PNR_STICK_BACKING ? back_input(character)
                                             : input_of(character, character->head.info.travel_action);
}

static PnrMatch match_input(const PantinActor *actor, const PantinCharacter *character, PnrHeldInput input, bool moved)
{
    static const PnrBranch any = {.info.kind = PANTIN_BRANCH_ANY};
    if (character->counts[PNR_BRANCHES] > 0 || !pnr_input_name(character, input) || pnr_is_recovering(actor))
        return pnr_match(actor, character, pnr_frame(actor, character), input, true);
    // Art with no branches at all walks too, but a stick that stays pushed lets an action play out.
    int32_t action = character->inputs[input - 1].action;
    bool is_open = moved || pnr_current_action(actor, character)->info.loop || (actor->flags & PNR_FINISHED);
    bool is_other = action != PANTIN_NONE && action != pantin_actor_action(actor, character);
    return is_open && is_other ? (PnrMatch){&any, action} : (PnrMatch){NULL, PANTIN_NONE};
}

PnrMatch pnr_match_stick(const PantinActor *actor, const PantinCharacter *character, bool moved)
{
    PnrMatch match = match_input(actor, character, pnr_stick_input(actor, character), moved);
    if (match.branch || !actor->faces || actor->held != PNR_NO_INPUT)
        return match;
    // With no branch straight from walking forward to walking back, or the reverse, it stops first.
    bool is_back = holds_loop(actor, character, back_input(character));
    bool goes_wrong_way = actor->stick == PNR_STICK_BACKING ? is_travelling(actor, character) && !is_back
                                                            : is_back && !is_travelling(actor, character);
    return goes_wrong_way ? match_input(actor, character, input_of(character, FIRST_ACTION), moved) : match;
}
