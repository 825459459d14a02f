#include "core/graph/diagrams.h"

#include <glib/gi18n.h>

typedef struct {
    const PnDocument *document;
    PnGraph *graph;
    GHashTable *nodes; ///< from an interned target to its node's index
    guint first_edge;  ///< of the node whose arrows are being added
    GPtrArray *groups; ///< the targets that are groups
} Builder;

static guint node_for(const Builder *builder, const char *target)
{
    void *index;
    if (g_hash_table_lookup_extended(builder->nodes, target, NULL, &index))
        return GPOINTER_TO_UINT(index);
    guint added;
    if (g_str_equal(target, "*"))
        added = pn_graph_add_node(builder->graph, 0, PN_NODE_SUMMARY, _("Any action"), NULL);
    else if (target[0] == '@')
        added = pn_graph_add_node(builder->graph, 0, PN_NODE_SUMMARY, target, NULL);
    else
        added = pn_graph_add_node(builder->graph, 0, PN_NODE_MISSING, target, _("missing"));
    if (target[0] == '@')
        g_ptr_array_add(builder->groups, (char *)target);
    g_hash_table_insert(builder->nodes, (char *)target, GUINT_TO_POINTER(added));
    return added;
}

static void merge_label(PnGraphEdge *edge, const char *label)
{
    g_auto(GStrv) labels = g_strsplit(edge->label ? edge->label : "", ", ", -1);
    if (!label || g_strv_contains((const char *const *)labels, label))
        return;
    g_autofree char *before = edge->label;
    edge->label = before ? g_strconcat(before, ", ", label, NULL) : g_strdup(label);
}

static void link_to(const Builder *builder, guint from, const char *target, PnEdgeKind kind, const char *label)
{
    if (!target)
        return;
    guint to = node_for(builder, target);
    for (guint i = builder->first_edge; i < builder->graph->edges->len; i++) {
        PnGraphEdge *edge = pn_graph_edge(builder->graph, i);
        if (edge->to == to && edge->kind == kind) {
            merge_label(edge, label);
            return;
        }
    }
    pn_graph_add_edge(builder->graph, 0, from, to, kind, label);
}

static void link_branches(const Builder *builder, guint from, const PnBranches *branches)
{
    PN_EACH(PnBranch, branch, *branches) {
        g_autofree char *lift = branch->lifted ? g_strdup_printf(_("%s let go"), branch->lifted) : NULL;
        link_to(builder, from, branch->to, PN_EDGE_CHOICE, lift ? lift : branch->on != branch->to ? branch->on : NULL);
    }
}

static const char *kind_label(const PnReaction *reaction)
{
    return g_strcmp0(reaction->kind, "*") == 0 ? _("any collision") : reaction->kind;
}

static void link_action(Builder *builder, guint node, const PnAction *action)
{
    builder->first_edge = builder->graph->edges->len;
    PN_EACH(PnFrame, frame, action->frames)
        link_branches(builder, node, &frame->branches);
    link_branches(builder, node, &action->branches);
    link_to(builder, node, action->loop ? NULL : action->next, PN_EDGE_FOLLOW, NULL);
    PN_EACH(PnReaction, reaction, action->reactions)
        link_to(builder, node, reaction->action, PN_EDGE_ALARM, kind_label(reaction));
}

static void link_summaries(Builder *builder)
{
    builder->first_edge = builder->graph->edges->len;
    PN_EACH(PnReaction, reaction, builder->document->reactions) {
        if (reaction->action)
            link_to(builder, node_for(builder, pn_name("*")), reaction->action, PN_EDGE_ALARM, kind_label(reaction));
    }
    PN_EACH(char, target, PN_ITEMS(builder->groups)) {
        PN_EACH(PnAction, action, builder->document->actions) {
            if (pn_list_find(&action->groups.any, target + 1) >= 0)
                pn_graph_add_edge(builder->graph, 0, node_for(builder, target), action_index, PN_EDGE_CHOICE, NULL);
        }
    }
}

/// Spelt out on the node, since in a crowded graph the many arrows back to standing are drawn faintly.
static char *describe_ending(const PnAction *action)
{
    if (action->loop)
        return action->loop_from ? g_strdup_printf(_("loops from %d"), action->loop_from) : g_strdup(_("loops"));
    return action->next ? g_strdup_printf(_("then %s"), action->next) : g_strdup(_("holds"));
}

PnGraph *pn_moves_graph_new(const PnDocument *document)
{
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    Builder builder = {document, pn_graph_new(), nodes, 0, groups};
    PN_EACH(PnAction, action, document->actions) {
        g_autofree char *ending = describe_ending(action);
        pn_graph_add_node(builder.graph, action->node.id, action_index ? PN_NODE_PLAIN : PN_NODE_START, action->name,
                          ending);
        g_hash_table_insert(nodes, (char *)action->name, GUINT_TO_POINTER(action_index));
    }
    PN_EACH(PnAction, action, document->actions)
        link_action(&builder, action_index, action);
    link_summaries(&builder);
    return builder.graph;
}
