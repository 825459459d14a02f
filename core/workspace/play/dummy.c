// What a training dummy presses. It is a player like any other, and is bound by the character's branches.
#include "core/workspace/play/training.h"

enum {
    LONGEST_WIND_UP = 4,                     ///< actions
    JUMP_BEAT = 400 * PANTIN_TICKS_PER_MS,   ///< a dummy that has landed jumps on the next of these
    REPLAY_REST = 500 * PANTIN_TICKS_PER_MS, ///< between two replays
};

void pn_held_follow(PnHeld *held, const PnScriptCommand *command)
{
    if (command->verb == PN_VERB_STICK || command->verb == PN_VERB_START) {
        held->stick[0] = (int)lround(command->value);
        held->stick[1] = (int)lround(command->y);
    }
    bool presses = command->verb == PN_VERB_PRESS && !pn_held_has(held, command->name);
    for (int i = 0; i < PN_MOST_HELD && (presses || command->verb == PN_VERB_LIFT); i++) {
        if (held->down[i] == (presses ? NULL : command->name)) {
            held->down[i] = presses ? command->name : NULL;
            return;
        }
    }
}

bool pn_held_has(const PnHeld *held, const char *button)
{
    for (int i = 0; i < PN_MOST_HELD; i++)
        if (held->down[i] == button)
            return true;
    return false;
}

static bool serves(const PnAction *action, PnOpponent opponent)
{
    PN_EACH(PnFrame, frame, action->frames) {
        if (opponent == PN_OPPONENT_JUMP && (frame->launch[2] > 0 || frame->offset[2] > 0))
            return true;
        PN_EACH(PnPose, pose, frame->poses)
            PN_EACH(PnBox, box, pose->boxes)
                if (opponent == PN_OPPONENT_BLOCK && box->kind == PN_BOX_GUARD)
                    return true;
    }
    return false;
}

const char *pn_dummy_input(const PnCharacter *character, PnOpponent opponent)
{
    g_autofree PantinActor *actor = pn_character_actor(character);
    const PnDocument *document = character->document;
    const char *found = NULL;
    for (int i = 0; i < pantin_character_info(character->runtime)->input_count; i++) {
        const char *input = pantin_character_input(character->runtime, i);
        guint index = pantin_actor_would_start(actor, character->runtime, input);
        const PnAction *action = index < document->actions.count ? document->actions.at[index] : NULL;
        for (int depth = 0; action && depth < LONGEST_WIND_UP; depth++) {
            if (serves(action, opponent) && (!found || g_str_equal(input, "jump") || g_str_equal(input, "block")))
                found = pn_name(input);
            action = action->next && !action->loop ? pn_document_action(document, action->next) : NULL;
        }
    }
    return found;
}

static void give(GArray *commands, PnScriptCommand command)
{
    g_array_append_val(commands, command);
}

static bool is_threatening(const PnRun *run)
{
    const PnAction *action = pn_document_action(run->character->document, pn_run_action(run));
    for (guint i = 0; action && i < action->frames.count; i++)
        if (pn_frame_hit_box(action->frames.at[i]))
            return true;
    return run->effects->len > 0;
}

/// @param forward the sign of x toward the other side
static void replay(const PnScript *recording, PantinTicks now, int forward, const PnHeld *held, GArray *commands)
{
    PantinTicks end = (pn_script_end(recording) / PANTIN_TICKS_PER_MS + 1) * PANTIN_TICKS_PER_MS;
    PantinTicks at = now % (end + REPLAY_REST) - REPLAY_REST + PANTIN_TICKS_PER_MS;
    for (guint i = 0; i < recording->commands->len && pn_script_command(recording, i)->tick <= at; i++) {
        PnScriptCommand command = *pn_script_command(recording, i);
        command.value *= forward;
        if (command.tick > at - PANTIN_TICKS_PER_MS &&
            (command.verb == PN_VERB_STICK || command.verb == PN_VERB_PRESS || command.verb == PN_VERB_LIFT ||
             command.verb == PN_VERB_REQUEST))
            give(commands, command);
    }
    if (at != end)
        return;
    give(commands, (PnScriptCommand){.verb = PN_VERB_STICK});
    for (int i = 0; i < PN_MOST_HELD; i++)
        if (held->down[i])
            give(commands, (PnScriptCommand){.verb = PN_VERB_LIFT, .name = held->down[i]});
}

void pn_dummy_think(PnOpponent opponent, const char *input, const PnScript *recording, PnRun *const runs[2],
                    const PnHeld *held, GArray *commands)
{
    const PnRun *own = runs[1];
    double at[2][3];
    for (int side = 0; side < 2; side++)
        pantin_actor_position(runs[side]->actor, runs[side]->character->runtime, at[side]);
    int forward = at[0][0] > at[1][0] ? 1 : -1;
    bool stands = pantin_actor_action(own->actor, own->character->runtime) == 0;
    if (opponent == PN_OPPONENT_REPLAY && recording) {
        replay(recording, own->now, forward, held, commands);
    } else if (input && opponent == PN_OPPONENT_BLOCK && g_str_equal(input, "back")) {
        // Holding back walks away, so it waits for the blow.
        int x = is_threatening(runs[0]) ? -forward : 0;
        if (x != held->stick[0])
            give(commands, (PnScriptCommand){.verb = PN_VERB_STICK, .value = x});
    } else if (input && opponent == PN_OPPONENT_BLOCK && !pn_held_has(held, input)) {
        give(commands, (PnScriptCommand){.verb = PN_VERB_PRESS, .name = input});
        give(commands, (PnScriptCommand){.verb = PN_VERB_HOLD, .name = input});
    } else if (input && opponent == PN_OPPONENT_JUMP && stands && own->now % JUMP_BEAT == 0) {
        give(commands, (PnScriptCommand){.verb = PN_VERB_REQUEST, .name = input});
    }
}
