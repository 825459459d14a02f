// The graphs that the editor shows.
#pragma once

#include "core/document/model.h"
#include "core/graph/graph.h"

// A project's actions as a graph.
/// Each action is a node with its own id. Branches are choices, what comes next is a follow-up, and collision
/// reactions are alarms. One summary node stands for "*" and for the character's own reactions, and one for each group
/// that a branch names. Arrows of one kind between two nodes are merged.
PnGraph *pn_moves_graph_new(const PnDocument *document);

// A brain as a diagram.
/// A node for each state, with its id, and an arrow for the transitions from one to another.
/// @param brain may be NULL
PnGraph *pn_brain_graph(const PnBrain *brain);
/// What a state does, in a word or two, translated.
const char *pn_conduct_name(PnConduct does);
