// What the placing of nodes and the routing of arrows share.
#pragma once

#include <math.h>

#include "core/graph/graph.h"

enum {
    COLUMN_GAP = 76,
    NARROW_GAP = 46,
    MANY_NODES = 24,
    ROW_GAP = 16,
    MARGIN = 20,
    LOOP_ROOM = 44,
    LABEL_MARGIN = 12,
    MANY_EDGES = 64,
    SWEEPS = 4,
    LONGEST_ROUTE = 16,
    FEW_NEW_NODES = 8,
    LEAST_HEIGHT = 400, ///< that new nodes may fill before they start another column
};

typedef struct {
    guint node;
    int rank, column;
    double wanted; ///< the height that its neighbours pull it to
    GArray *out, *in;
} Place;

typedef struct {
    GPtrArray *places; ///< top to bottom
    double left, right;
    double gap; ///< to its right
} Column;

typedef struct {
    PnGraph *graph;
    Place *places;    ///< by node
    GPtrArray *found; ///< the places, in the order in which they were ranked
    GArray *columns;
} Layout;

static inline Column *column_at(const Layout *layout, int index)
{
    return &g_array_index(layout->columns, Column, index);
}

static inline PnGraphNode *node_of(const Layout *layout, const Place *place)
{
    return pn_graph_node(layout->graph, place->node);
}

/// An arrow is labelled in the last gap that it crosses, which is to the right of this column.
static inline Column *label_column(const Layout *layout, const PnGraphEdge *edge)
{
    int from = layout->places[edge->from].column, to = layout->places[edge->to].column;
    return column_at(layout, from < to ? to - 1 : to);
}

/// Threads the arrows between nodes that have their places, and places their labels.
void pn_graph_route(const Layout *layout);
