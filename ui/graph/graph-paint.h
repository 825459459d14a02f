// Draws a PnGraph with cairo, in the graph's own space.
#pragma once

#include <gtk/gtk.h>

#include "core/graph/graph.h"

/// Indices of nodes, or -1.
typedef struct {
    int selected, hovered, lit;
    int link_from;        ///< where an arrow is being drawn from
    PnGraphPoint link_to; ///< and where its tip is
} PnGraphHighlights;

/// Sets the size of each node and label from its text, in the widget's font.
void pn_graph_measure(PnGraph *graph, GtkWidget *widget);
void pn_graph_paint(const PnGraph *graph, const PnGraphHighlights *highlights, GtkWidget *widget, cairo_t *cairo);
/// A row that shows each kind of arrow beside its name; those with no name are left out.
GtkWidget *pn_graph_legend_new(const char *const names[PN_EDGE_KINDS]);
