#include "core/edit/brain-edit.h"

enum { NEAR = 60, FAR = 120, LOW_HEALTH = 50, PAUSE_MS = 1000, PATROL_SIDE = 80 };

const PnState *pn_document_state(const PnDocument *document, PnId state)
{
    return document->brain ? pn_list_get_id(&document->brain->states.any, state) : NULL;
}

PnBrain *pn_document_edit_brain(PnDocument *draft)
{
    return pn_node_ensure((const void **)&draft->brain, &pn_brain_schema);
}

PnState *pn_document_edit_state(PnDocument *draft, PnId state)
{
    return pn_list_edit_id(&pn_document_edit_brain(draft)->states.any, state);
}

PnState *pn_brain_add_state(PnDocument *draft, const char *name)
{
    PnBrain *brain = pn_document_edit_brain(draft);
    return brain->states.count < PN_MAX_STATES ? pn_list_add_named(&brain->states.any, &pn_state_schema, name) : NULL;
}

void pn_brain_delete_state(PnDocument *draft, PnId id)
{
    const char *name = pn_document_state(draft, id)->name;
    PnBrain *brain = pn_document_edit_brain(draft);
    pn_list_remove(&brain->states.any, pn_list_find_id(&brain->states.any, id));
    for (guint i = 0; i < brain->states.count; i++)
        for (int found; (found = pn_list_find(&brain->states.at[i]->transitions.any, name)) >= 0;)
            pn_list_remove(&((PnState *)PN_EDIT(brain->states, i))->transitions.any, found);
}

void pn_brain_start_in(PnDocument *draft, PnId state)
{
    PnBrain *brain = pn_document_edit_brain(draft);
    pn_list_move(&brain->states.any, pn_list_find_id(&brain->states.any, state), 0);
}

void pn_brain_set_conduct(PnDocument *draft, PnId id, PnConduct does)
{
    PnState *state = pn_document_edit_state(draft, id);
    state->does = does;
    if (does == PN_DOES_PATROL && !state->waypoints.count && !state->size[0] && !state->size[1]) {
        state->size[0] = PATROL_SIDE;
        state->size[1] = draft->perspective == PN_SIDE_VIEW ? 0 : PATROL_SIDE;
    }
    if (does == PN_DOES_ACTIVITY && !state->activity && draft->activities.count)
        state->activity = draft->activities.at[0]->name;
}

static void append_waypoint(PnState *state, double x, double y)
{
    PnWaypoint *waypoint = pn_list_add(&state->waypoints.any, &pn_waypoint_schema);
    waypoint->at[0] = x;
    waypoint->at[1] = y;
}

void pn_state_add_waypoint(PnState *state)
{
    if (state->waypoints.count == 0) {
        append_waypoint(state, state->size[0], 0);
        append_waypoint(state, state->size[0], state->size[1]);
        append_waypoint(state, 0, state->size[1]);
        append_waypoint(state, 0, 0);
    } else if (state->waypoints.count < PN_MAX_WAYPOINTS) {
        const double *first = state->waypoints.at[0]->at, *last = state->waypoints.at[state->waypoints.count - 1]->at;
        append_waypoint(state, round((first[0] + last[0]) / 2), round((first[1] + last[1]) / 2));
    }
}

void pn_transition_set_trigger(PnTransition *transition, PnTrigger when)
{
    static const double values[PN_WHEN_DONE + 1] = {NEAR, FAR, LOW_HEALTH, LOW_HEALTH, PAUSE_MS};
    transition->when = when;
    transition->value = values[when];
    if (!pn_trigger_has_name(when))
        transition->name = NULL;
}

bool pn_brain_link(PnDocument *draft, PnId from, PnId to)
{
    PnState *state = pn_document_edit_state(draft, from);
    const PnState *next = pn_document_state(draft, to);
    if (state->transitions.count >= PN_MAX_TRANSITIONS)
        return false;
    double nearer = NAN;
    PN_EACH(PnTransition, back, next->transitions) {
        if (back->to == state->name && back->when == PN_WHEN_NEARER)
            nearer = back->value;
    }
    PnTransition *transition = pn_list_add(&state->transitions.any, &pn_transition_schema);
    transition->to = next->name;
    pn_transition_set_trigger(transition, state->does == PN_DOES_ACTIVITY ? PN_WHEN_DONE
                                          : from == to                    ? PN_WHEN_TIMER
                                          : isnan(nearer)                 ? PN_WHEN_NEARER
                                                                          : PN_WHEN_FARTHER);
    if (transition->when == PN_WHEN_FARTHER)
        transition->value = CLAMP(2 * nearer, 1, PN_MAX_DISTANCE);
    return true;
}
