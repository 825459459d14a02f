#include "core/merge/playable.h"

#include <string.h>

#include "core/art/names.h"
#include "core/document/references.h"
#include "core/edit/moves.h"

const char *pn_action_name(const char *name)
{
    if (!pn_name_fault(PN_REFERS_ACTION, name))
        return pn_name(name);
    g_autofree char *allowed = g_strconcat("_", pn_clean_name(name, ""), NULL);
    return pn_name(allowed);
}

double pn_front_angle(const PnDocument *document)
{
    return document->perspective == PN_SIDE_VIEW ? 0 : 90;
}

/// The action of that role with the plainest name, or -1: "idle" rather than "combat_idle", or than "stand".
static int find_role(const PnDocument *document, PnRole role, const char *usual)
{
    int best = -1;
    gsize shortest = G_MAXSIZE;
    PN_EACH(PnAction, action, document->actions) {
        g_autofree char *lower = g_ascii_strdown(action->name, -1);
        gsize length = strlen(lower) + (strstr(lower, usual) ? 0 : PN_MAX_NAME_BYTES);
        if (length < shortest && pn_name_role(action->name) == role) {
            shortest = length;
            best = (int)action_index;
        }
    }
    return best;
}

void pn_choose_idle_and_travel(PnDocument *draft)
{
    int idle = find_role(draft, PN_ROLE_IDLE, "idle");
    if (idle > 0)
        pn_list_move(&draft->actions.any, idle, 0);
    int travel = find_role(draft, PN_ROLE_WALK, "walk");
    if (travel < 0)
        travel = find_role(draft, PN_ROLE_RUN, "run");
    if (travel >= 0 && !g_str_equal(draft->actions.at[travel]->name, "walk"))
        draft->travel = draft->actions.at[travel]->name;
}

static bool leads_to(const PnAction *action, const char *name)
{
    PN_EACH(PnBranch, branch, action->branches)
        if (g_str_equal(branch->to, name))
            return true;
    return false;
}

void pn_give_ending(const PnDocument *document, PnAction *action)
{
    const PnAction *first = document->actions.at[0];
    if (!action->loop && first != action && first->loop && pn_name_role(action->name) != PN_ROLE_FINAL)
        action->next = first->name;
}

static void add_reaction(PnReactions *reactions, const char *kind, const char *action)
{
    PN_EACH(PnReaction, other, *reactions)
        if (g_str_equal(other->kind, kind))
            return;
    PnReaction *reaction = pn_list_add(&reactions->any, &pn_reaction_schema);
    reaction->kind = pn_name(kind);
    reaction->action = action;
}

/// The action with the shortest name that has one of some words, and does not loop; or NULL.
static const PnAction *find_once(const PnDocument *document, const char *words)
{
    const PnAction *best = NULL;
    PN_EACH(PnAction, action, document->actions)
        if (!action->loop && pn_name_role(action->name) == PN_ROLE_ONCE && pn_name_has_word(action->name, words) &&
            !pn_name_has_word(action->name, " attack effect fx wall ground ") &&
            (!best || strlen(action->name) < strlen(best->name)))
            best = action;
    return best;
}

/// Beside "hurt", "hit" may be a blow that is dealt.
static const PnAction *find_flinch(const PnDocument *document)
{
    const PnAction *hurt = find_once(document, " hurt hurting damage damaged gethit takehit flinch ");
    return hurt ? hurt : find_once(document, " hit ");
}

void pn_make_playable(PnDocument *draft, guint index)
{
    PnAction *action = PN_EDIT(draft->actions, index);
    if (draft->actions.count < 2 || !action->frames.count)
        return;
    PnRole role = pn_name_role(action->name);
    pn_give_ending(draft, action);
    if (index > 0 && action == find_flinch(draft))
        add_reaction(&draft->reactions, "hit", action->name);
    if (index > 0 && role == PN_ROLE_CYCLE && pn_name_has_word(action->name, " fall falling ")) {
        const PnAction *landing = find_once(draft, " land landing ");
        action->fixed_speed = true;
        add_reaction(&action->reactions, "ground", (landing ? landing : draft->actions.at[0])->name);
    } else if (index == 0 || (role < PN_ROLE_ONCE && (action->loop || role != PN_ROLE_UNKNOWN))) {
        pn_action_add_branch(action, "*");
    } else if (role == PN_ROLE_FINAL && !action->loop) {
        add_reaction(&action->reactions, "*", NULL);
        if (find_role(draft, PN_ROLE_FINAL, "d") == (int)index)
            add_reaction(&draft->reactions, "death", action->name);
    } else if (!action->next) {
        PnFrame *last = PN_EDIT(action->frames, action->frames.count - 1);
        ((PnBranch *)pn_list_add(&last->branches.any, &pn_branch_schema))->to = pn_name("*");
    }
    if (index > 0 && !leads_to(draft->actions.at[0], "*"))
        pn_action_add_branch(PN_EDIT(draft->actions, 0), action->name);
}

void pn_give_stride(PnAction *action, int height)
{
    // In one cycle of two steps, drawn figures walk about half their height and run about one and a quarter.
    PnRole role = pn_name_role(action->name);
    if ((role != PN_ROLE_WALK && role != PN_ROLE_RUN) || height <= 0)
        return;
    double cycle = height * (role == PN_ROLE_WALK ? 0.5 : 1.25), duration = pn_action_duration(action);
    for (guint i = 0; i < action->frames.count; i++) {
        PnFrame *frame = PN_EDIT(action->frames, i);
        frame->offset[0] = MAX(round(cycle * frame->duration / duration), 1);
    }
}
