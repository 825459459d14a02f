// Buttons that go down and come up, and the commands that sequences of them and of the stick make.
#include <string.h>

#include "call.h"

/// One step of a sequence: a direction, or else a button.
typedef struct {
    int32_t direction, input;
} Move;

static bool is_move(const PnrSequenceStep *step, Move move)
{
    return step->info.direction == move.direction && (move.direction != PANTIN_NONE || step->input == move.input);
}

/// Starts the clock of each command whose first step that was.
static void let_go(PantinActor *actor, const PantinCharacter *character, Move move)
{
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCES]; i++) {
        const PantinCommandInfo *command = &character->sequences[i].info;
        PNR_EACH(step, command->steps) {
            uint32_t *progress = &pnr_progress(actor, character)[step];
            if (*progress == PNR_STILL_HELD && is_move(&character->sequence_steps[command->steps.first], move))
                *progress = (uint32_t)command->within + 1;
        }
    }
}

/// Other moves between two steps do no harm.
/// @return whether the move completes the command
static bool advance(PantinActor *actor, const PantinCharacter *character, PantinSpan steps, Move move)
{
    uint32_t *progress = pnr_progress(actor, character) + steps.first;
    bool is_complete = false;
    for (int32_t i = steps.count - 1; i >= 0; i--) {
        uint32_t left = i == 0 ? PNR_STILL_HELD : progress[i - 1];
        if (left == 0 || !is_move(&character->sequence_steps[steps.first + i], move))
            continue;
        progress[i] = left;
        if (i == steps.count - 1) {
            is_complete = true;
            memset(progress, 0, (size_t)steps.count * sizeof *progress);
        }
    }
    return is_complete;
}

/// Offers each command that a move completes, and then its button. If none is taken, the first of them waits.
static PantinResult offer(PnrCall *call, Move move, PnrHeldInput button, bool may_start)
{
    const PantinCharacter *character = call->character;
    PnrHeldInput first = PNR_NO_INPUT;
    PnrPress press = {button, false};
    bool is_taken = false;
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCES]; i++) {
        PnrHeldInput input = (PnrHeldInput)(character->sequences[i].input + 1);
        if (!advance(call->actor, character, character->sequences[i].info.steps, move))
            continue;
        is_taken = is_taken || (may_start && pnr_try_request(call, input, press));
        first = first == PNR_NO_INPUT ? input : first;
    }
    if (is_taken || (may_start && button != PNR_NO_INPUT && pnr_try_request(call, button, press)))
        return PANTIN_OK;
    first = first == PNR_NO_INPUT ? button : first;
    return first == PNR_NO_INPUT ? PANTIN_REFUSED : pnr_buffer_request(call->actor, character, first, press);
}

PantinResult pnr_press(PnrCall *call, PnrHeldInput input, bool may_start)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    PnrButton *button = pnr_button(actor, character, input - 1);
    if (button && !button->is_down) {
        memset(button, 0, sizeof *button);
        button->is_down = true;
    }
    if (pnr_input_name(character, input) && character->inputs[input - 1].holds)
        actor->held = input;
    return offer(call, (Move){PANTIN_NONE, input - 1}, input, may_start);
}

/// After a turn, what was forward is not: a tap left and a tap right are no dash.
static void forget_sideways_steps(PantinActor *actor, const PantinCharacter *character)
{
    for (int32_t i = 0; i < character->counts[PNR_SEQUENCES]; i++) {
        bool is_lost = false;
        PNR_EACH(step, character->sequences[i].info.steps) {
            int32_t direction = character->sequence_steps[step].info.direction;
            is_lost |= direction != PANTIN_NONE && direction != PANTIN_UP && direction != PANTIN_DOWN;
            if (is_lost)
                pnr_progress(actor, character)[step] = 0;
        }
    }
}

bool pnr_follow_stick(PnrCall *call, bool may_start)
{
    PnrExtras *extras = pnr_extras(call->actor, call->character);
    if (!extras)
        return false;
    int32_t before = extras->direction - 1, direction = pnr_stick_direction(call->actor, call->character);
    bool has_turned = extras->is_leftward != pnr_faces_left(call->actor, call->character);
    if (has_turned) {
        extras->is_leftward = !extras->is_leftward;
        forget_sideways_steps(call->actor, call->character);
    }
    if (direction == before && !(has_turned && extras->pad[0] != 0))
        return false;
    extras->direction = (uint8_t)(direction + 1);
    if (before != PANTIN_NONE)
        let_go(call->actor, call->character, (Move){before, PANTIN_NONE});
    return direction != PANTIN_NONE &&
           offer(call, (Move){direction, PANTIN_NONE}, PNR_NO_INPUT, may_start) == PANTIN_OK;
}

void pnr_forget_lifts(PantinActor *actor, const PantinCharacter *character, PnrHeldInput except)
{
    const PnrButton *kept = pnr_button(actor, character, except - 1);
    for (int32_t i = 0; i < character->button_count; i++) {
        PnrButton *button = &pnr_buttons(actor, character)[i];
        if (button != kept && button->is_unanswered && button->wait == 0)
            memset(button, 0, sizeof *button);
    }
}

/// A lift outlasts the input buffer until the actor is at rest, so that a tap cannot leave it stuck in a charge.
static void forget_lifts_at_rest(PantinActor *actor, const PantinCharacter *character)
{
    int32_t action = pantin_actor_action(actor, character);
    if (action == 0 || action == character->head.info.travel_action)
        pnr_forget_lifts(actor, character, PNR_NO_INPUT);
}

static bool try_lift(PnrCall *call, int32_t input)
{
    PnrButton *button = pnr_button(call->actor, call->character, input);
    if (!button || !button->is_unanswered)
        return false;
    PnrMatch match = pnr_match_lift(call->actor, call->character, input);
    if (!match.branch)
        return false;
    memset(button, 0, sizeof *button);
    pnr_take_match(call, match, (PnrHeldInput)(input + 1), (PnrPress){PNR_NO_INPUT, false});
    return true;
}

bool pnr_try_lifts(PnrCall *call)
{
    forget_lifts_at_rest(call->actor, call->character);
    for (int32_t input = 0; input < call->character->counts[PNR_INPUTS]; input++)
        if (try_lift(call, input))
            return true;
    return false;
}

bool pnr_lift(PnrCall *call, PnrHeldInput input, bool may_start)
{
    PantinActor *actor = call->actor;
    const PantinCharacter *character = call->character;
    PnrExtras *extras = pnr_extras(actor, character);
    if (!extras || !pnr_input_name(character, input))
        return false;
    let_go(actor, character, (Move){PANTIN_NONE, input - 1});
    extras->waiting.is_lifted |= extras->waiting.input == input;
    if (extras->starter.input == input && pnr_has_body(actor, character)) {
        extras->starter.is_lifted = true;
        pnr_cut(actor, character);
        pnr_note_apex(call);
    }
    PnrButton *button = pnr_button(actor, character, input - 1);
    if (!button || !button->is_down)
        return false;
    button->is_down = false;
    button->is_unanswered = true;
    button->wait = (uint32_t)character->head.info.input_buffer;
    if (may_start && try_lift(call, input - 1))
        return true;
    if (button->wait == 0 && pnr_stop_left(actor) > 0)
        button->wait = 1;
    forget_lifts_at_rest(actor, character);
    return false;
}
