// A diagram of labelled nodes and arrows, and its automatic layout. ui/graph draws one.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// How an arrow looks. The kinds differ in dash as well as colour.
typedef enum {
    PN_EDGE_CHOICE, ///< may be taken: a branch, a transition
    PN_EDGE_FOLLOW, ///< is taken by itself
    PN_EDGE_ALARM,  ///< is forced from outside
    PN_EDGE_KINDS
} PnEdgeKind;

typedef enum {
    PN_NODE_PLAIN,
    PN_NODE_START,   ///< where things begin; laid out first
    PN_NODE_SUMMARY, ///< stands for many nodes, so that one arrow can replace many
    PN_NODE_MISSING, ///< named, but not there
} PnNodeKind;

typedef struct {
    double x, y;
} PnGraphPoint;

typedef struct {
    guint id; ///< the caller's own; 0 for a node that cannot be selected or dragged
    PnNodeKind kind;
    char *label;
    char *detail;         ///< a second, smaller line, or NULL
    double width, height; ///< set before the layout
    PnGraphPoint centre;  ///< set by the layout
    int column;           ///< likewise
} PnGraphNode;

typedef struct {
    guint id;       ///< the caller's own
    guint from, to; ///< indices of nodes; they may be the same
    PnEdgeKind kind;
    char *label;                      ///< or NULL
    double label_width, label_height; ///< set before the layout
    PnGraphPoint label_centre;        ///< set by the layout, in a gap between columns
    bool leads;     ///< set by the layout: it is a shortest way to its target, so a crowded picture still shows it
    GArray *points; ///< of PnGraphPoint, set by the layout: from one node's side, around the others, to the other's
} PnGraphEdge;

typedef struct {
    double left, right;
    double gap; ///< to its right
} PnGraphColumn;

typedef struct {
    GArray *nodes;        ///< of PnGraphNode
    GArray *edges;        ///< of PnGraphEdge
    GArray *columns;      ///< of PnGraphColumn, set by the layout
    double width, height; ///< set by the layout; everything lies within them
} PnGraph;

PnGraph *pn_graph_new(void);
void pn_graph_free(PnGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnGraph, pn_graph_free)

/// Texts are copied, and are plain text. @return the node's index
guint pn_graph_add_node(PnGraph *graph, guint id, PnNodeKind kind, const char *label, const char *detail);
/// @param from,to indices of nodes
void pn_graph_add_edge(PnGraph *graph, guint id, guint from, guint to, PnEdgeKind kind, const char *label);
/// The index of the node with that id, or -1.
int pn_graph_find(const PnGraph *graph, guint id);

static inline PnGraphNode *pn_graph_node(const PnGraph *graph, guint index)
{
    return &g_array_index(graph->nodes, PnGraphNode, index);
}

static inline PnGraphEdge *pn_graph_edge(const PnGraph *graph, guint index)
{
    return &g_array_index(graph->edges, PnGraphEdge, index);
}

/// Places the nodes in columns, by their distance from the start, with no two overlapping and few arrows crossing.
/// Unless the graph is large, the gaps widen to hold the arrows' labels. The same graph always gets the same layout.
void pn_graph_lay_out(PnGraph *graph);
/// The same after an edit: each node that `before` had keeps its place and its width, and new ones go where there is
/// room. A graph that is mostly new is laid out afresh.
void pn_graph_lay_out_like(PnGraph *graph, const PnGraph *before);

/// The index of the node at a point, or -1.
int pn_graph_node_at(const PnGraph *graph, PnGraphPoint point);
/// The index of the nearest node with an id that lies in the direction (dx, dy) from another, or -1.
int pn_graph_node_toward(const PnGraph *graph, guint from, int dx, int dy);
