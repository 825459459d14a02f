// Threads a graph's arrows through the gaps between its nodes.
#include "core/graph/layout-private.h"

/// The height nearest `y` at which an arrow can cross a column.
static double gap_near(const Layout *layout, const Column *column, double y)
{
    for (guint i = 0; i < column->places->len; i++) {
        const PnGraphNode *node = node_of(layout, column->places->pdata[i]);
        double reach = (node->height + ROW_GAP) / 2;
        if (fabs(y - node->centre.y) < reach)
            return node->centre.y + (y < node->centre.y ? -reach : reach);
    }
    return y;
}

static void add_point(PnGraphEdge *edge, double x, double y)
{
    g_array_append_vals(edge->points, &(PnGraphPoint){x, y}, 1);
}

static void route_edge(const Layout *layout, PnGraphEdge *edge)
{
    const Place *from = &layout->places[edge->from], *to = &layout->places[edge->to];
    const PnGraphNode *source = node_of(layout, from), *target = node_of(layout, to);
    int span = to->column - from->column, way = span < 0 ? -1 : 1;
    // Arrows of other kinds, and those that come back, keep to lanes of their own.
    double lane = (span < 0 ? 5 : -3) + (edge->kind == PN_EDGE_FOLLOW ? 4 : edge->kind == PN_EDGE_ALARM ? -4 : 0);
    double start = source->centre.y + (span ? lane : 6), end = target->centre.y + (span ? lane : -6);
    edge->leads = to->rank == from->rank + 1;

    g_array_set_size(edge->points, 0);
    add_point(edge, source->centre.x + way * source->width / 2, start);
    if (span == 0) {
        double bulge = MIN(LOOP_ROOM - 4, 16 + fabs(end - start) / 10);
        add_point(edge, column_at(layout, from->column)->right + bulge, (start + end) / 2);
    }
    for (int i = 1; i < abs(span) && abs(span) <= LONGEST_ROUTE; i++) {
        const Column *column = column_at(layout, from->column + way * i);
        double y = gap_near(layout, column, start + (end - start) * (i + 0.5) / abs(span));
        add_point(edge, way > 0 ? column->left : column->right, y);
        add_point(edge, way > 0 ? column->right : column->left, y);
    }
    add_point(edge, target->centre.x + (span > 0 ? -1 : 1) * target->width / 2, end);
}

/// The label, among the first `count`, that this one's would cover while both show; or NULL.
static const PnGraphEdge *covered_label(const PnGraph *graph, const PnGraphEdge *edge, guint count)
{
    for (const PnGraphEdge *other = pn_graph_edge(graph, 0); other < pn_graph_edge(graph, count); other++) {
        if (other->label && (other->leads || edge->leads || other->from == edge->from) &&
            other->label_centre.x == edge->label_centre.x &&
            fabs(other->label_centre.y - edge->label_centre.y) < (other->label_height + edge->label_height) / 2)
            return other;
    }
    return NULL;
}

/// Puts each label on its arrow, or else just below the labels that are there already.
static void place_labels(const Layout *layout)
{
    PnGraph *graph = layout->graph;
    for (guint i = 0; i < graph->edges->len; i++) {
        PnGraphEdge *edge = pn_graph_edge(graph, i);
        const PnGraphPoint *tip = &g_array_index(edge->points, PnGraphPoint, edge->points->len - 1), *before = tip - 1;
        const Column *column = label_column(layout, edge);
        bool loops = layout->places[edge->from].column == layout->places[edge->to].column;
        edge->label_centre =
            (PnGraphPoint){column->right + column->gap / 2, loops ? before->y : 0.6 * tip->y + 0.4 * before->y};
        if (!edge->label || graph->edges->len > MANY_EDGES)
            continue;
        for (const PnGraphEdge *other; (other = covered_label(graph, edge, i));)
            edge->label_centre.y = other->label_centre.y + (other->label_height + edge->label_height) / 2 + 1;
        graph->height = MAX(graph->height, edge->label_centre.y + edge->label_height);
    }
}

void pn_graph_route(const Layout *layout)
{
    for (guint i = 0; i < layout->graph->edges->len; i++)
        route_edge(layout, pn_graph_edge(layout->graph, i));
    place_labels(layout);
}
