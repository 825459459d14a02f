#include "core/graph/graph.h"

#include <math.h>

static void clear_node(void *data)
{
    PnGraphNode *node = data;
    g_free(node->label);
    g_free(node->detail);
}

static void clear_edge(void *data)
{
    PnGraphEdge *edge = data;
    g_free(edge->label);
    g_array_unref(edge->points);
}

PnGraph *pn_graph_new(void)
{
    PnGraph *graph = g_new0(PnGraph, 1);
    graph->nodes = g_array_new(false, false, sizeof(PnGraphNode));
    graph->edges = g_array_new(false, false, sizeof(PnGraphEdge));
    graph->columns = g_array_new(false, false, sizeof(PnGraphColumn));
    g_array_set_clear_func(graph->nodes, clear_node);
    g_array_set_clear_func(graph->edges, clear_edge);
    return graph;
}

void pn_graph_free(PnGraph *graph)
{
    if (!graph)
        return;
    g_array_unref(graph->nodes);
    g_array_unref(graph->edges);
    g_array_unref(graph->columns);
    g_free(graph);
}

guint pn_graph_add_node(PnGraph *graph, guint id, PnNodeKind kind, const char *label, const char *detail)
{
    PnGraphNode node = {.id = id, .kind = kind, .label = g_strdup(label), .detail = g_strdup(detail)};
    g_array_append_val(graph->nodes, node);
    return graph->nodes->len - 1;
}

void pn_graph_add_edge(PnGraph *graph, guint id, guint from, guint to, PnEdgeKind kind, const char *label)
{
    g_return_if_fail(from < graph->nodes->len && to < graph->nodes->len);
    PnGraphEdge edge = {.id = id, .from = from, .to = to, .kind = kind, .label = g_strdup(label)};
    edge.points = g_array_new(false, false, sizeof(PnGraphPoint));
    g_array_append_val(graph->edges, edge);
}

int pn_graph_find(const PnGraph *graph, guint id)
{
    for (guint i = 0; id && i < graph->nodes->len; i++) {
        if (pn_graph_node(graph, i)->id == id)
            return (int)i;
    }
    return -1;
}

int pn_graph_node_at(const PnGraph *graph, PnGraphPoint point)
{
    for (guint i = 0; i < graph->nodes->len; i++) {
        const PnGraphNode *node = pn_graph_node(graph, i);
        if (fabs(point.x - node->centre.x) <= node->width / 2 && fabs(point.y - node->centre.y) <= node->height / 2)
            return (int)i;
    }
    return -1;
}

int pn_graph_node_toward(const PnGraph *graph, guint from, int dx, int dy)
{
    PnGraphPoint start = pn_graph_node(graph, from)->centre;
    int best = -1;
    double best_cost = INFINITY;
    for (guint i = 0; i < graph->nodes->len; i++) {
        const PnGraphNode *node = pn_graph_node(graph, i);
        double x = node->centre.x - start.x, y = node->centre.y - start.y;
        double ahead = x * dx + y * dy, aside = fabs(x * dy - y * dx);
        // Up and down keep to the column, and left and right go to the next one, so every node can be reached.
        double cost = dy ? ahead + 1000 * aside : 1000 * ahead + aside;
        if (node->id && ahead > 1 && cost < best_cost) {
            best = (int)i;
            best_cost = cost;
        }
    }
    return best;
}
