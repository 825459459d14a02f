#include "core/check/check.h"

#include <glib/gi18n-lib.h>

#include "core/document/inputs.h"

static const PnTarget nowhere;

/// Whether one distance sends the brain straight back from `transition`'s state to `from`.
static bool flickers(const PnBrain *brain, const PnState *from, const PnTransition *transition)
{
    int to = pn_list_find(&brain->states.any, transition->to);
    if (transition->when != PN_WHEN_NEARER || to < 0)
        return false;
    PN_EACH(PnTransition, back, brain->states.at[to]->transitions) {
        if (back->to == from->name && back->when == PN_WHEN_FARTHER && back->value <= transition->value)
            return true;
    }
    return false;
}

static void check_transitions(const PnBrain *brain, guint index, GPtrArray *problems)
{
    const PnState *state = brain->states.at[index];
    PN_EACH(PnTransition, transition, state->transitions) {
        g_autofree char *place = g_strdup_printf("brain.states[%u].transitions[%u]", index, transition_index);
        if (pn_trigger_has_name(transition->when) && (!transition->name || !*transition->name))
            pn_problems_add(problems, PN_ERROR, nowhere, place,
                            _("The state “%s” waits for an event or signal, but does not name it"), state->name);
        if (flickers(brain, state, transition))
            pn_problems_add(problems, PN_WARNING, nowhere, place,
                            _("The brain will flicker between “%s” and “%s”: make the distance for going back greater"),
                            state->name, transition->to);
        if (transition->when == PN_WHEN_NEARER && transition->value > brain->sight)
            pn_problems_add(problems, PN_WARNING, nowhere, place,
                            _("The state “%s” watches farther than the character can see"), state->name);
    }
}

static void visit_state(const PnBrain *brain, int index, bool *reached)
{
    if (index < 0 || reached[index])
        return;
    reached[index] = true;
    PN_EACH(PnTransition, transition, brain->states.at[index]->transitions)
        visit_state(brain, pn_list_find(&brain->states.any, transition->to), reached);
}

void pn_check_brain(const PnDocument *document, GPtrArray *problems)
{
    const PnBrain *brain = document->brain;
    if (!brain || !brain->states.count)
        return;
    g_autofree bool *reached = g_new0(bool, brain->states.count);
    visit_state(brain, 0, reached);
    PN_EACH(PnState, state, brain->states) {
        g_autofree char *place = g_strdup_printf("brain.states[%u]", state_index);
        if (!reached[state_index] && pn_list_find(&brain->states.any, state->name) == (int)state_index)
            pn_problems_add(problems, PN_WARNING, nowhere, place, _("Nothing leads to the state “%s”"), state->name);
        if (state->does == PN_DOES_ACTIVITY && !state->activity)
            pn_problems_add(problems, PN_ERROR, nowhere, place,
                            _("The state “%s” runs an activity, but does not name it"), state->name);
        if (state->does == PN_DOES_PATROL && !state->waypoints.count && !state->size[0] && !state->size[1])
            pn_problems_add(problems, PN_WARNING, nowhere, place,
                            _("The state “%s” patrols, but has neither a rectangle nor waypoints"), state->name);
        bool travels = state->does == PN_DOES_PATROL || state->does == PN_DOES_CHASE || state->does == PN_DOES_FLEE;
        if (travels && !state->action && !pn_document_travel(document))
            pn_problems_add(problems, PN_WARNING, nowhere, place,
                            _("The state “%s” has no action to travel with: choose one, or add “walk”"), state->name);
        check_transitions(brain, state_index, problems);
    }
}
