// Which action an input or a collision would start, and where. Nothing here changes an actor.
#include <string.h>

#include "motion.h"

#define NO_MATCH ((PnrMatch){NULL, PANTIN_NONE})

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
    bool lifted;
    const PantinConditionInfo **unmet; ///< optional: takes the first condition that closes a branch for it
} Wish;

static bool is_open(const PantinActor *actor, const PantinCharacter *character, int32_t index, Wish wish)
{
    const PnrBranch *branch = &character->branches[index];
    if (branch->info.after_hit && !actor->has_hit)
        return false;
    if (character->counts[PNR_BRANCH_RULES] == 0)
        return true;
    const PantinBranchRules *rules = &character->branch_rules[index];
    if (rules->lifted != wish.lifted ||
        (wish.lifted && pnr_button(actor, character, wish.input)->held < (uint32_t)rules->held_for))
        return false;
    const PantinConditionInfo *unmet = pnr_unmet(actor, character, rules->conditions);
    if (wish.unmet && !*wish.unmet)
        *wish.unmet = unmet;
    return !unmet;
}

static PnrMatch first_match(const PantinActor *actor, const PantinCharacter *character, int32_t frame, Wish wish)
{
    int32_t current = character->frames[frame].action;
    const PantinSpan lists[] = {character->frames[frame].info.branches, character->actions[current].info.branches};
    for (int list = 0; list < 2; list++) {
        PNR_EACH(i, lists[list]) {
            const PnrBranch *branch = &character->branches[i];
            bool is_direct = branch->info.kind == PANTIN_BRANCH_ACTION;
            bool suits = !is_direct ? covers(character, branch, wish.action, current)
                                    : (wish.input == PANTIN_NONE ? branch->info.action == wish.action
                                                                 : branch->input == wish.input) &&
                                          (!wish.held || branch->info.action != current);
            if (suits && is_open(actor, character, i, wish))
                return (PnrMatch){branch, is_direct ? branch->info.action : wish.action};
        }
    }
    return NO_MATCH;
}

/// The same for an input, whether or not the actor is in a hit stop or a stun.
static PnrMatch match_input(const PantinActor *actor, const PantinCharacter *character, int32_t frame,
                            PnrHeldInput input, Wish wish)
{
    if (input == PNR_NO_INPUT || input == PNR_UNKNOWN_INPUT)
        return NO_MATCH;
    wish.input = input - 1;
    wish.action = character->inputs[input - 1].action;
    return first_match(actor, character, frame, wish);
}

PnrMatch pnr_match(const PantinActor *actor, const PantinCharacter *character, int32_t frame, PnrHeldInput input,
                   bool held)
{
    return pnr_is_recovering(actor) ? NO_MATCH : match_input(actor, character, frame, input, (Wish){.held = held});
}

PnrMatch pnr_match_lift(const PantinActor *actor, const PantinCharacter *character, int32_t input)
{
    return pnr_is_recovering(actor) || character->counts[PNR_BRANCH_RULES] == 0
               ? NO_MATCH
               : first_match(actor, character, pnr_frame(actor, character), (Wish){input, PANTIN_NONE, .lifted = true});
}

PnrMatch pnr_match_action(const PantinActor *actor, const PantinCharacter *character, int32_t action)
{
    return pnr_is_recovering(actor)
               ? NO_MATCH
               : first_match(actor, character, pnr_frame(actor, character), (Wish){PANTIN_NONE, action, false});
}

const PantinConditionInfo *pantin_actor_unmet(const PantinActor *actor, const PantinCharacter *character,
                                              const char *input)
{
    const PantinConditionInfo *unmet = NULL;
    if (!input || !pnr_belongs(actor, character))
        return NULL;
    PnrMatch match = match_input(actor, character, pnr_frame(actor, character), pnr_held_input(character, input),
                                 (Wish){.unmet = &unmet});
    return match.branch ? NULL : unmet;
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
    PantinTicks wait = 0, stun = pnr_stun_left(actor);
    for (int32_t frame = pnr_frame(actor, character); frame <= pnr_last_frame(action); frame++) {
        PantinTicks end = wait + (frame == pnr_frame(actor, character) ? pantin_actor_frame_left(actor, character)
                                                                       : pnr_paced_duration(character, frame, scale));
        bool outlasts_stun =
            stun == 0 || end > stun || (frame == pnr_last_frame(action) && action->info.next == PANTIN_NONE);
        if (outlasts_stun && match_input(actor, character, frame, wanted, (Wish){0}).branch)
            return pnr_stop_left(actor) + (wait > stun ? wait : stun);
        wait = end;
    }
    return PANTIN_NONE;
}

static const PantinReactionInfo *find_reaction(const PantinCharacter *character, PantinSpan reactions, const char *kind,
                                               bool by_name)
{
    const PantinReactionInfo *any = NULL;
    PNR_EACH(i, reactions) {
        const PantinReactionInfo *reaction = &character->reactions[i];
        if (strcmp(reaction->kind, kind) == 0)
            return reaction;
        if (!any && !by_name && strcmp(reaction->kind, "*") == 0)
            any = reaction;
    }
    return any;
}

/// The kinds that are no harm, which "*" therefore does not match.
static bool is_by_name(const PantinCharacter *character, const char *kind)
{
    return (character->body &&
            (strcmp(kind, "apex") == 0 || strcmp(kind, "ledge") == 0 || strcmp(kind, "ceiling") == 0)) ||
           (character->counts[PNR_BOX_RULES] > 0 && strcmp(kind, "blocked") == 0);
}

const PantinReactionInfo *pnr_find_reaction(const PantinActor *actor, const PantinCharacter *character,
                                            const char *kind)
{
    static const PantinReactionInfo ignored = {"*", PANTIN_NONE};
    const PantinFrameInfo *frame = &character->frames[pnr_frame(actor, character)].info;
    if (frame->ignores_all || pnr_has_word(character, frame->ignores, kind))
        return &ignored;
    bool by_name = is_by_name(character, kind);
    const PantinReactionInfo *reaction =
        find_reaction(character, pnr_current_action(actor, character)->info.reactions, kind, by_name);
    return reaction || actor->role != PNR_ROLE_CHARACTER
               ? reaction
               : find_reaction(character, character->head.info.reactions, kind, by_name);
}

int32_t pnr_reaction(const PantinActor *actor, const PantinCharacter *character, const char *kind)
{
    const PantinReactionInfo *reaction = pnr_find_reaction(actor, character, kind);
    return reaction ? reaction->action : PANTIN_NONE;
}
