// A key to the arrows of a graph.
#pragma once

#include <gtk/gtk.h>

#include "core/graph/graph.h"

/// A sample of each kind beside its name. A kind whose name is NULL is left out.
GtkWidget *pn_graph_legend_new(const char *const names[PN_EDGE_KINDS]);
