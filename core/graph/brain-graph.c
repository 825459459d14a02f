#include "core/graph/diagrams.h"

#include <glib/gi18n.h>

const char *pn_conduct_name(PnConduct does)
{
    static const char *const names[] = {N_("Idles"), N_("Patrols"),          N_("Chases"),
                                        N_("Flees"), N_("Runs an activity"), N_("Asks the game")};
    return _(names[does]);
}

static char *describe(const PnTransition *transition)
{
    switch (transition->when) {
    case PN_WHEN_NEARER:
        return g_strdup_printf(_("within %g"), transition->value);
    case PN_WHEN_FARTHER:
        return g_strdup_printf(_("beyond %g"), transition->value);
    case PN_WHEN_HEALTH_BELOW:
        return g_strdup_printf(_("health < %g"), transition->value);
    case PN_WHEN_HEALTH_ABOVE:
        return g_strdup_printf(_("health > %g"), transition->value);
    case PN_WHEN_TIMER:
        return g_strdup_printf(_("after %g ms"), transition->value);
    case PN_WHEN_ARRIVED:
        return g_strdup(_("arrived"));
    case PN_WHEN_DONE:
        return g_strdup(_("done"));
    default:
        return g_strdup_printf("“%s”", transition->name ? transition->name : "?");
    }
}

/// One arrow stands for the transition at `first` and the later ones to the same state.
static void add_arrow(PnGraph *graph, const PnBrain *brain, guint from, guint first)
{
    const PnState *state = brain->states.at[from];
    const PnTransition *transition = state->transitions.at[first];
    bool more = false;
    for (guint i = first + 1; i < state->transitions.count; i++)
        more |= state->transitions.at[i]->to == transition->to;
    g_autofree char *words = describe(transition), *label = g_strconcat(words, more ? "…" : "", NULL);
    int to = pn_list_find(&brain->states.any, transition->to);
    if (to < 0)
        to = (int)pn_graph_add_node(graph, 0, PN_NODE_MISSING, transition->to, NULL);
    PnEdgeKind kind = transition->when <= PN_WHEN_FARTHER                                        ? PN_EDGE_CHOICE
                      : transition->when == PN_WHEN_TIMER || transition->when >= PN_WHEN_ARRIVED ? PN_EDGE_FOLLOW
                                                                                                 : PN_EDGE_ALARM;
    pn_graph_add_edge(graph, transition->node.id, from, to, kind, label);
}

PnGraph *pn_brain_graph(const PnBrain *brain)
{
    PnGraph *graph = pn_graph_new();
    if (!brain)
        return graph;
    PN_EACH(PnState, state, brain->states)
        pn_graph_add_node(graph, state->node.id, state_index ? PN_NODE_PLAIN : PN_NODE_START, state->name,
                          pn_conduct_name(state->does));
    PN_EACH(PnState, state, brain->states) {
        PN_EACH(PnTransition, transition, state->transitions) {
            if (pn_list_find(&state->transitions.any, transition->to) == (int)transition_index)
                add_arrow(graph, brain, state_index, transition_index);
        }
    }
    return graph;
}
