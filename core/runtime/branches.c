// Which action an input or a collision would start, and where. Nothing here changes an actor.
#include <string.h>

#include "motion.h"

static bool is_open(const PantinActor *actor, const PnrBranch *branch)
{
    return !branch->info.after_hit || (actor->flags & PNR_HIT);
}

/// Whether a branch to a group, or to any action, covers that action.
static bool covers(const PantinCharacter *character, const PnrBranch *branch, int32_t action, int32_t current)
{
    return action != PANTIN_NONE && action != current &&
           (branch->info.kind == PANTIN_BRANCH_ANY ||
            pnr_has_word(character, character->actions[action].info.groups, branch->info.name));
}

typedef struct {
    int32_t input;  ///< PANTIN_NONE takes any branch to `action`
    int32_t action; ///< that the input names
    bool held;
} Wish;

static PnrMatch first_match(const PantinActor *actor, const PantinCharacter *character, int32_t frame, Wish wish)
{
    int32_t current = character->frames[frame].action;
    const PantinSpan lists[] = {character->frames[frame].info.branches, character->actions[current].info.branches};
    for (int list = 0; list < 2; list++) {
        PNR_EACH(i, lists[list]) {
            const PnrBranch *branch = &character->branches[i];
            if (!is_open(actor, branch))
                continue;
            if (branch->info.kind != PANTIN_BRANCH_ACTION) {
                if (covers(character, branch, wish.action, current))
                    return (PnrMatch){branch, wish.action};
            } else if (wish.input == PANTIN_NONE ? branch->info.action == wish.action : branch->input == wish.input) {
                if (!wish.held || branch->info.action != current)
                    return (PnrMatch){branch, branch->info.action};
            }
        }
    }
    return (PnrMatch){NULL, PANTIN_NONE};
}

PnrMatch pnr_match(const PantinActor *actor, const PantinCharacter *character, int32_t frame, PnrHeldInput input,
                   bool held)
{
    if (input == PNR_NO_INPUT || input == PNR_UNKNOWN_INPUT)
        return (PnrMatch){NULL, PANTIN_NONE};
    return first_match(actor, character, frame, (Wish){input - 1, character->inputs[input - 1].action, held});
}

PnrMatch pnr_match_action(const PantinActor *actor, const PantinCharacter *character, int32_t action)
{
    return first_match(actor, character, pnr_frame(actor, character), (Wish){PANTIN_NONE, action, false});
}

/// The drawn ticks from the start of an action's cycle to the start of one of its frames.
static double ticks_into_cycle(const PantinCharacter *character, const PnrAction *action, int32_t frame)
{
    double ticks = 0;
    for (int32_t i = action->first_frame + action->info.loop_from; i < frame; i++)
        ticks += character->frames[i].info.duration;
    return ticks;
}

static double cycle_length(const PantinCharacter *character, const PnrAction *action)
{
    return ticks_into_cycle(character, action, pnr_last_frame(action) + 1);
}

/// How far through its cycle the current action is, from 0 up to 1; 0 before the cycle and after the end.
static double phase(const PantinActor *actor, const PantinCharacter *character)
{
    const PnrAction *action = pnr_current_action(actor, character);
    if (pnr_frame(actor, character) < action->first_frame + action->info.loop_from || (actor->flags & PNR_FINISHED))
        return 0;
    double duration = pnr_frame_duration(actor, character),
           drawn = character->frames[pnr_frame(actor, character)].info.duration;
    double spent = (duration - pnr_ticks_until(actor, actor->frame_end)) * drawn / duration;
    return (ticks_into_cycle(character, action, pnr_frame(actor, character)) + spent) / cycle_length(character, action);
}

PnrEntry pnr_entry(const PantinActor *actor, const PantinCharacter *character, PnrMatch match)
{
    const PnrAction *target = &character->actions[match.action];
    int32_t last = target->info.frame_count - 1;
    if (!match.branch->info.keep_phase)
        return (PnrEntry){match.branch->info.frame < last ? match.branch->info.frame : last, 0};
    PantinTicks ticks = pnr_round_ticks(phase(actor, character) * cycle_length(character, target));
    for (int32_t frame = target->info.loop_from; frame <= last; frame++) {
        int32_t duration = character->frames[target->first_frame + frame].info.duration;
        if (ticks < duration)
            return (PnrEntry){frame, (double)ticks / duration};
        ticks -= duration;
    }
    return (PnrEntry){target->info.loop_from, 0};
}

int32_t pantin_actor_would_start(const PantinActor *actor, const PantinCharacter *character, const char *input)
{
    return input && pnr_belongs(actor, character)
               ? pnr_match(actor, character, pnr_frame(actor, character), pnr_held_input(character, input), false)
                     .action
               : PANTIN_NONE;
}

PantinTicks pantin_actor_opens_in(const PantinActor *actor, const PantinCharacter *character, const char *input)
{
    if (!pnr_belongs(actor, character) || !input)
        return PANTIN_NONE;
    PnrHeldInput wanted = pnr_held_input(character, input);
    const PnrAction *action = pnr_current_action(actor, character);
    double scale = pnr_scale(actor, character, action, actor->facing);
    PantinTicks wait = 0;
    for (int32_t frame = pnr_frame(actor, character); frame <= pnr_last_frame(action); frame++) {
        if (pnr_match(actor, character, frame, wanted, false).branch)
            return wait;
        wait += frame == pnr_frame(actor, character) ? pantin_actor_frame_left(actor, character)
                                                     : pnr_paced_duration(character, frame, scale);
    }
    return PANTIN_NONE;
}

static const PantinReactionInfo *find_reaction(const PantinCharacter *character, PantinSpan reactions, const char *kind)
{
    const PantinReactionInfo *any = NULL;
    PNR_EACH(i, reactions) {
        const PantinReactionInfo *reaction = &character->reactions[i];
        if (strcmp(reaction->kind, kind) == 0)
            return reaction;
        if (!any && strcmp(reaction->kind, "*") == 0)
            any = reaction;
    }
    return any;
}

int32_t pnr_reaction(const PantinActor *actor, const PantinCharacter *character, const char *kind)
{
    const PantinFrameInfo *frame = &character->frames[pnr_frame(actor, character)].info;
    if (frame->ignores_all || pnr_has_word(character, frame->ignores, kind))
        return PANTIN_NONE;
    const PantinReactionInfo *reaction =
        find_reaction(character, pnr_current_action(actor, character)->info.reactions, kind);
    if (!reaction)
        reaction = find_reaction(character, character->head.info.reactions, kind);
    return reaction ? reaction->action : PANTIN_NONE;
}
