// A brain as a diagram.
#pragma once

#include "core/document/brain.h"
#include "core/graph/graph.h"

/// A node for each state, with its id, and an arrow for the transitions from one to another.
/// @param brain may be NULL
PnGraph *pn_brain_graph(const PnBrain *brain);
/// What a state does, in a word or two, translated.
const char *pn_conduct_name(PnConduct does);
