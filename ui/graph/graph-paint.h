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
/// A short level arrow of one kind that fills a legend's cell.
void pn_graph_paint_sample(cairo_t *cairo, PnEdgeKind kind, int width, int height);
