// The brain's graph. Each command works on its selected state; those for a row take its number, counted from 0.
#include "core/edit/brain-edit.h"
#include "ui/brain/brain-view.h"
#include "ui/commands/commands.h"

/// NULL if none is selected, or another character's brain is on show.
static PnState *edit_state(PnCall *call)
{
    PnId state = pn_brain_view_state(call->widget);
    return state && pn_document_state(call->draft, state) ? pn_document_edit_state(call->draft, state) : NULL;
}

PN_COMMAND(add_state)
{
    if (!pn_brain_view_is_editable(call->widget, &call->error))
        return;
    const PnState *state = pn_brain_add_state(call->draft, _("state"));
    PnId id = state ? state->node.id : 0;
    pn_call_commit(call);
    pn_brain_view_choose(call->widget, id);
}

PN_COMMAND(delete_state)
{
    if (edit_state(call))
        pn_brain_delete_state(call->draft, pn_brain_view_state(call->widget));
}

PN_COMMAND(start_in_state)
{
    if (edit_state(call))
        pn_brain_start_in(call->draft, pn_brain_view_state(call->widget));
}

/// Leads to the next state in the list, to begin with.
PN_COMMAND(add_transition)
{
    if (!edit_state(call))
        return;
    const PnList *states = &call->draft->brain->states.any;
    PnId from = pn_brain_view_state(call->widget);
    const PnNode *to = states->at[(pn_list_find_id(states, from) + 1) % states->count];
    pn_brain_link(call->draft, from, to->id);
    pn_brain_view_choose(call->widget, from);
}

PN_COMMAND(delete_transition)
{
    PnState *state = edit_state(call);
    guint row = g_variant_get_uint32(call->parameter);
    if (state && row < state->transitions.count)
        pn_list_remove(&state->transitions.any, row);
}

PN_COMMAND(raise_transition)
{
    PnState *state = edit_state(call);
    guint row = g_variant_get_uint32(call->parameter);
    if (state && row > 0 && row < state->transitions.count)
        pn_list_move(&state->transitions.any, row, row - 1);
}

PN_COMMAND(add_waypoint)
{
    PnState *state = edit_state(call);
    if (state)
        pn_state_add_waypoint(state);
}

PN_COMMAND(delete_waypoint)
{
    PnState *state = edit_state(call);
    guint row = g_variant_get_uint32(call->parameter);
    if (state && row < state->waypoints.count)
        pn_list_remove(&state->waypoints.any, row);
}

const PnCommand pn_brain_commands[] = {
    {"add-state", NULL, N_("Add State"), add_state, .widget = pn_brain_view_get_type},
    {"delete-state", NULL, N_("Delete State"), delete_state, .widget = pn_brain_view_get_type},
    {"start-in-state", NULL, N_("Change First State"), start_in_state, .widget = pn_brain_view_get_type},
    {"add-transition", NULL, N_("Add Transition"), add_transition, .widget = pn_brain_view_get_type},
    {"delete-transition", "u", N_("Delete Transition"), delete_transition, .widget = pn_brain_view_get_type},
    {"raise-transition", "u", N_("Reorder Transitions"), raise_transition, .widget = pn_brain_view_get_type},
    {"add-waypoint", NULL, N_("Add Waypoint"), add_waypoint, .widget = pn_brain_view_get_type},
    {"delete-waypoint", "u", N_("Delete Waypoint"), delete_waypoint, .widget = pn_brain_view_get_type},
    {0},
};
