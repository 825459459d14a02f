// A project's actions as a graph.
#pragma once

#include "core/document/model.h"
#include "core/graph/graph.h"

/// Each action is a node with its own id. Branches are choices, what comes next is a follow-up, and collision
/// reactions are alarms. One summary node stands for "*" and for the character's own reactions, and one for each group
/// that a branch names. Arrows of one kind between two nodes are merged.
PnGraph *pn_moves_graph_new(const PnDocument *document);
