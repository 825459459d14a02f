// Shows a PnGraph: lays it out, zooms, pans, and lets nodes be chosen and joined by mouse or keys.
//
// Signals, which carry the ids of nodes:
//   node-selected (guint id)                a click, or the arrow keys
//   node-activated (guint id)               a double click
//   nodes-linked (guint from, guint to)     a drag from one node to another; or L, the arrow keys and L again
#pragma once

#include <gtk/gtk.h>

#include "core/graph/graph.h"
#include "core/workspace/thumbnail.h"

G_DECLARE_FINAL_TYPE(PnGraphView, pn_graph_view, PN, GRAPH_VIEW, GtkWidget)

/// @param label its accessible name
GtkWidget *pn_graph_view_new(const char *label);
/// Takes over a graph, measures its nodes and lays it out, keeping the places of the nodes that were there. A view
/// that has not been zoomed or panned keeps it all in sight.
void pn_graph_view_set_graph(PnGraphView *self, PnGraph *graph);
/// Lays it out afresh.
void pn_graph_view_tidy(PnGraphView *self);

/// Sets the thumbnail of the node with that id.
typedef void (*PnGraphPictureFunc)(guint id, PnThumbnail *thumbnail, void *data);
/// Gives each node with an id a picture, which is asked for when it comes into sight. Call it before setting a graph.
void pn_graph_view_show_pictures(PnGraphView *self, PnGraphPictureFunc set_picture, void *data);
/// Has them asked for again.
void pn_graph_view_renew_pictures(PnGraphView *self);

/// The selected node's arrows stand out. 0 for none. Emits nothing.
void pn_graph_view_set_selected(PnGraphView *self, guint id);
/// The node that is live now; 0 for none. Costs nothing when it is the same as before.
void pn_graph_view_set_lit(PnGraphView *self, guint id);
/// Brings the whole graph back into sight, as 0 or a double click on the background does.
void pn_graph_view_fit(PnGraphView *self);

// Draws a PnGraph with cairo, in the graph's own space.
/// Indices of nodes, or -1.
typedef struct {
    int selected, hovered, lit;
    int link_from;        ///< where an arrow is being drawn from
    PnGraphPoint link_to; ///< and where its tip is
} PnGraphHighlights;

enum { PN_GRAPH_PICTURE = 44 };
/// Gives a node's picture; NULL stands for a graph with none.
typedef PnThumbnail *(*PnNodePicture)(GtkWidget *widget, guint id);

/// Sets the size of each node and label from its text, in the widget's font.
void pn_graph_measure(PnGraph *graph, GtkWidget *widget, bool pictures);
void pn_graph_paint(const PnGraph *graph, const PnGraphHighlights *highlights, PnNodePicture picture, GtkWidget *widget,
                    cairo_t *cairo);
/// A row that shows each kind of arrow beside its name; those with no name are left out.
GtkWidget *pn_graph_legend_new(const char *const names[PN_EDGE_KINDS]);
